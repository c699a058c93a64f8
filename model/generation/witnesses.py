"""Keys a problem only when two witnesses agree: its text, and the equations written with it."""

from model.abstention import Abstention
from model.algebra.notation import parse_system
from model.algebra.solver import solve
from model.corpus import Example
from model.generation.vetting import faults_of_numbers, faults_of_wording
from model.numerals import show
from model.reading.reader import Reading, read


class Rejection(Exception):
    def __init__(self, reason: str, *, numbers_at_fault: bool = False) -> None:
        super().__init__(reason)
        self.numbers_at_fault = numbers_at_fault
        """Other numbers or things in the same wording might pass."""


def examine(example: Example) -> Reading:
    """Read, solve and vet. Raises Abstention if the text has no answer, or else Rejection."""
    reading = read(example.text, example.kind.lang)
    try:
        own = parse_system(example.equations)
        solution = solve(own)
    except (ValueError, Abstention) as error:
        raise Rejection(f"its equations give no answer: {error}") from error
    key, claimed = [part.value for part in reading.answer], list(solution.answers)
    if not any(part.label for part in reading.answer):
        key, claimed = sorted(key), sorted(claimed)
    if key != claimed:
        raise Rejection(
            f"its text gives {', '.join(map(show, key))} by {'; '.join(reading.equations)}, "
            f"but its equations give {', '.join(map(show, claimed))}"
        )
    for fault in faults_of_wording(example, reading):
        raise Rejection(fault)
    for fault in faults_of_numbers(example, reading, own, solution.values):
        raise Rejection(fault, numbers_at_fault=True)
    return reading
