"""Refuses a draft that puts together what no problem in the corpus does.

The grammar accepts far more than a teacher would write: it can solve "Nimal ate 5 bricks at the
library". So each pair of neighbouring words, each pair of words that carry the story, each clause's
frame and the run of tenses must be known from the corpus. The whole may still be new.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, groupby, pairwise

import regex

from model.corpus import corpus_of
from model.generation.drafts import SLOT, Draft, with_slots
from model.language.lexicon import NAME, lexicon_of
from model.language.scanner import STOPS, scanner_of
from model.reading.cast import GENDERS
from model.syllabus import Level

_TENSES = {"s": "present", "present": "present", "past": "past", "future": "future"}
_STORY_CATEGORIES = frozenset({"noun", "mass", "verb", "adjective", "festival"})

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
    is_helper: bool = False
    """An auxiliary verb. With a clause's first word, these make its frame."""


@dataclass(frozen=True)
class _Profile:
    sentences: list[list[_Sense]]
    classes: frozenset[str]
    nouns: frozenset[str]
    others: frozenset[str]


class Familiarity:
    def __init__(self, drafts: Iterable[Draft]) -> None:
        profiles = [(draft, _profile(draft)) for draft in drafts]
        partners: dict[str, set[str]] = defaultdict(set)
        for _, profile in profiles:
            for lemma in profile.nouns | profile.others:
                partners[lemma] |= profile.classes
        self._common = {word for word, seen in partners.items() if len(seen) >= COMMON_IN_CLASSES}
        self._known = {trait for pair in profiles for trait in self._traits(*pair)}

    def oddity(self, draft: Draft) -> str | None:
        """The first thing about the draft that the corpus never has, if there is one."""
        strange = (t for t in self._traits(draft, _profile(draft)) if t not in self._known)
        return next((" ".join(trait) for trait in strange), None)

    def _traits(self, draft: Draft, profile: _Profile) -> Iterator[tuple[str, ...]]:
        topic, asking = draft.kind.topic, lexicon_of(draft.kind.lang).settings["asking"]
        yield "equations", topic, draft.kind.difficulty, draft.equations
        for sentence in profile.sentences:
            shapes = [sense.shape for sense in sentence]
            yield from (("neighbours", *pair) for pair in pairwise([".", *shapes]))
            yield from (("topic", topic, shape.lower()) for shape in shapes if "{" not in shape)
            yield (
                "stop",
                shapes[-1],
                *(shape.lower() for shape in shapes if shape.lower() in asking),
            )
            for is_comma, senses in groupby(sentence, lambda sense: sense.shape == ","):
                if not is_comma:
                    first, *rest = senses
                    yield (
                        "clause",
                        topic,
                        first.shape.lower(),
                        *(s.shape for s in rest if s.is_helper),
                    )
        tenses = (_runs(sense.tense for sense in sentence) for sentence in profile.sentences)
        yield "tenses", topic, *_runs("-".join(each) for each in tenses)
        subjects = sorted(profile.classes | (profile.nouns - self._common))
        yield from (("together", *pair) for pair in combinations(subjects, 2))
        for other in sorted(profile.others - self._common):
            yield from (("together", other, subject) for subject in subjects)


def _runs(items: Iterable[str | None]) -> list[str]:
    return [item for item, _ in groupby(filter(None, items))]


def _profile(draft: Draft) -> _Profile:
    sentences: list[list[_Sense]] = [[]]
    for token in _token_pattern(draft.kind.lang).finditer(draft.text):
        if key := token["key"]:
            sentences[-1].append(_Sense(f"{{{_sort(draft, key)} {token['form']}}}"))
        else:
            sentences[-1].append(_sense(token[0], draft.kind.lang))
        if token[0] in STOPS:
            sentences.append([])
    senses = [sense for sentence in sentences for sense in sentence]
    return _Profile(
        [sentence for sentence in sentences if sentence],
        classes=frozenset(f"<{c}>" for key, c in draft.classes.items() if not key.startswith(NAME)),
        nouns=frozenset(sense.lemma for sense in senses if sense.lemma and sense.is_noun),
        others=frozenset(sense.lemma for sense in senses if sense.lemma and not sense.is_noun),
    )


def _sort(draft: Draft, key: str) -> str:
    """Slots of one sort stand among the same words."""
    if key not in draft.classes:
        return "number"
    slot_class = draft.classes[key]
    members = lexicon_of(draft.kind.lang).classes.get(slot_class)
    if not members or (members[0].category == NAME and slot_class not in GENDERS):
        return slot_class
    return members[0].category


@cache
def _token_pattern(lang: str) -> regex.Pattern[str]:
    return regex.compile(f"{SLOT.pattern}|{scanner_of(lang).pattern.pattern}", regex.IGNORECASE)


@cache
def _sense(spelling: str, lang: str) -> _Sense:
    entries = lexicon_of(lang).spellings.get(spelling.lower(), {})
    shape = lexicon_of(lang).settings["alike"].get(spelling, spelling)
    story = sorted(
        (e for e in entries if e.category in _STORY_CATEGORIES), key=lambda e: e.category
    )
    is_noun = any(entry.category in ("noun", "mass") for entry in story)
    tags = {tag for entry, forms in entries.items() for tag in (*forms, *entry.tags)}
    tense = None if is_noun else next((_TENSES[tag] for tag in _TENSES if tag in tags), None)
    is_helper = any(entry.category == "auxiliary" for entry in entries)
    return _Sense(shape, story[0].lemma if story else None, is_noun, tense, is_helper)


@cache
def familiarity_of(lang: str, level: Level) -> Familiarity:
    return Familiarity(map(with_slots, corpus_of(lang, level)))
