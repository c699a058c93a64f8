"""A checked problem and its key, with the JSON records that users' scripts rely on."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self

from model.syllabus import Difficulty, Kind, Level

# No 0, 1, i, l or o: students copy codes from screenshots.
CODE_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"
CODE_LENGTH = 8


@dataclass(frozen=True)
class Part:
    """One thing that a problem asks for."""

    value: Fraction
    unit: str | None = None
    label: str | None = None
    exact_unit: bool = False
    """Converting is the task, so the same amount in another unit is no answer."""

    def record(self) -> dict[str, Any]:
        record = {"value": str(self.value), "unit": self.unit, "label": self.label}
        return {**record, "exact_unit": True} if self.exact_unit else record

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        return cls(
            Fraction(record["value"]),
            record.get("unit"),
            record.get("label"),
            record.get("exact_unit", False),
        )


Answer = tuple[Part, ...]


@dataclass(frozen=True)
class Problem:
    kind: Kind
    text: str
    wording: str
    equations: tuple[str, ...]
    answer: Answer

    @property
    def id(self) -> str:
        """A short code that depends on the text alone."""
        number = int.from_bytes(hashlib.sha256(self.text.encode()).digest())
        base = len(CODE_ALPHABET)
        return "".join(CODE_ALPHABET[number // base**place % base] for place in range(CODE_LENGTH))

    def record(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "lang": self.kind.lang,
            "level": self.kind.level.value,
            "difficulty": self.kind.difficulty.value,
            "topic": self.kind.topic,
            "text": self.text,
            "wording": self.wording,
            "equations": list(self.equations),
            "answer": [part.record() for part in self.answer],
        }

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        level, difficulty = Level(record["level"]), Difficulty(record["difficulty"])
        return cls(
            Kind(record["lang"], level, record["topic"], difficulty),
            record["text"],
            record["wording"],
            tuple(record["equations"]),
            tuple(Part.from_record(part) for part in record["answer"]),
        )
