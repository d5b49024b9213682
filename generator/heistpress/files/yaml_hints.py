"""Turns what the YAML parser trips over into what a GM should type instead."""

import json
import re

import yaml

# Indentation and list dashes, perhaps a key, and then the value.
_LINE = re.compile(r"( *(?:- +)*(?:[\w ]+?: +)?)(\S.*?)\s*")
_TIGHT_KEY = re.compile(r"( *(?:- +)?\w+:)(\S.*)")
_HARD_SPACE = re.compile(r"( *(?:- +)?(?:\w+:|-))[\xa0\u202f\u3000]\s*")
_SUSPECT = re.compile(r"""^['"*&!@`%{\[|>,?-]|: |:$""")


def quoted(text: str) -> str:
    """Any text as one YAML scalar."""
    escaped = json.dumps(text, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufeff]", lambda m: f"\\u{ord(m[0]):04x}", escaped)


def unreadable(data: bytes, name: str, error: yaml.reader.ReaderError) -> str:
    line = data[: error.position].count(b"\n") + 1
    if error.encoding == "unicode" and error.character != 0:
        return f"{name}:{line}: delete the invisible character U+{error.character:04X} here."
    return (
        f"{name}:{line}: this is not UTF-8 text. It may be in an older Windows encoding, or a word"
        " processor's file. Open it, choose Save As, and pick plain text with the encoding UTF-8."
    )


def _reads_alone(line: str) -> bool:
    try:
        for count, event in enumerate(yaml.parse(line, yaml.BaseLoader)):
            if count > 60:
                break
            if getattr(event, "tag", None) or isinstance(event, yaml.AliasEvent):
                return False
    except yaml.YAMLError:
        return False
    return True


def _mend(line: str) -> tuple[str, str] | None:
    """A message and the line as it should be, if it shows a mistake that we know."""
    indent = line[: len(line) - len(line.lstrip())]
    if indent.strip(" "):
        fixed = indent.replace("\t", "  ").replace("\xa0", " ") + line.lstrip()
        return f"indent with spaces, not tabs. Write:\n    {fixed}", fixed
    if len(line) > 2000:
        return None
    if line.lstrip().startswith("```"):
        return "delete this line of backticks. It came from a web page or a chat.", ""
    if match := _HARD_SPACE.match(line):
        fixed = f"{match[1]} {line[match.end() :]}"
        return f"there is a no-break space here. With a plain one, write:\n    {fixed}", fixed
    if match := _TIGHT_KEY.fullmatch(line):
        fixed = f"{match[1]} {match[2]}"
        return f"a colon needs a space after it. Write:\n    {fixed}", fixed
    match = _LINE.fullmatch(line)
    if match and match[1].strip() and _SUSPECT.search(match[2]) and not _reads_alone(line):
        value = match[2]
        if value[0] in "[{" and (":" in value or "," in value) and "{{" not in value:
            if not re.match(r"\{\w+\}", value):
                return None
        elif value[0] == value[-1] == '"':
            value = value[1:-1]
        fixed = match[1] + quoted(value)
        return f"this text needs double quotes around all of it. Write:\n    {fixed}", fixed
    return None


def explain(text: str, error: yaml.MarkedYAMLError) -> tuple[int, str, str | None]:
    """The line at fault, a message, and the text with that line mended if we can."""
    lines = text.split("\n")
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    numbers = [min(text.count("\n", 0, mark.index), len(lines) - 1) for mark in marks] or [0]
    for number in (*numbers, max(numbers[0] - 1, 0)):
        if mended := _mend(lines[number]):
            if lines[number].lstrip(" ").startswith("\t"):
                return (
                    number + 1,
                    mended[0],
                    re.sub(r"(?m)^[ \t]+", lambda m: m[0].replace("\t", "  "), text),
                )
            lines[number] = mended[1]
            return number + 1, mended[0], "\n".join(lines)
    unclosed = error.context and ("flow" in error.context or "quoted" in error.context)
    number = numbers[-1] if unclosed or "simple key" in (error.context or "") else numbers[0]
    advice = (
        "Close each bracket and quote, and put double quotes around text with , : [ or { in it."
        if unclosed
        else "Line up keys that belong together, and write each as key: value"
    )
    return number + 1, f"this is not valid YAML ({error.problem}). {advice}", None
