"""What the reader makes of a tutor's text. It runs in the worker, which alone loads the reader."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from bot.store.proposals import Proposal, Version
from model.abstention import Abstention
from model.folders import repairable_languages
from model.problem import Problem
from model.syllabus import Level

if TYPE_CHECKING:
    from model.filing import Shelves
    from model.reading.reader import Reading


def appraise(texts: Sequence[tuple[str, str]], taught: Level | None = None) -> list[Proposal]:
    """Each text comes with its language. `taught` is the level of all the tutor's classes."""
    return [_appraise(text, lang, taught) for text, lang in texts]


def _appraise(text: str, lang: str, taught: Level | None) -> Proposal:
    from model.reading.reader import read
    from model.repair.repairer import repair

    reading = mended = None
    with suppress(Abstention):
        reading = read(text, lang)
    with suppress(Abstention):
        if lang in repairable_languages() and (repaired := repair(text, lang)).changes:
            mended = _version(repaired.text, lang, repaired.reading, taught)
    return Proposal(_version(text, lang, reading, taught), mended)


def _version(text: str, lang: str, reading: "Reading | None", taught: Level | None) -> Version:
    from model.filing import likely_kind
    from model.teaching.explain import guide_of
    from model.wording import wording_of

    equations, answer = (reading.equations, reading.answer) if reading else ((), ())
    if taught and not reading:
        # It will go only to the tutor's classes, who would never meet it at another level.
        kind = _shelves(lang, taught).likely_kind(text, "")
    else:
        kind = likely_kind(text, equations, lang)
    guide = None
    with suppress(Abstention):
        guide = guide_of(text, lang, kind.level) if reading else None
    return Version(Problem(kind, text, wording_of(text, lang), equations, answer), guide)


@cache
def _shelves(lang: str, level: Level) -> "Shelves":
    from model.corpus import corpus_of
    from model.filing import Shelves

    return Shelves(corpus_of(lang, level))
