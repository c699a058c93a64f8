"""Tells whether an unknown word may be a misspelling of one that would change the answer."""

from difflib import get_close_matches
from fractions import Fraction

from model.marking.key import Key
from model.marking.spelling import blurred
from model.marking.vocabulary import SPELLED, Role

NEAR_MISS = 0.8
# Taking off what only looks like an ending brings many more words near.
NEAR_MISS_OF_STEM = 0.88


def may_be_number(word: str, key: Key, above: Fraction | int = -1) -> bool:
    rough = blurred(word)
    has_scale = any(name in rough[1:] for name in _names((Role.SCALE,), key))
    is_compound = has_scale and rough.startswith(tuple(_names((Role.NUMBER,), key, shortest=2)))
    return is_compound or _is_near(word, _names((*SPELLED, Role.VULGAR), key, above), key)


def may_be_multiplier(word: str, key: Key) -> bool:
    return _is_near(word, _names((Role.SCALE, Role.FRACTION, Role.VULGAR), key), key)


def may_be_leading_unit(word: str, key: Key) -> bool:
    is_said_first = key.words.units_lead or not word.isascii()
    return is_said_first and _is_near(word, _names((Role.UNIT,), key), key)


def _names(
    roles: tuple[Role, ...], key: Key, above: Fraction | int = -1, shortest: int = 3
) -> list[str]:
    return [
        blurred(name[0])
        for name, meaning in key.words.meanings.items()
        if meaning.role in roles and len(name) == 1 and meaning.value > above
        if len(name[0]) >= shortest
    ]


def _is_near(word: str, names: list[str], key: Key) -> bool:
    if (word,) in key.words.meanings:
        return blurred(word) in names
    stems = {blurred(word.removesuffix(ending)) for ending in key.words.endings}
    return bool(get_close_matches(blurred(word), names, 1, NEAR_MISS)) or any(
        get_close_matches(stem, names, 1, NEAR_MISS_OF_STEM) for stem in stems
    )
