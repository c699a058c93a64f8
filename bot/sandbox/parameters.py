"""A call's parameters. They arrive as text, with objects and lists in JSON."""

import json
import re
from collections.abc import Mapping
from typing import Any, Self, TypeVar

from aiohttp.web import FileField

from bot.sandbox.refusal import BadRequest, NotOffered
from bot.sandbox.wire import Json

T = TypeVar("T")
_INTEGER = re.compile(r"-?[0-9]{1,18}")


class Parameters:
    """The fields of a call, or of one object inside it."""

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self._fields = {name: value for name, value in fields.items() if value is not None}

    @classmethod
    def of(cls, value: object, name: str) -> Self:
        if not isinstance(value, dict):
            raise BadRequest(f"{name} must be an Object")
        return cls(value)

    def __contains__(self, name: str) -> bool:
        return name in self._fields

    def __bool__(self) -> bool:
        return bool(self._fields)

    def text(self, name: str) -> str:
        value = self._fields.get(name, "")
        if not isinstance(value, str | int | float):
            raise BadRequest(f'field "{name}" must be of type String')
        try:
            return str(value).encode().decode()
        except UnicodeError:
            raise BadRequest("strings must be encoded in UTF-8") from None

    def integer(self, name: str, default: int | None = None) -> int:
        text = self.text(name)
        if not text and default is not None:
            return default
        if not text:
            raise BadRequest(f"{name} is empty")
        if not _INTEGER.fullmatch(text):
            raise BadRequest(f'field "{name}" must be a valid Number')
        return int(text)

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in ("true", "yes", "1")

    def upload(self, name: str) -> tuple[str, bytes]:
        """A file's name and content."""
        value = self._fields.get(name)
        if isinstance(value, FileField):
            with value.file:
                return value.filename, value.file.read()
        if value:
            raise NotOffered("files by id or by address")
        raise BadRequest(f"there is no {name} in the request")

    def part(self, name: str) -> Self:
        fields: Json = self._decoded(name, dict)
        return type(self)(fields)

    def array(self, name: str) -> list[Any]:
        return self._decoded(name, list)

    def _decoded(self, name: str, kind: type[T]) -> T:
        value = self._fields.get(name, "")
        if value == "":
            return kind()
        try:
            value = json.loads(value) if isinstance(value, str) else value
        except (ValueError, RecursionError):
            raise BadRequest(f"can't parse {name} JSON object") from None
        if not isinstance(value, kind):
            raise BadRequest(f'field "{name}" has the wrong type')
        return value
