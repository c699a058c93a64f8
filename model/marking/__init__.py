"""Marks a student's reply against a key."""

import re
from fractions import Fraction

from model.marking.verdict import CORRECT, WRONG, Mark, Need, Verdict, unreadable
from model.problem import Answer

__all__ = ["Mark", "Need", "Verdict", "mark"]


def mark(reply: str, answer: Answer, lang: str) -> Mark:
    given = re.findall(r"-?\d{1,15}(?:\.\d{1,15}|/[1-9]\d{0,15})?", reply)
    if not given:
        return unreadable(Need.NUMBER)
    if len(given) != len(answer):
        return unreadable(Need.ONE_ANSWER if len(given) > len(answer) else Need.OTHER_NUMBERS)
    return CORRECT if list(map(Fraction, given)) == [part.value for part in answer] else WRONG
