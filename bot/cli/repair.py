"""Mend an English problem's constraints, and say what was changed."""

import argparse

from bot.cli.lines import Record, Result, add_arguments, answer_each, text_field
from model.abstention import Abstention

_BEYOND_REPAIR: Record = {"text": None, "changes": []}


def configure(parser: argparse.ArgumentParser) -> None:
    add_arguments(parser, "a word problem")


def run(args: argparse.Namespace) -> None:
    answer_each(args, _repair, failure=_BEYOND_REPAIR)


def _repair(request: Record) -> Result:
    from model.repair.repairer import repair

    try:
        repaired = repair(text_field(request, "text"), "en")
    except Abstention as abstention:
        record = {**_BEYOND_REPAIR, "reason": str(abstention)}
        return Result(record, f"[beyond repair, because {abstention}]")
    record = {"text": repaired.text, "changes": repaired.changes}
    changes = f"  [{'; '.join(repaired.changes)}]" if repaired.changes else ""
    return Result(record, repaired.text + changes)
