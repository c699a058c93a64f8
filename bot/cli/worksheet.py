"""Write a worksheet: a PDF to print, or GIFT for Moodle."""

import argparse
import sys
from pathlib import Path
from random import Random

from bot.cli.choosing import add_choices, chosen_kinds, chosen_seed, fresh_problems
from model.errors import GanithaError
from model.worksheet.versions import MOST_VERSIONS, deal, plan

MOST_PROBLEMS = 500
"""In each version."""
_TO_STANDARD_OUTPUT = Path("-")


def configure(parser: argparse.ArgumentParser) -> None:
    add_choices(parser)
    parser.add_argument(
        "--versions", type=int, default=1, metavar="V", help="each has other problems (default: 1)"
    )
    parser.add_argument(
        "--format", type=str.lower, choices=["pdf", "gift"], default="pdf", help="default: pdf"
    )
    parser.add_argument("--title", help="the heading of a PDF")
    parser.add_argument(
        "--out",
        type=Path,
        metavar="PATH",
        help="- for standard output (default: a new worksheet.pdf, or standard output for GIFT)",
    )


def run(args: argparse.Namespace) -> None:
    if not 1 <= args.n <= MOST_PROBLEMS:
        raise GanithaError(f"-n must be from 1 to {MOST_PROBLEMS}")
    if not 1 <= args.versions <= MOST_VERSIONS:
        raise GanithaError(f"--versions must be from 1 to {MOST_VERSIONS}")
    out = args.out or (_TO_STANDARD_OUTPUT if args.format == "gift" else _unused_name())
    if out.is_dir() or not out.parent.is_dir():
        raise GanithaError(f"cannot write {out}: name a file in a folder that exists")
    seed = chosen_seed(args)
    planned = plan(chosen_kinds(args), args.n, Random(seed))
    problems = fresh_problems(list(dict.fromkeys(planned)), seed, args.checkpoint)
    versions = deal(planned, problems, args.versions)

    from model.worksheet.gift import worksheet_gift
    from model.worksheet.paper import worksheet_pdf

    if args.format == "gift":
        _write(worksheet_gift(versions).encode(), out)
    else:
        _write(worksheet_pdf(versions, args.title), out)


def _unused_name() -> Path:
    """An earlier worksheet may hold the only key to what was handed out."""
    path, number = Path("worksheet.pdf"), 1
    while path.exists():
        number += 1
        path = Path(f"worksheet-{number}.pdf")
    return path


def _write(document: bytes, out: Path) -> None:
    if out == _TO_STANDARD_OUTPUT:
        sys.stdout.buffer.write(document)
        return
    try:
        out.write_bytes(document)
    except OSError as error:
        raise GanithaError(f"cannot write {out}: {error.strerror}") from None
    print(f"Wrote {out}", file=sys.stderr)
