"""From a problem's text to its hints, worked solution and likely mistakes."""

from model.abstention import Abstention, Reason
from model.language.scanner import normalise
from model.reading.reader import Reading, read
from model.syllabus import Level
from model.teaching.guide import Guide
from model.teaching.hints import hints_of
from model.teaching.mistakes import mistakes_of
from model.teaching.planning import plan_of
from model.teaching.solution import solution_of
from model.teaching.styles import STYLES
from model.teaching.styles.style import Style
from model.teaching.words import Words


def guide_of(text: str, lang: str, level: Level | None = None) -> Guide:
    """At the elementary level there is no algebra. Raises Abstention."""
    return guide_from(read(text, lang), text, lang, level)


def guide_from(reading: Reading, text: str, lang: str, level: Level | None = None) -> Guide:
    """For a text that has been read already. Raises Abstention."""
    try:
        words = Words(normalise(text), lang, reading.parse.facts)
        plan = plan_of(STYLES.get(reading.parse.genre, Style)(reading, words, level))
        return Guide(hints_of(plan), solution_of(plan), mistakes_of(plan))
    except Abstention:
        raise
    except Exception as error:
        # A slip in one style must cost one guide, and not the problem or its batch.
        raise Abstention(Reason.FAULT, type(error).__name__) from error
