"""Authors' formulas. Every value is a float and nothing loops, so time grows only with length."""

import ast
import keyword
import math
import operator
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from simpleeval import SimpleEval

from app.refusal import Refusal

MOST_CHARACTERS = 200


def _round(value: float, decimals: float = 0) -> float:
    """Halves go away from zero, as at school."""
    scale = math.pow(10, decimals)
    return math.copysign(math.floor(round(abs(value) * scale, 9) + 0.5), value) / scale


# Each with how many arguments it takes.
FUNCTIONS: dict[str, tuple[Callable[..., float], Collection[int]]] = {
    **{
        name: (getattr(math, name), [1])
        for name in ("sqrt", "exp", "log10", "log2", "sin", "cos", "tan", "asin", "acos", "atan")
    },
    "tanh": (math.tanh, [1]),
    "ln": (math.log, [1]),
    "abs": (math.fabs, [1]),
    "floor": (lambda x: float(math.floor(x)), [1]),
    "ceil": (lambda x: float(math.ceil(x)), [1]),
    "round": (_round, [1, 2]),
    "min": (min, range(2, MOST_CHARACTERS)),
    "max": (max, range(2, MOST_CHARACTERS)),
}
CONSTANTS = {"pi": math.pi, "e": math.e}


def _compared(test: Callable[[float, float], bool]) -> Callable[[float, float], float]:
    """To 12 figures, so that 0.1 + 0.2 equals 0.3."""
    return lambda left, right: float(test(_tidy(left), _tidy(right)))


_OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: operator.mod,
    ast.Pow: math.pow,  # never complex, and never a huge whole number
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: lambda value: float(not value),
    ast.Eq: _compared(operator.eq),
    ast.NotEq: _compared(operator.ne),
    ast.Lt: _compared(operator.lt),
    ast.LtE: _compared(operator.le),
    ast.Gt: _compared(operator.gt),
    ast.GtE: _compared(operator.ge),
}
_ALLOWED = {
    *_OPERATORS,
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.And, ast.Or, ast.Compare, ast.IfExp),
    *(ast.Call, ast.Name, ast.Load, ast.Constant),
}
_SIGNS = str.maketrans(
    {"^": "**", "×": "*", "·": "*", "÷": "/", "−": "-", "≤": "<=", "≥": ">=", "≠": "!=", ";": ", "}
)
_PLAIN = re.compile(r"[A-Za-z0-9_ .,+\-*/%()<>=!]+")
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,19}")
_CALLS = {name: function for name, (function, _) in FUNCTIONS.items()}


@dataclass(frozen=True)
class Formula:
    text: str
    tree: ast.expr

    def value(self, names: Mapping[str, float]) -> float | None:
        """None where it has none, as on dividing by zero."""
        evaluator = SimpleEval(_OPERATORS, _CALLS, {**CONSTANTS, **names})
        try:
            result = float(evaluator.eval(self.text, self.tree))
        except (ArithmeticError, ValueError):
            return None
        return _tidy(result) if math.isfinite(result) else None


def check_name(name: str, taken: Collection[str]) -> None:
    if not _NAME.fullmatch(name) or keyword.iskeyword(name) or name in FUNCTIONS:
        raise Refusal(
            "Use a short name that starts with a letter, such as V or R1, with no accents or "
            "spaces. It cannot be a reserved word, such as “min”, “if” or “lambda”."
        )
    if name in taken:
        raise Refusal("The name %(name)s is already in use in this exercise.", name=name)


def read_formula(text: str, names: Collection[str]) -> Formula:
    """It may use `names`, the constants and the functions."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal("Use at most %(most)s characters in each field.", most=MOST_CHARACTERS)
    if re.search(r"\d,\d", text):  # round(2*x,1) and 0,5*x cannot both be read as meant
        raise Refusal(
            "In a formula, write decimals with a point, as in 0.5, and put a space after "
            "a comma that separates two numbers."
        )
    plain = re.sub(r"(?<![<>!=])=(?!=)", "==", " ".join(text.translate(_SIGNS).split()))
    try:
        tree = ast.parse(plain if _PLAIN.fullmatch(plain) else "", mode="eval").body
    except SyntaxError:
        raise _unreadable() from None
    known = {*names, *CONSTANTS}
    called = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}
    for node in ast.walk(tree):
        if type(node) not in _ALLOWED:
            raise _unreadable()
        if isinstance(node, ast.Constant):
            if type(node.value) not in (int, float):
                raise _unreadable()
            node.value = float(str(node.value))
        elif isinstance(node, ast.Call):
            _check_call(node)
        elif isinstance(node, ast.Name) and node not in called and node.id not in known:
            raise Refusal(
                "Nothing before this formula is called %(name)s. Capitals count.", name=node.id
            )
    return Formula(text, tree)


def _check_call(call: ast.Call) -> None:
    if not isinstance(call.func, ast.Name):
        raise _unreadable()
    if (name := call.func.id) not in FUNCTIONS:
        raise Refusal(
            "There is no function called %(name)s. These exist: %(all)s.",
            name=name,
            all=", ".join(FUNCTIONS),
        )
    if len(call.args) not in FUNCTIONS[name][1]:
        raise Refusal("%(name)s has too many or too few numbers in its brackets.", name=name)


def _tidy(value: float) -> float:
    return float(f"{value:.12g}") + 0.0


def _unreadable() -> Refusal:
    return Refusal("This formula cannot be read. Write every sign, as in 2 * V^2 / (R1 + R2).")
