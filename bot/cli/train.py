"""Train a model on a text file with one problem a line."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from model.errors import GanithaError
from model.folders import languages
from model.network.holdout import hold_out
from model.network.settings import Settings, plain_settings
from model.syllabus import Level


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", choices=languages(), default="en", help="default: en")
    parser.add_argument("--level", choices=[level.value for level in Level], required=True)
    parser.add_argument(
        "--corpus", type=Path, metavar="FILE", required=True, help="one problem a line"
    )
    parser.add_argument("--arch", choices=["char"], default="char", help="default: char")
    parser.add_argument(
        "--epochs", type=int, metavar="N", help="passes over the corpus (default: by its size)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    parser.add_argument(
        "--out", type=Path, metavar="PATH", help="default: trained-LANG-LEVEL.safetensors"
    )


def run(args: argparse.Namespace) -> None:
    training, validation, settings = _plain_file(args.corpus, args.lang, args.seed)
    if args.epochs is not None:
        settings = replace(settings, epochs=args.epochs)

    from model.network.checkpoint import check_writable
    from model.network.training import train

    out = args.out or Path(f"trained-{args.lang}-{args.level}.safetensors")
    check_writable(out)
    if out.exists() and out.samefile(args.corpus):
        raise GanithaError(f"{out} is the corpus itself: choose another --out")

    _report(
        f"Read {len(training) + len(validation):,} problems:"
        f" {len(training):,} to train on and {len(validation):,} to validate on."
    )
    notes = {"lang": args.lang, "level": args.level}
    checkpoint = train(training, validation, settings, notes=notes)
    checkpoint.save(out)
    _report(
        f"Wrote {out}, from epoch {checkpoint.epoch}"
        f" (validation loss {checkpoint.validation_loss:.3f})."
    )


def _plain_file(path: Path, lang: str, seed: int) -> tuple[list[str], list[str], Settings]:
    """Lines to train on, lines to validate on, and settings that suit them."""
    from model.textfile import read_lines
    from model.wording import wording_of

    lines = read_lines(path)
    training, validation = hold_out(lines, lambda line: wording_of(line, lang), seed=seed)
    return training, validation, plain_settings(training, seed=seed)


def _report(message: str) -> None:
    print(message, file=sys.stderr)
