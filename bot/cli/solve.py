"""Read a problem, and give its equations and answer or the reason for abstaining."""

import argparse
from functools import partial

from bot.cli.lines import Record, Result, add_arguments, answer_each, text_field
from model.abstention import Abstention
from model.folders import languages
from model.numerals import show
from model.problem import Answer
from model.reading.reader import read

_NO_ANSWER: Record = {"answer": None, "equations": []}


def configure(parser: argparse.ArgumentParser) -> None:
    add_arguments(parser, "a word problem")
    parser.add_argument("--lang", choices=languages(), default="en", help="default: en")


def run(args: argparse.Namespace) -> None:
    failure = {**_NO_ANSWER, "reason": "the line holds no problem"}
    answer_each(args, partial(_solve, lang=args.lang), failure=failure)


def describe(answer: Answer) -> str:
    parts = ((part.label and f"{part.label}:", show(part.value), part.unit) for part in answer)
    return ", ".join(" ".join(filter(None, pieces)) for pieces in parts)


def _solve(request: Record, lang: str) -> Result:
    try:
        reading = read(text_field(request, "text"), text_field(request, "lang", lang))
    except Abstention as abstention:
        return Result({**_NO_ANSWER, "reason": str(abstention)}, f"no answer, because {abstention}")
    answer, equations = [part.record() for part in reading.answer], reading.equations
    return Result(
        {"answer": answer, "equations": equations, "reason": None},
        f"{'; '.join(equations)}  ->  {describe(reading.answer)}",
    )
