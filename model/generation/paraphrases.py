"""Ways of saying one thing, from data/LANG/paraphrases.toml. They apply to a draft's text.

Training draws a way at random, so that the LSTM learns where it is free to choose. The familiarity
screen sees only the first way of each, so that what the corpus shows of one holds for the others.
"""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from random import Random
from typing import Any

import regex

from model.folders import DATA
from model.generation.filling import capitalised

_HOLE = regex.compile(r"\$(\w)")
_LETTER = r"[\p{L}\p{M}\u200d-]"
_Choice = Callable[[Sequence[str]], str | None]


class _Paraphrase:
    def __init__(self, group: Mapping[str, Any], holes: Mapping[str, str]) -> None:
        self.ways: Sequence[str] = group["ways"]
        before, after = (
            _HOLE.sub(lambda hole: f"(?:{holes[hole[1]]})", group.get(side, ""))
            for side in ("before", "after")
        )
        # The longest first, or "left" would be found in "left over".
        spellings = sorted([*self.ways, *group.get("also", ())], key=len, reverse=True)
        choice = "|".join(_pattern(way, holes) for way in spellings)
        edge = rf"(?<!{_LETTER})|(?!{_LETTER})"
        self._pattern = regex.compile(f"(?:{edge})(?<={after})(?:{choice})(?:{edge})(?={before})")
        # Searching for the fixed words is far quicker than trying the pattern at every place.
        self._signs = [max(_HOLE.split(way)[::2], key=len) for way in spellings]

    def is_in(self, text: str) -> bool:
        return any(sign in text for sign in self._signs) and bool(self._pattern.search(text))

    def said(self, text: str, way: str) -> str:
        return self._pattern.sub(partial(_filled, way), text)


def _filled(way: str, found: regex.Match[str]) -> str:
    return _HOLE.sub(lambda hole: found[hole[1]], way)


def _pattern(way: str, holes: Mapping[str, str]) -> str:
    """A hole that comes again must hold the same words."""
    pieces = _HOLE.split(way)
    names = pieces[1::2]
    pieces[::2] = map(regex.escape, pieces[::2])
    pieces[1::2] = (
        f"(?P={name})" if name in names[:at] else f"(?P<{name}>{holes[name]})"
        for at, name in enumerate(names)
    )
    return "".join(pieces)


class Paraphrases:
    def __init__(self, lang: str) -> None:
        self._lang = lang
        written = tomllib.loads((DATA / lang / "paraphrases.toml").read_text("utf-8"))
        self._all = [_Paraphrase(group, written["holes"]) for group in written["same"]]

    def plain(self, text: str) -> str:
        """In the first way of each."""
        return self._rewritten(text, self._all, lambda ways: ways[0])

    def varied(self, text: str, random: Random) -> str:
        """Each thing is said in one way throughout, in the order that `plain` will undo."""
        return self._rewritten(text, self._all[::-1], partial(_any_of, random))

    def _rewritten(self, text: str, paraphrases: Sequence[_Paraphrase], choose: _Choice) -> str:
        text = capitalised(text, self._lang, str.lower)
        for paraphrase in paraphrases:
            if paraphrase.is_in(text) and (way := choose(paraphrase.ways)):
                text = paraphrase.said(text, way)
        return capitalised(text, self._lang)


def _any_of(random: Random, ways: Sequence[str]) -> str | None:
    """Where there is only one way to go, the text may also stay as it is."""
    return random.choice(ways if len(ways) > 1 else [*ways, None])


@cache
def paraphrases_of(lang: str) -> Paraphrases:
    return Paraphrases(lang)
