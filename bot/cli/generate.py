"""Print distinct checked problems, with their answers."""

import argparse
import json
from itertools import islice

from bot.cli.choosing import add_choices, chosen_kinds, chosen_seed, fresh_problems
from model.amounts import write_answer
from model.errors import GanithaError
from model.worksheet.words import words_of

MOST_PROBLEMS = 1_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    add_choices(parser)
    parser.add_argument("--json", action="store_true", help="print JSON Lines")


def run(args: argparse.Namespace) -> None:
    if not 1 <= args.n <= MOST_PROBLEMS:
        raise GanithaError(f"-n must be from 1 to {MOST_PROBLEMS:,}")
    problems = fresh_problems(chosen_kinds(args), chosen_seed(args), args.checkpoint, args.n)
    for number, problem in enumerate(islice(problems, args.n), 1):
        if args.json:
            print(json.dumps(problem.record(), ensure_ascii=False))
        else:
            answer = write_answer(problem.answer, words_of(args.lang))
            print(f"{number}. {problem.text}\n   Answer: {answer}\n")
