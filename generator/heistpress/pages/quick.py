"""A quicker Jinja environment for our own templates. It gives the same pages as the sandbox."""

from collections.abc import Callable, Iterator, MutableMapping
from typing import Any

import jinja2
from jinja2.environment import TemplateModule
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Macro

from heistpress import bundled
from heistpress.files.cache import digest_files, recall, store
from heistpress.pages.spaces import unindented

MOST_REMEMBERED = 512  # results of one macro
LONGEST_KEY = 1000  # Longer arguments, such as pictures, are one heist's own.


class _Unindented(Extension):
    """Keeps pages small, at no cost once a template is compiled."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        is_html = (stream.name or "").endswith(".html")
        for token in stream:
            if is_html and token.type == "data":
                token = token._replace(value=unindented(token.value))
            yield token


def _remembering(macro: Macro) -> Callable[..., str]:
    """An imported macro sees only its arguments and the globals, so its results can be kept."""
    results: dict[str, str] = {}

    def call(*arguments: Any, **named: Any) -> str:
        key = repr((arguments, named))
        # A function is known only by an address, which another may have next.
        if len(key) > LONGEST_KEY or "<function " in key:
            return macro(*arguments, **named)
        if key not in results:
            if len(results) >= MOST_REMEMBERED:
                results.clear()
            results[key] = macro(*arguments, **named)
        return results[key]

    return call


class _Template(jinja2.Template):
    def make_module(self, *arguments: Any, **named: Any) -> TemplateModule:
        module = super().make_module(*arguments, **named)
        for name, value in list(vars(module).items()):
            if isinstance(value, Macro) and not value.caller:
                setattr(module, name, _remembering(value))
        return module


class _Compiled(jinja2.BytecodeCache):
    """Jinja checks each template's source itself, but not the settings that compiled it."""

    def __init__(self) -> None:
        code = (bundled.PACKAGE / "pages" / name for name in ("quick.py", "templates.py"))
        self.makings = [jinja2.__version__, digest_files(code)]

    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        if data := recall(f"templates/{bucket.key}", self.makings):
            bucket.bytecode_from_string(data)

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        store(f"templates/{bucket.key}", self.makings, bucket.bytecode_to_string())


class QuickEnvironment(jinja2.Environment):
    """Its data is dictionaries, and its globals never change."""

    template_class = _Template

    def __init__(self) -> None:
        super().__init__(
            loader=jinja2.FileSystemLoader(bundled.TEMPLATES),
            extensions=[_Unindented],
            bytecode_cache=_Compiled(),
            auto_reload=False,
        )

    def getattr(self, obj: Any, attribute: str) -> Any:
        try:
            return obj[attribute] if type(obj) is dict else getattr(obj, attribute)
        except (KeyError, AttributeError):
            return super().getattr(obj, attribute)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **(d or {})}
