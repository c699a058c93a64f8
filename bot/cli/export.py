"""Print the stored answers or flags as CSV, oldest first."""

import argparse
import asyncio
import csv
import re
import sys
import unicodedata
from contextlib import aclosing

from bot.settings import database_path

_PLAIN_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?")
_FORMULA_STARTS = ("=", "+", "-", "@")
# Where lists are separated by semicolons or tabs, a spreadsheet starts a new cell after each.
_INNER_FORMULA = re.compile(r"""(?<=[;\t\r\n])(?=[ "]*[=+@-])""")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("what", choices=("answers", "flags"), help="what to print")
    parser.epilog = "It reads the file in GANITHA_DB, and is safe to run while the bot is running."


def run(args: argparse.Namespace) -> None:
    asyncio.run(_export(args.what))


async def _export(what: str) -> None:
    from bot.store.reports import read_report

    writer = csv.writer(sys.stdout)
    async with aclosing(read_report(database_path(), what)) as rows:
        async for row in rows:
            writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in row)


def as_text(cell: str) -> str:
    """Put an apostrophe before anything that a spreadsheet would run. A plain -7 needs none."""
    if _PLAIN_NUMBER.fullmatch(cell):
        return cell
    risky = unicodedata.normalize("NFKC", cell).lstrip().startswith(_FORMULA_STARTS)
    return ("'" if risky else "") + _INNER_FORMULA.sub("'", cell)
