"""Lets a phrase carry the form of its last word, for languages that put the head last.

In Sinhala and Tamil one clause can end a sentence, lead on to another or describe a noun, and only
its verb's ending tells which. So a rule states the clause once, and the rules that use it each ask
for the ending that they need. A noun phrase carries its case in the same way.
"""

from dataclasses import dataclass

from model.abstention import senseless
from model.language.scanner import Word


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


RELATIONS = (bare, ending, in_form, preceded, suited)
