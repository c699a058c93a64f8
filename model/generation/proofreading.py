"""Tells whether a corpus line is fit to learn from."""

from collections.abc import Iterator
from random import Random

from model.abstention import Abstention, Reason
from model.corpus import Example
from model.generation.drafts import draft_of
from model.generation.filling import fill
from model.generation.witnesses import Rejection, examine

REFILLS = 12


def proofread(example: Example) -> Example:
    """The same wording, refilled. Raises Rejection unless both the line and a refill pass."""
    try:
        examine(example)
    except Abstention as abstention:
        raise Rejection(str(abstention)) from abstention
    complaint = "no other numbers of about these sizes give a tidy answer"
    for refilled in _refills(example):
        try:
            examine(refilled)
        except (Abstention, Rejection) as error:
            complaint = f'refilled as "{refilled.text}", {error}'
            if not _might_pass_next_time(error):
                break
        else:
            return refilled
    raise Rejection(complaint)


def _refills(example: Example) -> Iterator[Example]:
    draft, random = draft_of(example), Random(example.text)
    for _ in range(REFILLS):
        if refilled := fill(draft, random):
            yield refilled


def _might_pass_next_time(error: Abstention | Rejection) -> bool:
    if isinstance(error, Rejection):
        return error.numbers_at_fault
    return error.reason in (Reason.IMPOSSIBLE, Reason.AMBIGUOUS)
