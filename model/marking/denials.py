"""Tells whether an unknown word after the answer may take it back, as "not" would.

Sinhala and Tamil deny and hedge after the number, in more spellings than any list can hold. So in
that place a word must be known to be harmless.
"""

from functools import cache

import regex

from model.language.lexicon import lexicon_of
from model.marking.key import Key
from model.marking.spelling import phrase
from model.marking.tokens import Tokens
from model.marking.vocabulary import SPELLED, Role
from model.marking.wordlists import from_all, word_lists

_NUMERIC = (Role.DIGITS, Role.VULGAR, *SPELLED)
_HARMLESS = frozenset({"noun", "mass", "name", "verb", "adjective", "unit", "town", "time"})
"""Categories of the lexicon. Its verbs have no negative forms."""
_WORD = regex.compile(r"[\p{Latin}]+|[[\p{L}\p{M}]--\p{Latin}]+", regex.V1)
_INVISIBLE = regex.compile(r"\p{Cf}")


def may_be_denied(reply: str, tokens: Tokens, key: Key, lang: str) -> bool:
    numbers = [place for place, token in enumerate(tokens) if token.role in _NUMERIC]
    strange = {
        token.text
        for token in (tokens[numbers[-1] :] if numbers else ())
        if token.role is Role.WORD and tuple(token.text.split()) not in key.meanings
        if any(_denies_last(each) for each in _languages_of(token.text, lang))
    }
    for written in _WORD.findall(_INVISIBLE.sub("", reply).lower()) if strange else ():
        forms = {written, *(pattern.sub("", written) for pattern in _trimmings())}
        if any(_is_harmless(form, lang) for form in forms):
            strange -= {piece for form in forms for piece in phrase(form)}
    return bool(strange)


def _denies_last(lang: str) -> bool:
    return bool(word_lists()[lang].get("denials_follow"))


def _languages_of(word: str, lang: str) -> list[str]:
    """The problem's language may be typed in any script, and the others in their own."""
    return [each for each in word_lists() if each == lang or _script(each).match(word)]


def _is_harmless(word: str, lang: str) -> bool:
    return any(
        any(regex.search(pattern, word) for pattern in word_lists()[each].get("plurals", ()))
        or word in _plain_words(each)
        for each in _languages_of(word, lang)
        if _script(each).match(word)
    )


@cache
def _script(lang: str) -> regex.Pattern[str]:
    return regex.compile(rf"\p{{{word_lists()[lang]['script']}}}")


@cache
def _trimmings() -> list[regex.Pattern[str]]:
    return [regex.compile(pattern) for pattern in from_all("trimmings")]


@cache
def _plain_words(lang: str) -> frozenset[str]:
    return frozenset(
        word
        for spelling, entries in lexicon_of(lang).spellings.items()
        if any(entry.category in _HARMLESS for entry in entries)
        for word in _INVISIBLE.sub("", spelling).split()
    )
