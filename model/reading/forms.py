"""Lets a rule ask for a phrase in one grammatical case, so that its own rules can serve for all."""

from typing import TypeVar

from model.abstention import senseless
from model.language.scanner import Word
from model.reading.facts import parts_of

_Phrase = TypeVar("_Phrase")


def in_form(phrase: _Phrase, form: str) -> _Phrase:
    """Refuses a phrase whose head is in another form than, say, `plural accusative -and`."""
    head = next(parts_of(phrase, Word))
    if any((tag.lstrip("-") in head) == tag.startswith("-") for tag in form.split()):
        raise senseless(f"{head.lemma} is in another case")
    return phrase
