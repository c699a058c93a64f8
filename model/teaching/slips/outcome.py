"""What one slip leads to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from model.teaching.figures import Figure
from model.teaching.guide import Slip
from model.teaching.planning import Plan, key_value


@dataclass(frozen=True)
class Outcome:
    slip: Slip
    values: Sequence[Fraction]
    """One for each part of the key, or none if the slip leads nowhere."""
    feedback: str


def outcome(plan: Plan, slip: Slip, changes: Mapping[Figure, Fraction], *feedback: str) -> Outcome:
    """Some figures come out wrong, and the rest of the working is right."""
    try:
        values = [key_value(answer, answer.value_if(changes)) for answer in plan.answers]
    except ArithmeticError:
        values = []
    return Outcome(slip, values, "\n".join(filter(None, feedback)))
