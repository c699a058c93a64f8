"""What helps a student with one problem. Importing this does not load the reader."""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from model.problem import Answer, Part


class Slip(StrEnum):
    """The kinds of mistake."""

    OPPOSITE = "opposite_operation"
    WRONG_OPERATION = "wrong_operation"
    STOPPED_EARLY = "stopped_early"
    MISSED_STEP = "missed_step"
    OTHER_UNKNOWN = "other_unknown"
    CONVERSION = "conversion"
    DISTRACTOR = "distractor"
    WRONG_BASE = "wrong_base"
    WRONG_FORMULA = "wrong_formula"
    BRACKETS = "brackets"
    SIGN = "sign"
    OFF_BY_ONE = "off_by_one"
    PLACE_VALUE = "place_value"


@dataclass(frozen=True)
class Mistake:
    kind: Slip
    answer: Answer
    """What a student who makes it replies. Its parts have the key's units and labels."""
    feedback: str
    """What probably happened. It does not give the answer away."""
    is_possible: bool = True
    """It is the sort of thing that is asked for: not 8, where a two-digit number is wanted."""


@dataclass(frozen=True)
class Guide:
    """All its text is plain, and in the problem's language."""

    hints: tuple[str, ...]
    """Up to three, each telling more than the last."""
    solution: str
    mistakes: tuple[Mistake, ...]
    """The likeliest first. Their answers differ from the key and from each other."""

    def to_json(self) -> str:
        mistakes = [
            {**vars(m), "answer": [part.record() for part in m.answer]} for m in self.mistakes
        ]
        record = {"hints": self.hints, "solution": self.solution, "mistakes": mistakes}
        return json.dumps(record, ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str) -> Self:
        record = json.loads(text)
        mistakes = tuple(
            Mistake(
                Slip(m["kind"]),
                tuple(map(Part.from_record, m["answer"])),
                m["feedback"],
                m.get("is_possible", True),
            )
            for m in record["mistakes"]
        )
        return cls(tuple(record["hints"]), record["solution"], mistakes)
