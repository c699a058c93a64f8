"""A phrase with the case of its last word, so that one rule can build it in every case.

"Twice the number" is one rule, and a verb then asks for it in the dative or the ablative.
"""

from dataclasses import dataclass

from model.abstention import senseless
from model.language.scanner import Word

_AND = "and"
"""An ending that joins a word to others, and that no rule may pass over."""
_CASES = frozenset(
    {"nominative", "accusative", "dative", "genitive", "locative", "ablative", "instrumental"}
    | {"sociative", _AND}
)


@dataclass(frozen=True)
class Inflected:
    meaning: object
    cases: frozenset[str]
    """One spelling may serve for several."""


def marked(meaning: object, last: Word | Inflected | str) -> Inflected:
    """`last` is what ends the phrase, or else the name of its case."""
    if isinstance(last, Inflected):
        return Inflected(meaning, last.cases)
    return Inflected(meaning, _CASES & (last.tags if isinstance(last, Word) else {*last.split()}))


def in_case(phrase: Inflected, *cases: str) -> object:
    """The meaning of a phrase that is in one of the cases, such as `genitive and`."""
    for wanted in ({*case.split()} for case in cases):
        if wanted <= phrase.cases and (_AND in wanted) == (_AND in phrase.cases):
            return phrase.meaning
    raise senseless("a phrase is in the wrong case")


def unmarked(phrase: Inflected) -> object:
    return phrase.meaning


RELATIONS = (in_case, marked, unmarked)
