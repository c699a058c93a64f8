"""Finds the amounts in a text, with NLTK's tagger and chunker."""

import tomllib
from dataclasses import dataclass
from functools import cache

from nltk import RegexpParser, RegexpTagger, Tree, UnigramTagger

from model.algebra.terms import Number
from model.errors import GanithaError
from model.folders import DATA
from model.language.scanner import Match, Word, scanner_of
from model.reading.facts import Amount
from model.units import COUNT, Unit
from model.wording import longest_matches

_NUMBER, _UNIT, _THINGS = "CD", "UNIT", ("NN", "NNS")


@dataclass(frozen=True)
class Chunk:
    """The words of one amount."""

    number: Word
    unit: Word | None
    thing: Word | None

    @property
    def amount(self) -> Amount | None:
        if not self.thing or self.number.value is None:
            return None
        unit = Unit.parse(self.unit.lemma) if self.unit else COUNT
        return Amount(Number(self.number.value, unit, self.number.span), self.thing)


class Chunker:
    def __init__(self, lang: str) -> None:
        path = DATA / lang / "repair.toml"
        if not path.exists():
            raise GanithaError(f"problems in {lang!r} cannot be repaired")
        settings = tomllib.loads(path.read_text("utf-8"))
        self._lang = lang
        self._parts = [(frozenset(tags.split()), part) for tags, part in settings["tags"]]
        self._backoff = RegexpTagger([tuple(pattern) for pattern in settings["patterns"]])
        self._chunker = RegexpParser(settings["chunks"])

    def chunks(self, text: str) -> list[Chunk]:
        """The text must be normalised."""
        spans = [match.word.span for match in longest_matches(text, self._lang)]
        spellings = [text[start:end].lower() for start, end in spans]
        senses = self._senses(text)
        known = {
            s: senses[span][0] for s, span in zip(spellings, spans, strict=True) if span in senses
        }
        tagger = UnigramTagger(model=known, backoff=self._backoff) if known else self._backoff
        tagged = [
            (span, part) for span, (_, part) in zip(spans, tagger.tag(spellings), strict=True)
        ]
        chunks = []
        for tree in self._chunker.parse(tagged) if tagged else ():
            if isinstance(tree, Tree):
                words = {part: senses[span][1] for span, part in tree.leaves() if span in senses}
                thing = next((words[part] for part in _THINGS if part in words), None)
                chunks.append(Chunk(words[_NUMBER], words.get(_UNIT), thing))
        return chunks

    def _senses(self, text: str) -> dict[tuple[int, int], tuple[str, Word]]:
        """For each stretch that the lexicon knows, its likeliest part of speech and word."""
        tokens = scanner_of(self._lang).tokens(text)
        matches: list[Match] = [match for token in tokens for match in token.matches]
        return {
            match.word.span: (part, match.word)
            for tags, part in reversed(self._parts)
            for match in matches
            if tags <= match.word.tags
        }


@cache
def chunker_of(lang: str) -> Chunker:
    return Chunker(lang)
