"""Texts and their entities: Telegram's dialect of HTML, and the commands that it marks itself.

Python's own HTML parser forgives what Telegram refuses, such as the bare `<` in "x < 5".
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.sandbox.chats import Entity
from bot.sandbox.refusal import BadRequest

MAX_TEXT = 4096

_ENTITY_TYPES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
}
_NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_CHARACTER = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
_TAG_NAME = re.compile(r"</?([^\s>]*)")
_ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([a-zA-Z0-9.-]+)))?""")
_TAG_END = re.compile(r"\s*>")
_COMMAND = re.compile(r"(?<![\w/<>])/[a-zA-Z0-9_]{1,64}(?:@[a-zA-Z0-9_]{3,32})?(?![\w/<>])")
_LINK = re.compile(r"(https?|tg)://\S+")
_BLANK = " \t\r\n"


@dataclass(frozen=True)
class Formatted:
    text: str
    entities: tuple[Entity, ...]


def plain(text: str) -> Formatted:
    return _tidy(text, [])


def from_html(source: str) -> Formatted:
    return _HtmlReader(source).read()


def is_link(url: str) -> bool:
    return _LINK.fullmatch(url) is not None


class _HtmlReader:
    def __init__(self, source: str) -> None:
        self._source = source
        self._at = 0
        self._length = 0
        self._open: list[tuple[str, Entity]] = []
        self._closed: list[Entity] = []

    def read(self) -> Formatted:
        pieces = []
        while self._at < len(self._source):
            if tag := _TAG_NAME.match(self._source, self._at):
                read_tag = self._end_tag if tag[0].startswith("</") else self._start_tag
                self._at = read_tag(tag[1].lower(), tag.end())
            else:
                found = self._source.find("<", self._at)
                end = found if found >= 0 else len(self._source)
                pieces.append(_unescape(self._source[self._at : end]))
                self._length += _utf16_length(pieces[-1])
                self._at = end
        if self._open:
            name, _ = self._open[-1]
            raise BadRequest(
                f"can't parse entities: Can't find end tag corresponding to start tag \"{name}\""
            )
        return _tidy("".join(pieces), reversed(self._closed))

    def _start_tag(self, name: str, at: int) -> int:
        if at < len(self._source) and name not in _ENTITY_TYPES:
            raise self._error(f'Unsupported start tag "{name}"')
        attributes = {}
        while attribute := _ATTRIBUTE.match(self._source, at):
            attributes[attribute[1]] = _unescape(attribute[2] or attribute[3] or attribute[4] or "")
            at = attribute.end()
        if not (end := _TAG_END.match(self._source, at)):
            raise self._error("Unclosed start tag")
        if name == "span" and attributes.get("class") != "tg-spoiler":
            raise self._error('Tag "span" must have class "tg-spoiler"')
        url = attributes.get("href") if name == "a" else None
        self._open.append((name, Entity(_ENTITY_TYPES[name], self._length, 0, url)))
        return end.end()

    def _end_tag(self, name: str, at: int) -> int:
        if not self._open:
            raise self._error("Unexpected end tag")
        if not (end := _TAG_END.match(self._source, at)):
            raise self._error("Unclosed end tag")
        opened, entity = self._open.pop()
        if name and name != opened:
            raise self._error("Unmatched end tag", f', expected "</{opened}>", found "</{name}>"')
        # Telegram keeps the words of a link that leads nowhere, and drops the link.
        if opened != "a" or is_link(entity.url or ""):
            self._closed.append(replace(entity, length=self._length - entity.offset))
        return end.end()

    def _error(self, fault: str, detail: str = "") -> BadRequest:
        offset = len(self._source[: self._at].encode())
        return BadRequest(f"can't parse entities: {fault} at byte offset {offset}{detail}")


def _unescape(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        if match[1]:
            return _NAMED_CHARACTERS[match[1]]
        code = int(match[2]) if match[2] else int(match[3], 16)
        if 0xD800 <= code <= 0xDFFF:
            raise BadRequest("can't parse entities: Text contains invalid Unicode characters")
        return chr(code) if 0 < code < 0x10FFFF else match[0]

    return _CHARACTER.sub(character, text)


def _tidy(text: str, styles: Iterable[Entity]) -> Formatted:
    """Trim the text, fit its entities to what is left, and mark its commands."""
    cut = len(text) - len(text.lstrip(_BLANK))
    text = text.strip(_BLANK)
    size = _utf16_length(text)
    entities = []
    for style in styles:
        start, end = max(style.offset - cut, 0), min(style.offset + style.length - cut, size)
        if start < end:
            entities.append(replace(style, offset=start, length=end - start))
    verbatim = [entity for entity in entities if entity.type in ("code", "pre", "text_link")]
    for command in _COMMAND.finditer(text, endpos=MAX_TEXT):
        start = _utf16_length(text[: command.start()])
        end = start + len(command[0])
        if not any(start < e.offset + e.length and e.offset < end for e in verbatim):
            entities.append(Entity("bot_command", start, end - start))
    return Formatted(text, tuple(sorted(entities, key=lambda e: (e.offset, -e.length))))


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
