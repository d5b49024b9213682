"""Works out a stylesheet's switches, variables and sums ahead of time.

WeasyPrint would do it again for every element, and templates need some of the results.
"""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from typing import Any

_BLOCK = r"\{((?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+)\}"
_SWITCHED = re.compile(rf"@media ([^{{]*\(--[^{{]*){_BLOCK}")
_ROOT = re.compile(r":root\s*\{([^{}]*)\}")
_DECLARED = re.compile(r"--([\w-]+)\s*:\s*([^;]+?)\s*(?:;|$)")
_VARIABLE = re.compile(r"var\(--([\w-]+)\)")
_SUM = re.compile(r"calc\(((?:[-+*/\d.\sm]|\([-+*/\d.\sm]*\))++)\)")
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_DEEPEST = 8  # variables that name variables


def switched(css: str, switches: Mapping[str, bool]) -> str:
    """Without comments, and with each `@media (--switch)` block either opened up or left out."""

    def choose(match: re.Match[str]) -> str:
        tests = re.findall(r"(not )?\(--([\w-]+)\)", match[1])
        met = all(switches.get(name.replace("-", "_"), False) != bool(no) for no, name in tests)
        return match[2] if met else ""

    return _SWITCHED.sub(choose, re.sub(r"(?s)/\*.*?\*/", "", css))


def variables(css: str, given: Mapping[str, str]) -> dict[str, str]:
    """The value of each custom property in `given` or a `:root` rule. The last one wins."""
    found = dict(given)
    for block in _ROOT.findall(css):
        found.update(_DECLARED.findall(block))
    for _ in range(_DEEPEST):
        for name, value in found.items():
            if "(" in value and len(value) < 200:  # which also ends a variable that names itself
                found[name] = filled(value, found)
    return found


def without_variables(css: str) -> str:
    return _ROOT.sub("", css)


def filled(css: str, values: Mapping[str, str]) -> str:
    """With `values` in place of their variables, and sums of millimetres added up."""
    return _SUM.sub(_add_up, _VARIABLE.sub(lambda match: values.get(match[1], match[0]), css))


def _add_up(match: re.Match[str]) -> str:
    sums = (re.sub(r"([\d.]+)mm", rf"(\1*{mm})", f"({match[1]})") for mm in (1, 2))
    try:
        once, doubled = (_value(ast.parse(text, mode="eval").body) for text in sums)
    except (SyntaxError, ValueError, ZeroDivisionError):
        return match[0]
    # A result that doesn't grow with the millimetre is a ratio, and has no unit.
    return f"{round(once, 4):g}{'' if once and once == doubled else 'mm'}"


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(int() | float() as number):
            return number
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return float(_OPERATORS[type(sign)](_value(left), _value(right)))
    raise ValueError("not a sum")
