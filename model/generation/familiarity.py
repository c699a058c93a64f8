"""Refuses a draft that puts together what no problem in the corpus does.

The grammar accepts far more than a teacher would write: it can solve "Nimal ate 5 bricks at the
library". So each pair of neighbouring words, each pair of words that carry the story, and the run
of tenses must be known from somewhere in the corpus. The whole may still be new.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, groupby, pairwise

import regex

from model.corpus import corpus_of
from model.generation.drafts import SLOT, Draft, with_slots
from model.language.lexicon import NAME, lexicon_of
from model.language.scanner import STOPS
from model.syllabus import Level

_TOKEN = regex.compile(rf"{SLOT.pattern}|[\p{{L}}\p{{M}}\u200d]+|\S")
_TENSES = {"s": "present", "present": "present", "past": "past", "future": "future"}
_STORY_CATEGORIES = frozenset({"noun", "mass", "verb", "adjective"})

COMMON_IN_CLASSES = 14
"""A word that the corpus uses with this many classes of thing, such as "buy", goes with any."""


@dataclass(frozen=True)
class _Sense:
    """What the lexicon says of a spelling."""

    shape: str
    """The spelling, except that "he" and "she" are one."""
    lemma: str | None = None
    """Only for a word that carries the story."""
    is_noun: bool = False
    tense: str | None = None


@dataclass(frozen=True)
class _Profile:
    shapes: tuple[str, ...]
    classes: frozenset[str]
    nouns: frozenset[str]
    others: frozenset[str]
    tenses: tuple[str, ...]


class Familiarity:
    def __init__(self, drafts: Iterable[Draft]) -> None:
        profiles = [(draft, _profile(draft)) for draft in drafts]
        partners: dict[str, set[str]] = defaultdict(set)
        for _, profile in profiles:
            for lemma in profile.nouns | profile.others:
                partners[lemma] |= profile.classes
        counts = Counter({lemma: len(classes) for lemma, classes in partners.items()})
        self._common = {lemma for lemma, count in counts.items() if count >= COMMON_IN_CLASSES}
        self._known = {trait for pair in profiles for trait in self._traits(*pair)}

    def oddity(self, draft: Draft) -> str | None:
        """The first thing about the draft that the corpus never has, if there is one."""
        strange = (t for t in self._traits(draft, _profile(draft)) if t not in self._known)
        return next((" ".join(trait) for trait in strange), None)

    def _traits(self, draft: Draft, profile: _Profile) -> Iterator[tuple[str, ...]]:
        topic = draft.kind.topic
        yield "equations", topic, draft.kind.difficulty, draft.equations
        yield from (("neighbours", *pair) for pair in pairwise(profile.shapes))
        yield from (("topic", topic, shape) for shape in profile.shapes if "{" not in shape)
        yield "tenses", topic, *profile.tenses
        subjects = sorted(profile.classes | (profile.nouns - self._common))
        yield from (("together", *pair) for pair in combinations(subjects, 2))
        for other in profile.others - self._common:
            yield from (("together", other, subject) for subject in subjects)


def _profile(draft: Draft) -> _Profile:
    lang = draft.kind.lang
    senses = [_Sense(".")]
    for token in _TOKEN.finditer(draft.text):
        if key := token["key"]:
            stem = key.rstrip("0123456789") if key in draft.classes else "number"
            senses.append(_Sense(f"{{{stem} {token['form']}}}"))
        else:
            senses.append(_sense(token[0].lower(), lang))
    marks = (sense.tense or sense.shape for sense in senses if sense.tense or sense.shape in STOPS)
    tenses = (mark for mark in marks if mark not in STOPS)
    return _Profile(
        shapes=tuple(sense.shape for sense in senses),
        classes=frozenset(f"<{c}>" for key, c in draft.classes.items() if not key.startswith(NAME)),
        nouns=frozenset(sense.lemma for sense in senses if sense.lemma and sense.is_noun),
        others=frozenset(sense.lemma for sense in senses if sense.lemma and not sense.is_noun),
        tenses=tuple(tense for tense, _ in groupby(tenses)),
    )


@cache
def _sense(spelling: str, lang: str) -> _Sense:
    entries = lexicon_of(lang).spellings.get(spelling, {})
    shape = lexicon_of(lang).settings["alike"].get(spelling, spelling)
    story = sorted(
        (e for e in entries if e.category in _STORY_CATEGORIES), key=lambda e: e.category
    )
    is_noun = any(entry.category in ("noun", "mass") for entry in story)
    tags = {tag for entry, forms in entries.items() for tag in (*forms, *entry.tags)}
    tense = None if is_noun else next((_TENSES[tag] for tag in _TENSES if tag in tags), None)
    return _Sense(shape, story[0].lemma if story else None, is_noun, tense)


@cache
def familiarity_of(lang: str, level: Level) -> Familiarity:
    return Familiarity(map(with_slots, corpus_of(lang, level)))
