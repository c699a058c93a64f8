"""A problem's wording: its text with names, things and numbers masked.

It is the unit of novelty, of "no repeats", of training splits and of a tutor's withdrawal.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise

import regex

from model.language.lexicon import NAME, lexicon_of
from model.language.scanner import STOPS, Match, normalise, scanner_of


def wording_of(text: str, lang: str) -> str:
    text = normalise(text)
    matches = list(longest_matches(text, lang))
    strangers = {
        match.word.lemma
        for before, match in pairwise(matches)
        if {"unknown", "capital"} <= match.word.tags and before.word.lemma not in STOPS
    }

    def mask(match: Match) -> str | None:
        if "numeral" in match.word or "number" in match.word:
            return "{#}"
        if NAME in match.word or ("capital" in match.word and match.word.lemma in strangers):
            return "{@}"
        return "{~}" if match.slot_class else None

    return regex.sub(r"\{([#@~])\}", r"\1", masked(text, lang, mask))


def longest_matches(text: str, lang: str) -> Iterator[Match]:
    """A normalised text as words, taking "fish bun" whole, and a slot's word before any other."""
    tokens, at = scanner_of(lang).tokens(text), 0
    while at < len(tokens):
        match = max(tokens[at].matches, key=lambda m: (m.length, bool(m.slot_class)))
        yield match
        at += match.length


def masked(text: str, lang: str, mask: Callable[[Match], str | None]) -> str:
    """Replace each word for which `mask` gives a mark in braces."""
    pieces, end = [], 0
    for match in longest_matches(text, lang):
        if mark := mask(match):
            pieces += [text[end : match.word.span[0]], mark]
            end = match.word.span[1]
    return respell("".join((*pieces, text[end:])), lang, "before_slots")


def respell(text: str, lang: str, stage: str) -> str:
    for pattern, replacement in lexicon_of(lang).settings["spelling"][stage]:
        text = regex.sub(pattern, replacement, text)
    return text
