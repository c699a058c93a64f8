"""Every sentence of the chat, from data/LANG/messages/*.po."""

from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po
from babel.support import Translations

from model.errors import GanithaError
from model.folders import DATA, offered_languages

DEFAULT_LANGUAGE = "en"


class Catalogue:
    """One language's messages. A message's id is a key, such as `answer.correct`."""

    def __init__(self, lang: str, folder: Path = DATA) -> None:
        self.lang = lang
        areas = sorted((folder / lang / "messages").glob("*.po"))
        if not areas:
            raise GanithaError(f"there are no messages in {folder / lang / 'messages'}")
        self._messages, *others = map(_compile, areas)
        for area in others:
            self._messages.merge(area)

    def say(self, key: str, /, **values: object) -> str:
        """A message with its placeholders filled. A `count` also chooses the plural form."""
        count = values.get("count")
        if isinstance(count, int):
            return self._messages.ngettext(key, key, count).format(**values)
        return self._messages.gettext(key).format(**values)

    def has(self, key: str) -> bool:
        return self._messages.gettext(key) != key


class Catalogues:
    def __init__(self, by_language: Mapping[str, Catalogue]) -> None:
        self._by_language = by_language
        self.all = list(by_language.values())

    def __getitem__(self, lang: str | None) -> Catalogue:
        """The catalogue for a language, or the default one if we do not speak it."""
        return self._by_language.get(lang or "") or self._by_language[DEFAULT_LANGUAGE]


def load_catalogues() -> Catalogues:
    return Catalogues({lang: Catalogue(lang) for lang in offered_languages()})


def _compile(path: Path) -> Translations:
    compiled = BytesIO()
    try:
        with path.open("rb") as source:
            write_mo(compiled, read_po(source, abort_invalid=True))
    except (OSError, UnicodeError, PoFileError) as error:
        raise GanithaError(f"cannot read the messages in {path}: {error}") from None
    compiled.seek(0)
    return Translations(compiled)
