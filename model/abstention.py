"""Why a text gets no answer."""

from enum import StrEnum


class Reason(StrEnum):
    """In order of how far the reader got, so that the most telling one can be reported."""

    TOO_BIG = "it is too long or too complex"
    UNREAD = "it has wording that the grammar does not cover"
    SENSELESS = "its parts do not fit together"
    UNITS = "its units do not fit together"
    UNDETERMINED = "it does not give enough to fix the answer"
    IMPOSSIBLE = "no answer fits it"
    AMBIGUOUS = "it has more than one meaning or answer"
    FAULT = "the reader has a fault"


class Abstention(Exception):
    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.reason}: {self.detail}" if self.detail else self.reason


def senseless(detail: str) -> Abstention:
    """Discards one parse or reading. Its rivals may still give an answer."""
    return Abstention(Reason.SENSELESS, detail)


def ambiguous(detail: str) -> Abstention:
    """Refuses the whole text, whatever its other readings give."""
    return Abstention(Reason.AMBIGUOUS, detail)
