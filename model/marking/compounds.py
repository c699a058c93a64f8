"""Cuts a word into the listed words and endings that it is made of: දෙ·සිය·පනහ·යි."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from model.marking.key import Key
from model.marking.spelling import Phrase, blurred, is_letter
from model.marking.vocabulary import SPELLED, Role, Spellings

LONGEST_WORD = 120
MAX_ENDINGS = 3
SHORTEST_STEM = 3
_JOINING = (*SPELLED, Role.VULGAR, Role.POINT, Role.POWER_BEFORE)


def cut(word: str, key: Key) -> Phrase:
    """As it is spelt if that makes sense, or else allowing for slips. Otherwise it stays whole."""
    if not word[0].isalpha() or len(word) > LONGEST_WORD:
        return (word,)
    return _cut(word, key.exact, key) or _cut(blurred(word), key.blurred, key) or (word,)


def _cut(text: str, spellings: Spellings, key: Key) -> Phrase | None:
    def starts(place: int) -> Iterator[tuple[str, int]]:
        for end in range(len(text), place, -1):
            if word := spellings.get(text[place:end]):
                yield word, end

    @cache
    def rest(place: int, last: str, endings: int) -> Phrase | None:
        if place == len(text):
            return ()
        ways = []
        for start in _past_linkers(text, place, key):
            for word, end in starts(start):
                if _joins(last, key) and _joins(word, key):
                    ways.append((word, rest(end, word, 0)))
                elif endings < MAX_ENDINGS and _can_end(last, word, key):
                    # A number goes on after some endings, as in இரண்டு·ஏ·கால்.
                    goes_on = _role(word, key) in (Role.JOINER, Role.UNDER)
                    ways.append((word, rest(end, last if goes_on else word, endings + 1)))
        return _plainest(ways, key)

    stems = ((word, end) for word, end in starts(0) if end == len(text) or _inflects(word, key))
    return _plainest([(word, rest(end, word, 0)) for word, end in stems], key)


def _plainest(ways: list[tuple[str, Phrase | None]], key: Key) -> Phrase | None:
    def cost(words: Phrase) -> tuple[int, int, bool]:
        """Endings are unlikely inside a word, but likely to close it: පැයට is not පැය අට."""
        ends = [word in key.words.endings for word in words]
        return sum(one and not two for one, two in pairwise(ends)), len(words), not ends[0]

    return min(((word, *rest) for word, rest in ways if rest is not None), key=cost, default=None)


def _past_linkers(text: str, place: int, key: Key) -> list[int]:
    matches = (linker.match(text, place) for linker in key.words.linkers)
    return sorted({place, *(match.end() for match in matches if match)})


def _inflects(word: str, key: Key) -> bool:
    """Very short words begin too many others, so only some kinds of them take endings."""
    if len(word) >= SHORTEST_STEM or word in key.words.endings:
        return not is_letter(word)
    return not is_letter(word) and _role(word, key) in (*_JOINING, Role.LABEL, Role.HEDGE)


def _joins(word: str, key: Key) -> bool:
    return _role(word, key) in (*_JOINING, Role.UNIT) and _inflects(word, key)


def _can_end(stem: str, word: str, key: Key) -> bool:
    is_prefix = _role(stem, key) is Role.NUMBER and key.meanings[stem,].leads
    suits = not is_prefix or _role(word, key) in (Role.CLASSIFIER, Role.ORDINAL)
    return suits and word in key.words.endings


def _role(word: str, key: Key) -> Role | None:
    meaning = key.meanings.get((word,))
    return meaning.role if meaning else None
