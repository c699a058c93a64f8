"""What marking says about a reply."""

from dataclasses import dataclass
from enum import StrEnum


class Verdict(StrEnum):
    CORRECT = "correct"
    WRONG = "wrong"
    UNREADABLE = "unreadable"


class Need(StrEnum):
    """What an unreadable reply lacks."""

    NUMBER = "number"
    """It holds no number, or not one that can be read in a single way."""
    ONE_ANSWER = "one-answer"
    """It hedges, or offers more numbers than were asked for."""
    OTHER_NUMBERS = "other-numbers"
    FINISHED_SUM = "finished-sum"
    MORE_DECIMALS = "more-decimals"
    ASKED_UNIT = "asked-unit"
    NAMES = "names"
    """It is not clear which number answers which part of the question."""
    SHORTER_REPLY = "shorter-reply"


@dataclass(frozen=True)
class Mark:
    verdict: Verdict
    need: Need | None = None
    """Set when, and only when, the reply is unreadable."""


CORRECT = Mark(Verdict.CORRECT)
WRONG = Mark(Verdict.WRONG)


def unreadable(need: Need) -> Mark:
    return Mark(Verdict.UNREADABLE, need)
