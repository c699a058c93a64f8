"""Where in the syllabus a problem probably belongs: with the corpus problems most like it."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

import regex

from model.corpus import Example, corpus_of
from model.syllabus import Kind

NEIGHBOURS = 7
_WORD = regex.compile(r"[\p{L}\p{M}\u200d]+|[%:/]")
_SIGN = regex.compile(r"[-+*/^;]|div|mod")


class Shelves:
    def __init__(self, examples: Iterable[Example]) -> None:
        self._filed = [(each.kind, _traits(each.text, each.equations)) for each in examples]
        uses = Counter(trait for _, traits in self._filed for trait in traits)
        self._rarity = {trait: math.log(len(self._filed) / count) for trait, count in uses.items()}
        self._sizes = [math.sqrt(self._weight(traits)) for _, traits in self._filed]

    def likely_kind(self, text: str, equations: str) -> Kind:
        traits = _traits(text, equations)
        likeness = [
            (self._weight(traits & theirs) / (size or 1), kind)
            for (kind, theirs), size in zip(self._filed, self._sizes, strict=True)
        ]
        nearest = sorted(likeness, key=lambda each: -each[0])[:NEIGHBOURS]
        return max(
            (kind for _, kind in nearest),
            key=lambda kind: sum(score for score, other in nearest if other.topic == kind.topic),
        )

    def _weight(self, traits: frozenset[str]) -> float:
        return math.fsum(self._rarity[trait] for trait in traits)


def likely_kind(text: str, equations: Sequence[str], lang: str) -> Kind:
    """Only a suggestion. It is better with the equations, if the reader found any."""
    return _shelves_of(lang).likely_kind(text, ";".join(equations))


@cache
def _shelves_of(lang: str) -> Shelves:
    return Shelves(corpus_of(lang))


def _traits(text: str, equations: str) -> frozenset[str]:
    words = _WORD.findall(text.casefold())
    signs = "".join(sorted(_SIGN.findall(equations)))
    # The operations count as several words, or "gave" and "got" problems would be filed together.
    operations = [f"{signs}#{copy}" for copy in range(4)] if equations else []
    return frozenset([*words, *map(" ".join, pairwise(words)), *operations])
