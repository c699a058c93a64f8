"""Turns drafts into problems, or drops them. It needs no torch, so it can run in a worker process."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from model.abstention import Abstention, Reason
from model.corpus import Example
from model.generation.drafts import Draft
from model.generation.familiarity import familiarity_of
from model.generation.filling import fill
from model.generation.witnesses import Rejection, examine
from model.problem import Problem
from model.wording import wording_of

FILLINGS = 5
"""How many sets of names, things and numbers one draft is tried with."""


@dataclass(frozen=True)
class Checked:
    problem: Problem
    example: Example
    """With the draft's own equations. The problem has the reader's."""
    was_repaired: bool = False


def check_drafts(drafts: Sequence[Draft], seed: int) -> list[Problem]:
    random, problems = Random(seed), []
    for draft in drafts:
        try:
            problems.append(check(draft, random).problem)
        except Rejection:
            continue
    return problems


def check(draft: Draft, random: Random) -> Checked:
    """Raises Rejection."""
    if oddity := familiarity_of(draft.kind.lang, draft.kind.level).oddity(draft):
        raise Rejection(f"the corpus has nothing like it: {oddity}")
    return realise(draft, random)


def realise(draft: Draft, random: Random, fillings: int = FILLINGS) -> Checked:
    """Fill the draft until it is read, solved and vetted. Raises Rejection."""
    for left in reversed(range(fillings)):
        example = fill(draft, random)
        if example is None:
            raise Rejection("no numbers of about these sizes give a tidy answer")
        try:
            return _keyed(example)
        except Rejection as rejection:
            if not left or not rejection.numbers_at_fault:
                raise Rejection(f'{rejection}, in "{example.text}"') from rejection
    raise ValueError("a draft must be filled at least once")


def _keyed(example: Example) -> Checked:
    try:
        reading = examine(example)
    except Abstention as abstention:
        is_numbers = abstention.reason is Reason.IMPOSSIBLE
        raise Rejection(str(abstention), numbers_at_fault=is_numbers) from abstention
    wording = wording_of(example.text, example.kind.lang)
    problem = Problem(example.kind, example.text, wording, reading.equations, reading.answer)
    return Checked(problem, example)
