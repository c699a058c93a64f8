"""Tells what a reading offers as answers from the working around them. Nothing is evaluated."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from model.marking.readings import Amount, Item, Reading
from model.marking.tokens import Token
from model.marking.vocabulary import Role

_BREAKS = (Role.BREAK, Role.AND, Role.OR)
_FUNCTIONS = (Role.FUNCTION, Role.POWER_AFTER)
_SOFT_OPERATORS = (Role.OPERATOR_WORD, Role.DASH, Role.OVER)


@dataclass(frozen=True)
class Claim:
    """An amount that may be meant as an answer."""

    amount: Amount
    worked: bool
    """It is the result of a sum that the reply shows."""
    reused: bool
    """A later sum uses it, so it may be only a step."""
    part: int | None = None


@dataclass(frozen=True)
class Mention:
    """A label, outside any sum."""

    part: int


Clause = tuple[Claim | Mention, ...]


@dataclass(frozen=True)
class Working:
    clauses: tuple[Clause, ...]
    unfinished: bool
    """The last thing that it does is a sum with no result."""


@dataclass
class _Side:
    """One side of an equation, or a phrase that stands alone."""

    items: list[Item] = field(default_factory=list)
    is_sum: bool = False
    waiting: bool = False
    """An operator still needs its second number."""
    has_unknown: bool = False

    @property
    def amounts(self) -> list[Amount]:
        return [item for item in self.items if isinstance(item, Amount)]

    @property
    def variables(self) -> list[Token]:
        return [item for item in self.items if isinstance(item, Token) and item.is_variable]

    @property
    def is_algebra(self) -> bool:
        return self.is_sum and (self.has_unknown or self.waiting or bool(self.variables))


_Chain = list[_Side]


def working(reading: Reading) -> Working:
    chains = [(n, chain) for n, items in enumerate(_clauses(reading)) for chain in _chains(items)]
    clauses: dict[int, list[Claim | Mention]] = {}
    unfinished = False
    for place, (clause, chain) in enumerate(chains):
        result = _result(chain)
        worked = any(side.is_sum for side in chain)
        if result or worked:
            unfinished = result is None
        later = {
            amount.value
            for _, each in chains[place + 1 :]
            for side in each
            if side.is_sum or side is not each[-1]
            for amount in side.amounts
        }
        found = clauses.setdefault(clause, [])
        for item in (item for side in chain if not side.is_sum for item in side.items):
            if isinstance(item, Token):
                if item.part is not None:
                    found.append(Mention(item.part))
            elif item is result:
                found.append(Claim(item, worked, item.value in later))
    return Working(tuple(map(tuple, clauses.values())), unfinished)


def _clauses(reading: Reading) -> Iterator[list[Item]]:
    clause: list[Item] = []
    for item in reading:
        if _role(item) is Role.BOUND_AFTER and clause and _role(clause[-1]) is Role.LABEL:
            del clause[-1]
        if _role(item) in _BREAKS:
            yield clause
            clause = []
            continue
        # "Nimal's father" names the father.
        if _role(item) is Role.LABEL and [*map(_role, clause[-2:])] == [
            Role.LABEL,
            Role.POSSESSIVE,
        ]:
            del clause[-2:]
        # "Older than Kamal" does not name Kamal.
        if not (_role(item) is Role.LABEL and clause and _role(clause[-1]) is Role.BOUND):
            clause.append(item)
    yield clause


def _role(item: Item | None) -> Role | None:
    return item.role if isinstance(item, Token) else None


def _chains(items: list[Item]) -> Iterator[_Chain]:
    """Runs of sides joined by equals signs. "x = 3 y = 8" is two, and so is "14 9"."""
    chain = [_Side()]
    for place, item in enumerate(items):
        side, rest = chain[-1], items[place + 1 :]
        is_full = bool(side.amounts) and not side.waiting
        if is_full and (isinstance(item, Amount) or (len(chain) > 1 and _names_next(item, rest))):
            yield chain
            side = _Side()
            chain = [side]
        if _role(item) is Role.EQUALS:
            chain.append(_Side())
        else:
            _add(side, item, rest)
    yield chain


def _names_next(item: Token, rest: list[Item]) -> bool:
    is_name = item.role in (Role.WORD, Role.LABEL, Role.LETTER) and item.spaced
    return is_name and bool(rest) and _role(rest[0]) is Role.EQUALS


def _add(side: _Side, item: Item, rest: list[Item]) -> None:
    after = rest[0] if rest else None
    if isinstance(item, Amount):
        side.waiting = False
    elif item.is_variable:
        follows_amount = bool(side.items) and isinstance(side.items[-1], Amount)
        is_tight = not item.spaced and not isinstance(after, Amount)
        side.is_sum |= follows_amount and (is_tight or _role(after) is Role.EQUALS)
        side.waiting = False
    elif item.role in _FUNCTIONS:
        side.is_sum = True
    elif _is_operator(side, item, after):
        side.has_unknown |= not (side.amounts or side.variables)
        side.is_sum = side.waiting = True
    side.items.append(item)


def _is_operator(side: _Side, token: Token, after: Item | None) -> bool:
    if token.role not in _SOFT_OPERATORS:
        return token.role in (Role.OPERATOR, Role.NEGATIVE)
    has_second = isinstance(after, Amount) or (after is not None and after.is_variable)
    if token.role is Role.OPERATOR_WORD:
        # "A profit of 12" and "3 with a remainder of 2" are not products.
        has_first = bool(side.amounts or side.variables)
        return has_second and has_first and _role(side.items[-1]) not in (Role.LABEL, Role.FILLER)
    return has_second


def _result(chain: _Chain) -> Amount | None:
    """The last side that is a plain amount, unless the sum goes on or "2x" is what it equals."""
    plain = [side for side in chain if not side.is_sum and side.amounts]
    if not plain:
        return None
    is_named = any(not side.is_sum and not side.amounts and side.items for side in chain)
    if any(side.is_algebra for side in chain) and not is_named:
        return None
    if chain[-1].is_sum and any(side.is_sum for side in chain[: chain.index(plain[-1])]):
        return None
    bare = [side.amounts[0] for side in plain if len(side.items) == 1]
    if len({amount.value for amount in bare if amount.places == 0 and not amount.unit}) > 1:
        return None
    return plain[-1].amounts[0]
