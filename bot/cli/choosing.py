"""The options that choose problems, and the problems that they give."""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

from model.errors import GanithaError
from model.folders import languages
from model.problem import Problem
from model.syllabus import TOPICS, Difficulty, Kind, Level, kinds


def add_choices(parser: argparse.ArgumentParser) -> None:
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


def chosen_kinds(args: argparse.Namespace) -> list[Kind]:
    levels = [Level(args.level)] if args.level else list(Level)
    level = next((each for each in levels if args.topic in (None, *TOPICS[each])), None)
    if level is None:
        known = ", ".join(topic for each in levels for topic in TOPICS[each])
        raise GanithaError(f"there is no topic {args.topic!r}: choose from {known}")
    return kinds(args.lang, level, args.topic, args.difficulty and Difficulty(args.difficulty))


def chosen_seed(args: argparse.Namespace) -> int:
    return random.getrandbits(32) if args.seed is None else int(args.seed)


def fresh_problems(
    wanted: list[Kind], seed: int, checkpoint: Path | None, expected: int = 0
) -> Iterator[Problem]:
    """Endless and distinct. Each round has one of each kind."""
    from model.generation.drafting import Drafter
    from model.generation.supply import Supply

    drafter = Drafter(wanted[0].lang, wanted[0].level, checkpoint)
    return (checked.problem for checked in Supply(drafter.draft, wanted, seed).problems(expected))
