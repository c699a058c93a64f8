"""Problems in GIFT, the plain text that Moodle imports into its question bank."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random

from model.amounts import with_unit, write_answer
from model.catalogue import Catalogue
from model.numerals import has_places, show_decimal
from model.problem import Problem
from model.teaching.options import wrong_options
from model.worksheet.words import words_of

_ESCAPES = str.maketrans({mark: f"\\{mark}" for mark in "\\~=#{}:"})
_PLACES = 6
_BLANK = "…"


def worksheet_gift(versions: Sequence[Sequence[Problem]]) -> str:
    """Each problem goes in the category of its topic and difficulty, for Moodle to draw from."""
    return "\n\n".join(_blocks([problem for problems in versions for problem in problems])) + "\n"


def _blocks(problems: Sequence[Problem]) -> Iterator[str]:
    for kind in dict.fromkeys(problem.kind for problem in problems):
        yield f"$CATEGORY: Ganitha/{kind.lang}/{kind.topic}/{kind.difficulty}"
        yield from (_question(p, words_of(kind.lang)) for p in problems if p.kind == kind)


def _question(problem: Problem, words: Catalogue) -> str:
    """Moodle marks one decimal number. Any other answer is chosen from four."""
    part, *others = problem.answer
    text = problem.text
    if others or not _is_decimal(part.value, part.unit):
        wrong = wrong_options(problem.answer, (), Random(problem.id))
        choices = [f"={_escaped(write_answer(problem.answer, words))}"]
        choices += [f"~{_escaped(write_answer(option, words))}" for option in wrong]
        Random(problem.id).shuffle(choices)
        answer = " ".join(choices)
    else:
        if part.unit:
            text += " " + words.say("gift.number", amount=with_unit(_BLANK, part.unit, words))
        answer = "#" + show_decimal(part.value, _PLACES, grouped=False).rstrip("0").rstrip(".")
    return f"::{problem.id}::[plain]{_escaped(text)} {{{answer}}}"


def _is_decimal(value: Fraction, unit: str | None) -> bool:
    """A plain number below 1 answers "What fraction ...?", and Moodle reads no fractions."""
    return has_places(value, _PLACES) and (unit is not None or not 0 < value < 1)


def _escaped(text: str) -> str:
    return " ".join(text.split()).translate(_ESCAPES)
