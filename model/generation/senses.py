"""A draft's words as the familiarity screen sees them, with what is alike made one."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from operator import attrgetter

import regex

from model.generation.drafts import SLOT, Draft
from model.generation.paraphrases import paraphrases_of
from model.language.lexicon import NAME, lexicon_of
from model.language.scanner import STOPS, scanner_of
from model.reading.cast import GENDERS

_TENSES = {"s": "present", "present": "present", "past": "past", "future": "future"}
_STORY = frozenset({"noun", "mass", "verb", "adjective", "festival", "weekday", "month"})


@dataclass(frozen=True)
class Sense:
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


def senses_of(draft: Draft) -> list[list[Sense]]:
    """Sentence by sentence, each with its stop."""
    lang = draft.kind.lang
    text = paraphrases_of(lang).plain(" ".join(scanner_of(lang).unlinked(draft.text).split()))
    sentences: list[list[Sense]] = [[]]
    for token in _token_pattern(lang).finditer(text):
        if key := token["key"]:
            shape = f"{{{_sort(draft, key)} {token['form']}}}"
            sentences[-1].append(Sense(shape, shape))
        else:
            sentences[-1].append(_sense(token[0], lang))
        if token[0] in STOPS:
            sentences.append([])
    return [sentence for sentence in sentences if sentence]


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


def _form(tags: Collection[str]) -> str:
    """The fullest name among a spelling's forms: `plural_dative`, and not `dative`."""
    return min(tags, key=lambda tag: (-tag.count("_"), tag))


@cache
def _sense(spelling: str, lang: str) -> Sense:
    entries = lexicon_of(lang).spellings.get(spelling.lower(), {})
    shape = lexicon_of(lang).settings["alike"].get(spelling, spelling)
    categories = {entry.category for entry in entries}
    tags = {tag for entry, forms in entries.items() for tag in (*forms, *entry.tags)}
    story = min(
        (e for e in entries if e.category in _STORY), key=attrgetter("category"), default=None
    )
    is_helper, is_noun = "auxiliary" in categories, not categories.isdisjoint(("noun", "mass"))
    is_open = story and not is_helper
    return Sense(
        shape,
        part=f"{story.category} {_form(entries[story])}" if story and is_open else shape,
        lemma=story.lemma if story else None,
        tense=None if is_noun else next((_TENSES[tag] for tag in _TENSES if tag in tags), None),
        is_bone=categories <= {"verb", "auxiliary", "reserved"}
        or (not is_noun and "verb" in categories),
        is_noun=is_noun,
        is_helper=is_helper,
        is_vague="pronoun" in categories and not tags & {*GENDERS, "speaker"},
    )
