"""Every sentence of the chat, from data/LANG/messages/*.po."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import regex

from model import catalogue
from model.errors import GanithaError
from model.folders import DATA, offered_languages

DEFAULT_LANGUAGE = "en"


class Catalogue(catalogue.Catalogue):
    def __init__(self, lang: str, folder: Path = DATA) -> None:
        areas = sorted((folder / lang / "messages").glob("*.po"))
        if not areas:
            raise GanithaError(f"there are no messages in {folder / lang / 'messages'}")
        super().__init__(lang, [*areas, folder / lang / "amounts.po"])


class Catalogues:
    def __init__(self, by_language: Mapping[str, Catalogue]) -> None:
        self._by_language = by_language
        self.all = list(by_language.values())

    def __getitem__(self, lang: str | None) -> Catalogue:
        """The catalogue for a language, or the default one if we do not speak it."""
        return self._by_language.get(lang or "") or self._by_language[DEFAULT_LANGUAGE]

    def language_of(self, text: str, likeliest: str) -> str:
        """The one whose script has the most letters in a text."""
        scripts = Counter(map(_script, regex.findall(r"\p{L}", text)))

        def fit(lang: str) -> tuple[int, bool]:
            return scripts[_script(self[lang].say("language.name")[0])], lang == likeliest

        return max(self._by_language, key=fit)


@cache
def english() -> Catalogue:
    return Catalogue(DEFAULT_LANGUAGE)


def load_catalogues() -> Catalogues:
    return Catalogues({lang: Catalogue(lang) for lang in offered_languages()})


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]
