"""Cuts a text into tokens, and finds every word that could begin at each."""

import sys
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache

import regex

from model import numerals
from model.language.lexicon import Entry, Lexicon, lexicon_of

Span = tuple[int, int]
STOPS = frozenset(".?!")
_TIDY = str.maketrans({"’": "'", "‘": "'", "−": "-", "–": "-", "\u200b": None, "\ufeff": None})


def normalise(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).translate(_TIDY).split())


@dataclass(frozen=True)
class Word:
    """One way to take a stretch of text: as a numeral, a lexicon's word or a bare token."""

    lemma: str
    tags: frozenset[str]
    span: Span
    value: Fraction | None = None

    def __contains__(self, tag: str) -> bool:
        return tag in self.tags


@dataclass(frozen=True)
class Match:
    word: Word
    length: int
    """In tokens."""
    entry: Entry | None = None

    @property
    def slot_class(self) -> str | None:
        return self.entry.slot_class if self.entry else None

    @property
    def form(self) -> str:
        """The fullest name among the entry's forms that fit: `genitive_and`, not `genitive`."""
        forms = self.entry.forms if self.entry else ()
        return max((f for f in forms if f in self.word), key=lambda f: f.count("_"), default="")


@dataclass(frozen=True)
class Token:
    text: str
    """In lower case."""
    span: Span
    matches: tuple[Match, ...]
    """Longest first. The last is always the bare token."""
    is_within_phrase: bool
    """A match of an earlier token covers it too."""

    def usable(self, reserved: Collection[str]) -> list[Match]:
        """A reserved word means something in some grammar, so it is never taken as unknown."""
        return [m for m in self.matches if "unknown" not in m.word or self.text not in reserved]


class Scanner:
    def __init__(self, lexicon: Lexicon) -> None:
        settings = lexicon.settings
        self.pattern = regex.compile(
            rf"(?P<numeral>{numerals.NUMERAL})|{settings['tokens']}|[\p{{L}}\p{{M}}\u200d]+|\S",
            regex.IGNORECASE,
        )
        self._link = regex.compile(settings.get("linking", {}).get("letter", "(?!)"))
        self._hidden_stop = regex.compile(settings["hidden_stop"])
        self._guesses = {tag: regex.compile(sign) for tag, sign in settings["guesses"].items()}
        self._stems = [(regex.compile(ending), stem) for ending, stem in settings["stems"]]
        self._phrases: dict[str, list[tuple[tuple[str, ...], Entry, frozenset[str]]]]
        self._phrases = defaultdict(list)
        # Tens of thousands of inflected forms have a few thousand sets of tags between them.
        shared: dict[frozenset[str], frozenset[str]] = {}
        for spelling, entries in lexicon.spellings.items():
            texts = tuple(map(sys.intern, self.split(spelling)))
            for entry, forms in entries.items():
                tags = frozenset({entry.category, *forms, *entry.tags})
                self._phrases[texts[0]].append((texts, entry, shared.setdefault(tags, tags)))
        for phrases in self._phrases.values():
            phrases.sort(key=lambda phrase: -len(phrase[0]))
        # Reading, vetting and masking each ask for the same text in turn.
        self.tokens = lru_cache(maxsize=4)(self._tokens)

    def unlinked(self, text: str) -> str:
        """With blanks for letters that only join one word to the next, so that places hold."""
        return self._link.sub(lambda letter: " " * len(letter[0]), text)

    def split(self, text: str) -> tuple[str, ...]:
        return tuple(found[0].lower() for found in self.pattern.finditer(self.unlinked(text)))

    def _tokens(self, text: str) -> tuple[Token, ...]:
        found = list(self.pattern.finditer(self.unlinked(text)))
        texts = tuple(each[0].lower() for each in found)
        tokens, reach = [], 0
        for at, each in enumerate(found):
            whole = tuple(self._matches(found, texts, at))
            shorter = max(reach - at, whole[0].length - 1)
            matches = tuple(_partial(m) if m.length <= shorter else m for m in whole)
            tokens.append(Token(texts[at], each.span(), matches, at < reach))
            reach = max(reach, at + matches[0].length)
        return tuple(tokens)

    def sentences(self, text: str) -> list[list[Token]]:
        """The tokens of each sentence, without the stop that ends it."""
        hidden_stops = {found.end() for found in self._hidden_stop.finditer(text)}
        sentences: list[list[Token]] = [[]]
        for token in self.tokens(text):
            if token.text not in STOPS:
                sentences[-1].append(token)
            if token.text in STOPS or token.span[1] in hidden_stops:
                sentences.append([])
        return [sentence for sentence in sentences if sentence]

    def _matches(
        self, found: Sequence[regex.Match[str]], texts: tuple[str, ...], at: int
    ) -> Iterator[Match]:
        text, span = texts[at], found[at].span()
        known = False
        for phrase, entry, tags in self._phrases.get(text, ()):
            if texts[at : at + len(phrase)] == phrase:
                known = known or len(phrase) == 1
                whole = (span[0], found[at + len(phrase) - 1].end())
                yield Match(Word(entry.lemma, tags, whole, entry.value), len(phrase), entry)
        if found[at]["numeral"]:
            value, form = numerals.parse(text)
            yield Match(Word(text, frozenset({"numeral", form.value}), span, value), 1)
            return
        bare = {"capital"} if found[at][0][0].isupper() else set()
        if text[0].isalpha() and not known:
            guessed = (tag for tag, sign in self._guesses.items() if sign.search(text))
            bare.update(("unknown", *guessed))
            text = self._stem(text)
        yield Match(Word(text, frozenset(bare), span), 1)

    def _stem(self, text: str) -> str:
        """One spelling for an unknown word's singular and plural."""
        for ending, stem in self._stems:
            text = ending.sub(stem, text) or text
        return text


def _partial(match: Match) -> Match:
    """It is only part of a longer word in the lexicon, as "fish" is in "fish bun"."""
    return replace(match, word=replace(match.word, tags=match.word.tags | {"partial"}))


@cache
def scanner_of(lang: str) -> Scanner:
    return Scanner(lexicon_of(lang))
