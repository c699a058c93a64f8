"""Train a model on our corpus, or on a text file with one problem a line."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from model.errors import GanithaError
from model.folders import languages
from model.network.holdout import hold_out
from model.network.settings import Architecture, Settings, plain_settings
from model.syllabus import Level


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", choices=languages(), default="en", help="default: en")
    parser.add_argument("--level", choices=[level.value for level in Level], required=True)
    parser.add_argument(
        "--corpus", type=Path, metavar="FILE", help="one problem a line (default: our corpus)"
    )
    parser.add_argument(
        "--arch",
        choices=[each.value for each in Architecture],
        default="char",
        help="default: char",
    )
    parser.add_argument(
        "--dropconnect", type=float, metavar="P", help="the share of recurrent weights to drop"
    )
    parser.add_argument(
        "--epochs", type=int, metavar="N", help="passes over the corpus (default: by its size)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    parser.add_argument(
        "--out", type=Path, metavar="PATH", help="default: trained-LANG-LEVEL.safetensors"
    )


def run(args: argparse.Namespace) -> None:
    from model.experiment.architectures import train_plain
    from model.network.checkpoint import check_writable
    from model.network.training import train

    out = args.out or Path(f"trained-{args.lang}-{args.level}.safetensors")
    check_writable(out)
    if args.corpus and args.corpus.exists() and out.exists() and out.samefile(args.corpus):
        raise GanithaError(f"{out} is the corpus itself: choose another --out")
    given = {"seed": args.seed, "epochs": args.epochs, "dropconnect": args.dropconnect}
    chosen = {name: value for name, value in given.items() if value is not None}
    # Made now, so that a bad option is refused before any work is done.
    settings = Settings(**chosen)
    notes = {"lang": args.lang, "level": args.level}
    architecture, level = Architecture(args.arch), Level(args.level)
    if args.corpus or architecture is not Architecture.CHAR:
        training, validation = _plain_lines(args.corpus, args.lang, level, args.seed)
        settings = replace(plain_settings(training, seed=args.seed), **chosen)
        checkpoint = train_plain(architecture, training, validation, settings, notes)
    else:
        training, validation = _our_corpus(args.lang, level, args.seed, notes)
        checkpoint = train(training, validation, settings, notes=notes)
    checkpoint.save(out)
    _report(
        f"Wrote {out}, from epoch {checkpoint.epoch}"
        f" (validation loss {checkpoint.validation_loss:.3f})."
    )


def _plain_lines(
    path: Path | None, lang: str, level: Level, seed: int
) -> tuple[list[str], list[str]]:
    from model.corpus import texts_of
    from model.wording import wording_of

    lines = texts_of(path, lang, level)
    training, validation = hold_out(lines, lambda line: wording_of(line, lang), seed=seed)
    _report(f"Read {len(lines):,} problems: {_shares(training, validation)}.")
    return training, validation


def _our_corpus(
    lang: str, level: Level, seed: int, notes: dict[str, str]
) -> tuple[list[str], list[str]]:
    """Adds to `notes` what is needed to read the model's lines."""
    from model.corpus import corpus_hash, corpus_of
    from model.generation.curriculum import curriculum, prepared

    examples = corpus_of(lang, level)
    _report(f"Read {len(examples):,} problems. Recombining them takes a few minutes.")
    training, validation, own_notes = prepared(curriculum(examples, seed), seed)
    notes.update(own_notes, examples=corpus_hash(examples))
    _report(f"With their recombinations, there are {_shares(training, validation)}.")
    return training, validation


def _shares(training: list[str], validation: list[str]) -> str:
    return f"{len(training):,} to train on and {len(validation):,} to validate on"


def _report(message: str) -> None:
    print(message, file=sys.stderr)
