"""Marks a student's reply against a key.

A reply goes through `spelling`, `compounds`, `tokens`, `numbers`, `readings`, `working`, `claims`,
`compare` and `judge`, in that order. `marker` runs them.
"""

from model.marking.marker import mark
from model.marking.verdict import Mark, Need, Verdict

__all__ = ["Mark", "Need", "Verdict", "mark"]
