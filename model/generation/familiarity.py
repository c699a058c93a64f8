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
from operator import attrgetter

import regex

from model.corpus import corpus_of
from model.generation.drafts import SLOT, Draft, with_slots
from model.language.lexicon import NAME, lexicon_of
from model.language.scanner import STOPS, scanner_of
from model.reading.cast import GENDERS
from model.syllabus import Level

_TENSES = {"s": "present", "present": "present", "past": "past", "future": "future"}
_STORY = frozenset({"noun", "mass", "verb", "adjective", "festival", "weekday", "month"})

_Trait = tuple[str, ...]

COMMON_IN_CLASSES = 14
"""A word that the corpus uses with this many classes of thing, such as "buy", goes with any."""


@dataclass(frozen=True)
class _Sense:
    """What the lexicon says of a spelling."""

    shape: str
    """The spelling, except that "he" and "she" are one."""
    part: str
    """The shape, except that all nouns or verbs of one form are one."""
    lemma: str | None = None
    """Only for a word that carries the story."""
    tense: str | None = None
    is_noun: bool = False
    is_bone: bool = False
    """A verb or a small word: what holds a clause together."""
    is_helper: bool = False
    """An auxiliary verb. With a clause's first word, these make its frame."""
    is_vague: bool = False
    """A pronoun for things."""

    @property
    def lead(self) -> str:
        """What may follow a word depends on which verb it is, but hardly on which noun."""
        return self.part if self.is_noun else self.shape


@dataclass(frozen=True)
class _Profile:
    sentences: list[list[_Sense]]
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


def _clause_traits(clause: list[_Sense], topic: str) -> Iterator[_Trait]:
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
    sentences: list[list[_Sense]] = [[]]
    for token in _token_pattern(draft.kind.lang).finditer(_plainly(draft)):
        if key := token["key"]:
            shape = f"{{{_sort(draft, key)} {token['form']}}}"
            sentences[-1].append(_Sense(shape, shape))
        else:
            sentences[-1].append(_sense(token[0], draft.kind.lang))
        if token[0] in STOPS:
            sentences.append([])
    senses = [sense for sentence in sentences for sense in sentence]
    return _Profile(
        [sentence for sentence in sentences if sentence],
        classes=frozenset(f"<{c}>" for key, c in draft.classes.items() if not key.startswith(NAME)),
        words=frozenset(sense.lemma for sense in senses if sense.lemma),
        pronouns=frozenset(sense.shape for sense in senses if sense.is_vague),
        sorts=frozenset(
            f"{draft.kind.topic} {sense.shape}" for sense in senses if "{" in sense.shape
        ),
    )


def _plainly(draft: Draft) -> str:
    """With one synonym for all, so that what is known of it holds for each."""
    pattern, plain = _synonyms(draft.kind.lang)
    return pattern.sub(lambda found: plain[found[0]], draft.text)


@cache
def _synonyms(lang: str) -> tuple[regex.Pattern[str], dict[str, str]]:
    plain = {
        other: first for first, *rest in lexicon_of(lang).settings["synonyms"] for other in rest
    }
    return regex.compile(r"\b\L<others>\b", others=list(plain)), plain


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
    categories = {entry.category for entry in entries}
    tags = {tag for entry, forms in entries.items() for tag in (*forms, *entry.tags)}
    story = min(
        (e for e in entries if e.category in _STORY), key=attrgetter("category"), default=None
    )
    is_helper, is_noun = "auxiliary" in categories, not categories.isdisjoint(("noun", "mass"))
    is_open = story and not is_helper
    return _Sense(
        shape,
        part=f"{story.category} {min(entries[story])}" if story and is_open else shape,
        lemma=story.lemma if story else None,
        tense=None if is_noun else next((_TENSES[tag] for tag in _TENSES if tag in tags), None),
        is_bone=categories <= {"verb", "auxiliary", "reserved"}
        or (not is_noun and "verb" in categories),
        is_noun=is_noun,
        is_helper=is_helper,
        is_vague="pronoun" in categories and not tags & {*GENDERS, "speaker"},
    )


@cache
def familiarity_of(lang: str, level: Level) -> Familiarity:
    return Familiarity(map(with_slots, corpus_of(lang, level)))
