"""Read a problem, and give its equations and answer or the reason for abstaining."""

import argparse
from functools import partial

from bot.cli.lines import Record, Result, add_arguments, answer_each, text_field
from model.abstention import Abstention
from model.amounts import write_answer
from model.folders import languages
from model.reading.reader import read
from model.worksheet.words import words_of

_NO_ANSWER: Record = {"answer": None, "equations": []}


def configure(parser: argparse.ArgumentParser) -> None:
    add_arguments(parser, "a word problem")
    parser.add_argument("--lang", choices=languages(), default="en", help="default: en")


def run(args: argparse.Namespace) -> None:
    failure = {**_NO_ANSWER, "reason": "the line holds no problem"}
    answer_each(args, partial(_solve, lang=args.lang), failure=failure)


def _solve(request: Record, lang: str) -> Result:
    lang = text_field(request, "lang", lang)
    try:
        reading = read(text_field(request, "text"), lang)
    except Abstention as abstention:
        return Result({**_NO_ANSWER, "reason": str(abstention)}, f"no answer, because {abstention}")
    answer, equations = [part.record() for part in reading.answer], reading.equations
    return Result(
        {"answer": answer, "equations": equations, "reason": None},
        f"{'; '.join(equations)}  ->  {write_answer(reading.answer, words_of(lang))}",
    )
