"""A user's text file with one problem a line, however it was saved."""

import unicodedata
from pathlib import Path

import ftfy
import regex

from model.errors import GanithaError

MAX_FILE_SIZE = 20_000_000
MAX_LINE_LENGTH = 2000

# Zero-width spaces, byte-order marks, soft hyphens, direction marks and DOS's end-of-file mark.
# The joiners U+200C and U+200D stay: they shape Sinhala and Tamil.
_INVISIBLE = regex.compile("[\u200b\u2060\ufeff\u00ad\u200e\u200f\x1a]")
_SPACES = regex.compile(r"\s+")
_CONTROL = regex.compile(r"\p{Cc}")


def read_lines(path: Path) -> list[str]:
    """The file's distinct lines, tidied, in their order. There is at least one."""
    lines = [tidy(line).strip() for line in read_text(path).splitlines()]
    for number, line in enumerate(lines, start=1):
        if control := _CONTROL.search(line):
            raise GanithaError(
                f"{path} is binary or damaged:"
                f" line {number} has the control character U+{ord(control[0]):04X}."
                " If it is text, save it as UTF-8"
            )
        if len(line) > MAX_LINE_LENGTH:
            raise GanithaError(
                f"line {number} of {path} is longer than {MAX_LINE_LENGTH:,} characters:"
                " put each problem on a line of its own"
            )
    if not any(lines):
        raise GanithaError(f"{path} is empty: it needs one problem a line")
    return list(dict.fromkeys(filter(None, lines)))


def tidy(text: str) -> str:
    """One spelling for text that looks the same: NFC, single spaces, and nothing invisible."""
    return unicodedata.normalize("NFC", _SPACES.sub(" ", _INVISIBLE.sub("", text)))


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_SIZE + 1)
    except OSError as error:
        raise GanithaError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > MAX_FILE_SIZE:
        raise GanithaError(f"{path} is larger than {MAX_FILE_SIZE // 1_000_000} MB")
    try:
        return ftfy.guess_bytes(content)[0]
    except UnicodeDecodeError as error:
        raise GanithaError(f"{path} is binary or damaged: save it as UTF-8 plain text") from error
