"""One language's sentences, from gettext files that are compiled as they are loaded."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po
from babel.support import Translations

from model.errors import GanithaError


class Catalogue:
    """A message's id is a key, such as `answer.correct`."""

    def __init__(self, lang: str, paths: Iterable[Path]) -> None:
        self.lang = lang
        self._messages, *others = map(_compile, paths)
        for other in others:
            self._messages.merge(other)

    def say(self, key: str, /, **values: object) -> str:
        """A message with its placeholders filled. A `count` also chooses the plural form."""
        count = values.get("count")
        if isinstance(count, int):
            return self._messages.ngettext(key, key, count).format(**values)
        return self._messages.gettext(key).format(**values)

    def has(self, key: str) -> bool:
        return self._messages.gettext(key) != key


def _compile(path: Path) -> Translations:
    compiled = BytesIO()
    try:
        with path.open("rb") as source:
            write_mo(compiled, read_po(source, abort_invalid=True))
    except (OSError, UnicodeError, PoFileError) as error:
        raise GanithaError(f"cannot read the messages in {path}: {error}") from None
    compiled.seek(0)
    return Translations(compiled)
