"""What the reader makes of a tutor's text. It runs in the worker, which alone loads the reader."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from bot.store.proposals import Proposal, Version
from model.abstention import Abstention
from model.folders import repairable_languages
from model.problem import Problem

if TYPE_CHECKING:
    from model.reading.reader import Reading


def appraise(texts: Sequence[tuple[str, str]]) -> list[Proposal]:
    """Each text comes with its language."""
    return [_appraise(text, lang) for text, lang in texts]


def _appraise(text: str, lang: str) -> Proposal:
    from model.reading.reader import read
    from model.repair.repairer import repair

    reading = mended = None
    with suppress(Abstention):
        reading = read(text, lang)
    with suppress(Abstention):
        if lang in repairable_languages() and (repaired := repair(text, lang)).changes:
            mended = _version(repaired.text, lang, repaired.reading)
    return Proposal(_version(text, lang, reading), mended)


def _version(text: str, lang: str, reading: "Reading | None") -> Version:
    from model.filing import likely_kind
    from model.teaching.explain import guide_of
    from model.wording import wording_of

    equations, answer = (reading.equations, reading.answer) if reading else ((), ())
    kind = likely_kind(text, equations, lang)
    guide = None
    with suppress(Abstention):
        guide = guide_of(text, lang, kind.level) if reading else None
    return Version(Problem(kind, text, wording_of(text, lang), equations, answer), guide)
