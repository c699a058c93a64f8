"""Repeat the paper's comparison of generators on any corpus files."""

import argparse
import json
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path

from model.errors import GanithaError
from model.folders import languages

MOST_SAMPLES = 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "corpora",
        nargs="+",
        metavar="LANG=FILE",
        help="a language, and a file of its problems",
    )
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("experiment"),
        metavar="FOLDER",
        help="for the checkpoints, scores.jsonl and plot.png (default: experiment)",
    )
    parser.add_argument("-n", type=int, default=1000, help="samples to score (default: 1000)")
    parser.add_argument("--epochs", type=int, metavar="N", help="default: by the file's size")


def run(args: argparse.Namespace) -> None:
    if not 2 <= args.n <= MOST_SAMPLES:
        raise GanithaError(f"-n must be from 2 to {MOST_SAMPLES:,}")
    corpora = dict(map(_language_and_file, args.corpora))
    if len(corpora) < len(args.corpora):
        raise GanithaError("give one file for each language")
    if not find_spec("matplotlib"):
        raise GanithaError("the plot needs matplotlib: pip install matplotlib")
    try:
        args.out.mkdir(parents=True, exist_ok=True)
        scores = (args.out / "scores.jsonl").open("w", encoding="utf-8")
    except OSError as error:
        raise GanithaError(f"cannot write in {args.out}: {error.strerror}") from error

    from model.experiment.comparison import Comparison
    from model.experiment.report import draw_plot, table

    results = []
    with scores:
        for lang, corpus in corpora.items():
            for result in Comparison(lang, corpus, args.out, args.epochs).results(args.n):
                print(json.dumps(asdict(result)), file=scores, flush=True)
                results.append(result)
    draw_plot(results, args.out / "plot.png")
    print(table(results))


def _language_and_file(argument: str) -> tuple[str, Path]:
    lang, _, name = argument.partition("=")
    if lang not in languages() or not name:
        raise GanithaError(f"write {argument!r} as LANG=FILE, with one of {', '.join(languages())}")
    if not Path(name).exists():
        raise GanithaError(f"there is no file {name}")
    return lang, Path(name)
