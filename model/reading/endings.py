"""Lets a phrase carry the form of its last word, for languages that put the head last.

In Sinhala and Tamil one clause can end a sentence, lead on to another or describe a noun, and only
its verb's ending tells which. So a rule states the clause once, and the rules that use it each ask
for the ending that they need. A noun phrase carries its case in the same way.
"""

from dataclasses import dataclass
from typing import TypeVar

from model.abstention import senseless
from model.language.scanner import Word
from model.reading.facts import parts_of

_Phrase = TypeVar("_Phrase")
_AND = "and"
"""An ending that joins a word to others, and that `in_case` never passes over."""
_CASES = frozenset(
    {"nominative", "accusative", "dative", "genitive", "locative", "ablative", "instrumental"}
    | {"sociative", _AND}
)


@dataclass(frozen=True)
class Ended:
    meaning: object
    tags: frozenset[str]


def ending(head: Word | Ended | str, meaning: object = None) -> Ended:
    """A phrase that ends as `head` does. A string stands for tags that no word carries."""
    return Ended(meaning, frozenset(head.split()) if isinstance(head, str) else head.tags)


def bare(phrase: Ended) -> object:
    return phrase.meaning


def preceded(facts: object, phrase: Ended) -> Ended:
    return Ended((facts, phrase.meaning), phrase.tags)


def suited(phrase: Ended, wanted: str, barred: str = "") -> Ended:
    """The phrase, if it ends with one of the wanted tags and none of the barred."""
    if phrase.tags.isdisjoint(wanted.split()) or not phrase.tags.isdisjoint(barred.split()):
        raise senseless("its ending does not suit its place")
    return phrase


def in_form(phrase: Ended, wanted: str, barred: str = "") -> object:
    return suited(phrase, wanted, barred).meaning


def marked(meaning: object, last: Word | Ended | str) -> Ended:
    """As `ending`, but it keeps only the case, so that more parses come to one meaning."""
    return Ended(meaning, ending(last).tags & _CASES)


def in_case(phrase: Ended, *cases: str) -> object:
    """The meaning of a phrase that is in one of the cases, such as `genitive and`."""
    for wanted in ({*case.split()} for case in cases):
        if wanted <= phrase.tags and (_AND in wanted) == (_AND in phrase.tags):
            return phrase.meaning
    raise senseless("a phrase is in the wrong case")


def headed(phrase: _Phrase, form: str) -> _Phrase:
    """For a phrase that holds its own head. Refuses any but the form `plural dative -and`, say."""
    head = next(parts_of(phrase, Word))
    if any((tag.lstrip("-") in head) == tag.startswith("-") for tag in form.split()):
        raise senseless(f"{head.lemma} is in another case")
    return phrase


RELATIONS = (bare, ending, headed, in_case, in_form, marked, preceded, suited)
