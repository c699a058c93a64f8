"""Choosing a worksheet's problems, and the typesetting that the worker does for the chat."""

from collections.abc import Sequence
from pathlib import Path

from bot.store.problems import POOL_SIZE
from bot.store.sheets import SheetOrder
from bot.store.transaction import Transaction
from model.problem import Problem

PICTURE_PPI = 216
"""It makes the picture 1,080 pixels wide, as phones are."""


async def supply_for(tx: Transaction, order: SheetOrder) -> list[Problem]:
    """The best first. Topics take turns, with one problem for each version at a turn."""
    shelves = [_new_wordings_first(await tx.problems.pooled(kind)) for kind in order.kinds]
    # A code is as good as a random number, and it changes as problems are used.
    shelves.sort(key=lambda shelf: shelf[0].id if shelf else "")
    return [
        problem
        for start in range(0, POOL_SIZE, order.versions)
        for shelf in shelves
        for problem in shelf[start : start + order.versions]
    ]


def deal(problems: Sequence[Problem], order: SheetOrder) -> list[list[Problem]]:
    """Versions that have the same topics in the same places."""
    by_topic = sorted(problems, key=lambda each: order.kinds.index(each.kind))
    return [by_topic[start :: order.versions] for start in range(order.versions)]


def print_worksheet(versions: Sequence[Sequence[Problem]], title: str) -> bytes:
    from model.worksheet.paper import worksheet_pdf

    return worksheet_pdf(versions, title)


def print_picture(template: Path, data: object, lang: str) -> bytes:
    from model.typesetting import typeset

    return typeset(template, data, lang, format="png", ppi=PICTURE_PPI)


def _new_wordings_first(problems: Sequence[Problem]) -> list[Problem]:
    firsts = {each.wording: each for each in reversed(problems)}
    return sorted(problems, key=lambda each: firsts[each.wording] is not each)
