"""Turns drafts into problems, or drops them. It needs no torch, so a worker process can run it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import regex

from model.abstention import Abstention, Reason
from model.corpus import Example
from model.folders import repairable_languages
from model.generation.drafts import Draft
from model.generation.familiarity import familiarity_of
from model.generation.filling import fill
from model.generation.witnesses import Rejection, examine
from model.numerals import NUMERAL
from model.problem import Problem
from model.wording import wording_of

FILLINGS = 5
"""How many sets of names, things and numbers one draft is tried with."""
_BROKEN_CONSTRAINTS = (Reason.IMPOSSIBLE, Reason.UNITS)


@dataclass(frozen=True)
class Checked:
    problem: Problem
    example: Example
    """With the draft's own equations. The problem has the reader's."""
    was_repaired: bool


def check_drafts(drafts: Sequence[Draft], seed: int) -> list[Problem]:
    random = Random(seed)
    outcomes = (try_draft(draft, random.getrandbits(32)) for draft in drafts)
    return [checked.problem for checked in outcomes if checked]


def try_draft(draft: Draft, seed: int) -> Checked | None:
    try:
        return check(draft, Random(seed))
    except Rejection:
        return None


def check(draft: Draft, random: Random) -> Checked:
    """Raises Rejection."""
    if oddity := familiarity_of(draft.kind.lang, draft.kind.level).oddity(draft):
        raise Rejection(f"the corpus has nothing like it: {oddity}")
    return realise(draft, random, FILLINGS, may_repair=draft.kind.lang in repairable_languages())


def realise(draft: Draft, random: Random, fillings: int, *, may_repair: bool = False) -> Checked:
    """Fill the draft until it is read, solved and vetted. Raises Rejection.

    Filling again is cheaper than repairing, so only the last filling is repaired.
    """
    for left in reversed(range(fillings)):
        example = fill(draft, random)
        if example is None:
            raise Rejection("no numbers of about these sizes give a tidy answer")
        try:
            return _keyed(example, may_repair=may_repair and not left)
        except Rejection as rejection:
            if not left or not rejection.numbers_at_fault:
                raise Rejection(f'{rejection}, in "{example.text}"') from rejection
    raise ValueError("a draft must be filled at least once")


def _keyed(example: Example, *, may_repair: bool) -> Checked:
    was_repaired = False
    try:
        reading = examine(example)
    except Abstention as abstention:
        if not may_repair or abstention.reason not in _BROKEN_CONSTRAINTS:
            is_numbers = abstention.reason is Reason.IMPOSSIBLE
            raise Rejection(str(abstention), numbers_at_fault=is_numbers) from abstention
        example, was_repaired = _repaired(example), True
        reading = examine(example)
    wording = wording_of(example.text, example.kind.lang)
    problem = Problem(example.kind, example.text, wording, reading.equations, reading.answer)
    return Checked(problem, example, was_repaired)


def _repaired(example: Example) -> Example:
    """The mended text, with the draft's equations following its numbers."""
    # NLTK is slow to import, and most drafts never need it.
    from model.repair.repairer import repair

    try:
        text = repair(example.text, example.kind.lang).text
    except Abstention as abstention:
        raise Rejection(str(abstention)) from abstention
    before, after = (regex.findall(NUMERAL, each.replace(",", "")) for each in (example.text, text))
    moved = dict(zip(before, after, strict=False))
    equations = " ".join(moved.get(token, token) for token in example.equations.split())
    return Example(example.kind, text, equations)
