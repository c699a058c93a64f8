"""Print the stored answers or flags as CSV, or the problems that tutors added or fixed."""

import argparse
import asyncio
import csv
import sys
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing

from bot.cells import as_text
from bot.settings import database_path
from model.errors import GanithaError
from model.folders import languages
from model.syllabus import Level

Rows = AsyncGenerator[Sequence[object]]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("what", choices=("answers", "flags", "corpus"), help="what to print")
    parser.add_argument("--lang", choices=languages(), help="only this language's problems")
    parser.add_argument("--level", choices=list(map(str, Level)), help="only this level's")
    parser.add_argument(
        "--annotated",
        action="store_true",
        help="with corpus: lines for data/LANG/corpus/, not plain ones for train --corpus",
    )
    parser.epilog = "It reads the file in GANITHA_DB, and is safe to run while the bot is running."


def run(args: argparse.Namespace) -> None:
    if args.annotated and args.what != "corpus":
        raise GanithaError("--annotated is only for export corpus")
    asyncio.run(_export(args))


async def _export(args: argparse.Namespace) -> None:
    from bot.store.reports import read_report

    async with aclosing(read_report(database_path(), args.what, args.lang, args.level)) as rows:
        await (_print_corpus(rows, args.annotated) if args.what == "corpus" else _print_csv(rows))


async def _print_csv(rows: Rows) -> None:
    writer = csv.writer(sys.stdout)
    async for row in rows:
        writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in row)


async def _print_corpus(rows: Rows, annotated: bool) -> None:
    """A corpus line needs equations, and a problem keyed only by a tutor has none."""
    await anext(rows)
    async for topic, difficulty, text, equations in rows:
        if not annotated:
            print(text)
        elif equations:
            print(topic, difficulty, text, equations, sep=" | ")
