"""Gives claims their labels, and sets aside those that are only steps or repeats."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from model.marking.key import Key
from model.marking.working import Claim, Clause, Mention


def named(clauses: Sequence[Clause], key: Key) -> list[Claim] | None:
    """The claims, each with the part that it is labelled as. None when that is unclear."""
    whole = tuple(item for clause in clauses for item in clause)
    claims, parts = _split(whole)
    if not parts:
        return claims
    # "The pen and the book cost 40 and 90" pairs up across clauses.
    if len(claims) == len(parts) == len(set(parts)):
        return _paired(claims, parts)
    result = []
    for clause in clauses:
        found = _named_in(clause, key)
        if found is None:
            return None
        result += found
    return result


def final(claims: Sequence[Claim], wanted: int, *, alternatives: bool) -> list[Claim]:
    """Drop claims that are not answers, likeliest first, until only `wanted` are left."""
    kept = list(claims)
    while (
        len(kept) > wanted and (spare := next(_spare(kept, wanted, alternatives), None)) is not None
    ):
        del kept[spare]
    return kept


def _split(clause: Clause) -> tuple[list[Claim], list[int]]:
    return (
        [item for item in clause if isinstance(item, Claim)],
        [item.part for item in clause if isinstance(item, Mention)],
    )


def _paired(claims: Sequence[Claim], parts: Sequence[int | None]) -> list[Claim]:
    return [replace(claim, part=part) for claim, part in zip(claims, parts, strict=True)]


def _named_in(clause: Clause, key: Key) -> list[Claim] | None:
    claims, parts = _split(clause)
    meant = [claim for claim in claims if not claim.amount.incidental]
    parts = list(dict.fromkeys(parts))
    if not claims or not parts:
        return claims
    for each in (claims, meant):
        if len(each) == len(parts):
            return _paired(each, parts)
    if (len(claims), len(parts)) != (2, 1):
        return None
    if isinstance(clause[0], Mention):
        return _paired(claims, (parts[0], None))
    # In "2 left 3 boxes", the 3 has a name of its own.
    is_own = claims[1].amount.unclear_unit and not claims[0].amount.unclear_unit
    if isinstance(clause[-1], Mention) or (key.is_infix(parts[0]) and not is_own):
        return _paired(claims, (None, parts[0]))
    return None


def _spare(claims: list[Claim], wanted: int, alternatives: bool) -> Iterator[int]:
    for place, claim in enumerate(claims):
        if any(_repeats(claim, other) for other in claims if other is not claim):
            yield place
    if alternatives:
        return
    yield from (place for place, claim in enumerate(claims) if claim.amount.incidental)
    if len({claim.part for claim in claims} - {None}) == wanted:
        # With every part named, any other sum is a step or a check.
        yield from (n for n, claim in enumerate(claims) if claim.worked and claim.part is None)
    steps = [
        place
        for place, claim in enumerate(claims)
        if claim.reused or (claim.worked and not claims[-1].worked)
    ]
    yield from sorted(steps, key=lambda place: claims[place].part is not None)


def _repeats(claim: Claim, other: Claim) -> bool:
    """Whether `other` says all that `claim` does."""
    one, two = claim.amount, other.amount
    if claim.part not in (None, other.part):
        return False
    if one.unit is None or two.unit is None:
        return one.unit is None and one.value == two.value
    same_kind = one.unit.dimension == two.unit.dimension
    return same_kind and one.value * one.unit.size == two.value * two.unit.size
