"""Print distinct checked problems, with their answers."""

import argparse
import json
import random
from itertools import islice
from pathlib import Path

from bot.cli.solve import describe
from model.errors import GanithaError
from model.folders import languages
from model.syllabus import TOPICS, Difficulty, Level, kinds

MOST_PROBLEMS = 1_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", choices=languages(), default="en", help="default: en")
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=[level.value for level in Level],
        help="default: the topic's level, or else elementary",
    )
    parser.add_argument(
        "--difficulty",
        type=str.lower,
        choices=[difficulty.value for difficulty in Difficulty],
        help="default: an even mix",
    )
    parser.add_argument("--topic", type=str.lower, metavar="T", help="default: an even mix")
    parser.add_argument("-n", type=int, default=10, help="how many problems (default: 10)")
    parser.add_argument(
        "--seed", type=int, metavar="S", help="the same seed gives the same problems"
    )
    parser.add_argument(
        "--checkpoint", type=Path, metavar="PATH", help="default: the shipped model"
    )
    parser.add_argument("--json", action="store_true", help="print JSON Lines")


def run(args: argparse.Namespace) -> None:
    if not 1 <= args.n <= MOST_PROBLEMS:
        raise GanithaError(f"-n must be from 1 to {MOST_PROBLEMS:,}")
    levels = [Level(args.level)] if args.level else list(Level)
    level = next((each for each in levels if args.topic in (None, *TOPICS[each])), None)
    if level is None:
        known = ", ".join(topic for each in levels for topic in TOPICS[each])
        raise GanithaError(f"there is no topic {args.topic!r}: choose from {known}")

    from model.generation.drafting import Drafter
    from model.generation.supply import Supply

    wanted = kinds(args.lang, level, args.topic, args.difficulty and Difficulty(args.difficulty))
    seed = random.getrandbits(32) if args.seed is None else args.seed
    supply = Supply(Drafter(args.lang, level, args.checkpoint).draft, wanted, seed)
    for number, checked in enumerate(islice(supply, args.n), 1):
        problem = checked.problem
        if args.json:
            print(json.dumps(problem.record(), ensure_ascii=False))
        else:
            print(f"{number}. {problem.text}\n   Answer: {describe(problem.answer)}\n")
