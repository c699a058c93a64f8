"""Refuses a draft that puts together what no problem in the corpus does.

The grammar accepts far more than a teacher would write: it can solve "Nimal ate 5 bricks on the
library". So a draft is broken into traits, such as pairs of neighbouring words, pairs of words that
carry the story, and its run of tenses, and each trait must be known from the corpus. The whole may
still be new.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, groupby, product, repeat

from model.corpus import corpus_of
from model.generation.drafts import Draft, with_slots
from model.generation.senses import Sense, senses_of
from model.language.lexicon import NAME, lexicon_of
from model.reading.cast import GENDERS
from model.syllabus import Level

_Trait = tuple[str, ...]

COMMON_IN_CLASSES = 14
"""A word that the corpus uses with this many classes of thing, such as "buy", goes with any."""


@dataclass(frozen=True)
class _Profile:
    sentences: list[list[Sense]]
    classes: frozenset[str]
    words: frozenset[str]
    """Those that carry the story."""
    pronouns: frozenset[str]
    """Those for things: "it" and "them"."""
    sorts: frozenset[str]


class Familiarity:
    def __init__(self, drafts: Iterable[Draft]) -> None:
        profiles = [(draft, _profile(draft)) for draft in drafts]
        partners: dict[str, set[str]] = defaultdict(set)
        for _, profile in profiles:
            for lemma in profile.words:
                partners[lemma] |= profile.classes
        self._common = {word for word, seen in partners.items() if len(seen) >= COMMON_IN_CLASSES}
        self._known = {trait for pair in profiles for trait in self._traits(*pair)}

    def oddity(self, draft: Draft) -> str | None:
        """The first thing about the draft that the corpus never has, if there is one."""
        strange = (t for t in self._traits(draft, _profile(draft)) if t not in self._known)
        return next((" ".join(trait) for trait in strange), None)

    def _traits(self, draft: Draft, profile: _Profile) -> Iterator[_Trait]:
        topic, settings = draft.kind.topic, lexicon_of(draft.kind.lang).settings
        yield "equations", topic, draft.kind.difficulty, draft.equations
        for sentence in profile.sentences:
            shapes = [sense.shape for sense in sentence]
            parts = [sense.part for sense in sentence]
            yield from zip(repeat("neighbours"), [".", *(sense.lead for sense in sentence)], shapes)
            yield from zip(repeat("run"), [".", *parts], parts, parts[1:])
            yield "opening", parts[0], "," * ("," in shapes), shapes[-1]
            yield from (("topic", topic, shape.lower()) for shape in shapes if "{" not in shape)
            asking = [at for at, shape in enumerate(shapes) if shape.lower() in settings["asking"]]
            yield "stop", shapes[-1], *(shapes[at] + "," * (shapes[at - 1] == ",") for at in asking)
            for is_link, clause in groupby(
                sentence, lambda sense: sense.shape in settings["links"]
            ):
                if not is_link:
                    yield from _clause_traits(list(clause), topic)
        tenses = (_runs(sense.tense for sense in sentence) for sentence in profile.sentences)
        yield "tenses", topic, *_runs("-".join(each) for each in tenses)
        words = sorted(profile.classes | (profile.words - self._common))
        yield from (("together", *pair) for pair in combinations(words, 2))
        genders = GENDERS.intersection(draft.classes.values())
        yield from (("owner", *pair) for pair in product(sorted(genders), sorted(profile.classes)))
        yield from (("refers", *pair) for pair in product(profile.pronouns, profile.sorts))


def _clause_traits(clause: list[Sense], topic: str) -> Iterator[_Trait]:
    first, *rest = clause
    yield "frame", topic, first.shape.lower(), *(sense.shape for sense in rest if sense.is_helper)
    words = [sense.lemma or sense.shape.lower() for sense in clause]
    leads = (
        sense.part if sense.is_noun else word for word, sense in zip(words, clause, strict=True)
    )
    yield from zip(repeat("near"), leads, words[2:])
    bones = (word for word, sense in zip(words, clause, strict=True) if sense.is_bone)
    yield from (("clause", *pair) for pair in combinations(bones, 2))


def _runs(items: Iterable[str | None]) -> list[str]:
    return [item for item, _ in groupby(filter(None, items))]


def _profile(draft: Draft) -> _Profile:
    sentences = senses_of(draft)
    senses = [sense for sentence in sentences for sense in sentence]
    return _Profile(
        sentences,
        classes=frozenset(f"<{c}>" for key, c in draft.classes.items() if not key.startswith(NAME)),
        words=frozenset(sense.lemma for sense in senses if sense.lemma),
        pronouns=frozenset(sense.shape for sense in senses if sense.is_vague),
        sorts=frozenset(
            f"{draft.kind.topic} {sense.shape}" for sense in senses if "{" in sense.shape
        ),
    )


@cache
def familiarity_of(lang: str, level: Level) -> Familiarity:
    return Familiarity(map(with_slots, corpus_of(lang, level)))
