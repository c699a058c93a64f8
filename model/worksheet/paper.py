"""A printable worksheet: each version on its own pages, and then the key on its own."""

from collections.abc import Sequence
from pathlib import Path

from model.amounts import write_answer
from model.catalogue import Catalogue
from model.problem import Problem
from model.syllabus import Difficulty, Kind, Level
from model.typesetting import typeset
from model.worksheet.versions import LETTERS
from model.worksheet.words import words_of

_TEMPLATE = Path(__file__).with_name("paper.typ")
_LINES_FOR_WORKING = {Level.ELEMENTARY: 2, Level.OL: 4}


def worksheet_pdf(versions: Sequence[Sequence[Problem]], title: str | None = None) -> bytes:
    """In the language of the first problem. Raises GanithaError if a font is missing."""
    words = words_of(versions[0][0].kind.lang)
    names = [words.say("sheet.version", letter=letter) for letter in LETTERS]
    data = {
        "title": title or words.say("sheet.title"),
        "name": words.say("sheet.name"),
        "date": words.say("sheet.date"),
        "answer": words.say("sheet.answer"),
        "key": words.say("sheet.key"),
        "versions": [
            {
                "name": names[place] if len(versions) > 1 else "",
                "problems": [_entry(problem, words) for problem in problems],
            }
            for place, problems in enumerate(versions)
        ],
    }
    return typeset(_TEMPLATE, data, words.lang)


def _entry(problem: Problem, words: Catalogue) -> dict[str, object]:
    return {
        "code": problem.id,
        "text": problem.text,
        "lines": _lines_for_working(problem.kind),
        "key": write_answer(problem.answer, words),
    }


def _lines_for_working(kind: Kind) -> int:
    return _LINES_FOR_WORKING[kind.level] + list(Difficulty).index(kind.difficulty)
