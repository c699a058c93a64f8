"""Which things make up which wholes, and which units suit them."""

from collections.abc import Collection, Iterator, Sequence
from itertools import permutations

from model.reading.genres.ratios.facts import Kind
from model.reading.themes import wanted_by

_LIQUIDS = frozenset({"drinkable", "kitchen-liquid", "fuel", "coating", "liquid"})
_LENGTHS = frozenset({"fabric", "trimming", "cord"})


def covers(whole: Kind, parts: Sequence[Kind]) -> bool:
    """Whether it names them all: "beads" for red and blue ones, "pupils" for boys and girls."""
    if whole.modifiers:
        return False
    members = wanted_by(whole.head.tags, "covers-")
    return all(p.head.lemma == whole.head.lemma or members & p.head.tags for p in parts)


def overlap(parts: Sequence[Kind]) -> bool:
    """Whether one includes another, as in the ratio of boys to pupils."""
    return any(covers(whole, [part]) for whole, part in permutations(parts, 2))


def dimension_of(kind: Kind) -> str | None:
    """What its amounts measure. None if it is counted."""
    tags = kind.head.tags
    if "money" in tags:
        return "money"
    if tags & _LIQUIDS:
        return "capacity"
    if tags & _LENGTHS:
        return "length"
    return "mass" if "mass" in tags else None


def faults_of_mixture(parts: Sequence[Kind], product: Collection[str]) -> Iterator[str]:
    """`product` is the tags of what they are mixed to make, if the text names it."""
    uses = set.intersection(*(wanted_by(part.head.tags, "use-") for part in parts))
    needed = wanted_by(product, "made-")
    if not (uses & needed if needed else uses):
        yield "its ingredients do not belong together"
    if "building" in uses and not any("sparing" in part.head for part in parts):
        yield "nothing binds its ingredients"
