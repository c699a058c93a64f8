"""Score the shipped models, or one checkpoint: BLEU, yield, novelty and variety."""

import argparse
import json
from collections.abc import Mapping
from pathlib import Path

from model.errors import GanithaError
from model.folders import languages, shipped_checkpoint
from model.syllabus import Level

MOST_SAMPLES = 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", choices=languages(), default="en", help="default: en")
    parser.add_argument("--level", choices=[level.value for level in Level], help="default: both")
    parser.add_argument("--checkpoint", type=Path, metavar="PATH", help="default: the shipped ones")
    parser.add_argument(
        "--corpus", type=Path, metavar="FILE", help="the plain file that the checkpoint learnt from"
    )
    parser.add_argument("-n", type=int, default=1000, help="how many problems (default: 1000)")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    parser.add_argument("--temperature", type=float, metavar="T", help="default: as when serving")
    parser.add_argument(
        "--shuffled", action="store_true", help="score shuffled corpus clauses in the LSTM's place"
    )
    parser.add_argument(
        "--save", type=Path, metavar="FILE", help="write what was scored, as JSON Lines"
    )
    parser.add_argument(
        "--solved", type=Path, metavar="FILE", help="score the reader on solved problems instead"
    )
    parser.add_argument("--json", action="store_true", help="print JSON Lines")


def run(args: argparse.Namespace) -> None:
    if not 1 <= args.n <= MOST_SAMPLES:
        raise GanithaError(f"-n must be from 1 to {MOST_SAMPLES:,}")
    if args.solved:
        from model.evaluation.coverage import score_reader

        _print("file", args.solved.name, score_reader(args.solved, args.lang), args.json)
        return

    from model.evaluation.trial import Trial

    trial = Trial(args.n, args.seed, args.temperature, args.corpus, args.shuffled)
    levels = [args.level] if args.level else list(Level)
    paths = (
        [args.checkpoint] if args.checkpoint else [shipped_checkpoint(args.lang, v) for v in levels]
    )
    records = []
    for path in paths:
        scores, scored = trial.run(path)
        records += scored
        _print("checkpoint", path.name, scores, args.json)
    if args.save:
        lines = (json.dumps(record, ensure_ascii=False) + "\n" for record in records)
        try:
            args.save.write_text("".join(lines), "utf-8")
        except OSError as error:
            raise GanithaError(f"cannot write {args.save}: {error.strerror}") from error


def _print(key: str, title: str, scores: Mapping[str, float | str | None], as_json: bool) -> None:
    if as_json:
        print(json.dumps({key: title, **scores}), flush=True)
    else:
        rows = (f"  {name:<21}{_shown(value)}" for name, value in scores.items())
        print(title, *rows, sep="\n", flush=True)


def _shown(value: float | str | None) -> str:
    if value is None:
        return "not measured"
    return f"{value:.3f}" if isinstance(value, float) else str(value)
