"""Equations as a teacher types them: `x + (x + 2) = 48; x > 0`.

The answers are x, y, z, w and v, in the order asked. Any other name is a helping unknown.
"""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction

from model import numerals
from model.algebra.system import Must, Question, System
from model.algebra.terms import Number, Operation, Operator, Term, Unknown

ANSWER_NAMES = "xyzwv"
MOST_TOKENS = 250
TOKEN = re.compile(r"[0-9]+:[0-5][0-9]|[0-9]+(?:\.[0-9]+)?|[A-Za-z_]+|\S")
_SPELLINGS = {"×": "*", "÷": "/", "−": "-"}
_RANK = {
    Operator.PLUS: 1,
    Operator.MINUS: 1,
    Operator.TIMES: 2,
    Operator.OVER: 2,
    Operator.DIV: 2,
    Operator.MOD: 2,
    Operator.POWER: 3,
}
_ATOM = 4
_OPERATORS = {operator.value: operator for operator in Operator}


def parse_system(text: str, leaf: Callable[[str], Term] = Unknown) -> System:
    """`leaf` gives the term that a name stands for. Raises ValueError."""
    system, names = System(), TOKEN.findall(text)
    if len(names) > MOST_TOKENS:
        raise ValueError("the equations are too long")
    for statement in text.split(";"):
        tokens = [_SPELLINGS.get(token, token) for token in reversed(TOKEN.findall(statement))]
        left = _expression(tokens, leaf)
        relation = tokens.pop() if tokens else ""
        if relation not in ("=", ">", "<"):
            raise ValueError(f"{statement.strip()!r} needs one of =, > and <")
        right = _expression(tokens, leaf)
        if tokens:
            raise ValueError(f"unexpected {tokens[-1]!r} in {statement.strip()!r}")
        if relation == "=":
            system.equate(left, right)
        else:
            larger, smaller = (left, right) if relation == ">" else (right, left)
            is_sign = smaller == Number(Fraction(0))
            system.require(larger if is_sign else larger - smaller, Must.POSITIVE)
    system.questions = [Question(leaf(name)) for name in ANSWER_NAMES if name in names]
    return system


def _expression(tokens: list[str], leaf: Callable[[str], Term], rank: int = 1) -> Term:
    term = _operand(tokens, leaf)
    while tokens and (operator := _OPERATORS.get(tokens[-1])) and _RANK[operator] >= rank:
        tokens.pop()
        tighter = _RANK[operator] + (operator is not Operator.POWER)
        term = Operation(operator, term, _expression(tokens, leaf, tighter))
    return term


def _operand(tokens: list[str], leaf: Callable[[str], Term]) -> Term:
    token = tokens.pop() if tokens else ""
    if token == "-":
        return -_expression(tokens, leaf, _RANK[Operator.POWER])
    if token == "(":
        term = _expression(tokens, leaf)
        if not tokens or tokens.pop() != ")":
            raise ValueError("a bracket is not closed")
        return term
    if token.isascii() and token[:1].isdigit():
        return Number(numerals.parse(token)[0])
    if token.isidentifier() and token not in _OPERATORS:
        return leaf(token)
    raise ValueError(f"unexpected {token!r}" if token else "an equation ends too soon")


def show_term(term: Term, names: Mapping[Unknown, str]) -> str:
    return _show(term, names)[0]


def _show(term: Term, names: Mapping[Unknown, str]) -> tuple[str, int]:
    """The text, and how tightly it binds."""
    if isinstance(term, Unknown):
        return names[term], _ATOM
    if isinstance(term, Number):
        text = numerals.show(term.value, grouped=False)
        return text, 1 if term.value < 0 else _RANK[Operator.OVER] if "/" in text else _ATOM
    assert isinstance(term, Operation)
    rank, is_power = _RANK[term.operator], term.operator is Operator.POWER
    (left, left_rank), (right, right_rank) = _show(term.left, names), _show(term.right, names)
    left = left if left_rank >= rank + is_power else f"({left})"
    right = right if right_rank > rank else f"({right})"
    return (f"{left}^{right}" if is_power else f"{left} {term.operator} {right}"), rank
