"""Rewords a problem with phrases from others that the grammar gives the same meaning.

On the corpus alone the LSTM only memorises. Recombinations that pass every check show it which
phrases can change places. They are made afresh for each training run, and are never served.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from model.corpus import Example
from model.generation.filling import polished
from model.generation.outline import outline_of
from model.language.scanner import Match, Span, normalise, scanner_of
from model.reading.reader import SENTENCE, reader_of
from model.wording import longest_matches

MOST_SWAPS = 4
_BOUND = frozenset(
    {"numeral", "number", "multiplier", "part", "name", "title", "pronoun", "person"}
)
"""A word with one of these tags belongs to the problem, and not to the phrase around it."""
_GRAMMATICAL = _BOUND | {"possessive", "singular", "plural", "mass", "base", "s", "past", "ing"}


@dataclass(frozen=True)
class _Piece:
    """A phrase in its problem."""

    text: str
    span: Span
    places: tuple[Span, ...]
    """Of the words and numbers in its meaning."""
    bound: frozenset[Span]
    """Those of them that the rest of the problem depends on."""

    def filled_from(self, host: "_Piece") -> str:
        """This phrase's words, about the host's people, things and numbers."""
        pairs = zip(self.places, host.places, strict=True)
        kept = {mine: host.text[slice(*theirs)] for mine, theirs in pairs if theirs in host.bound}
        return _edited(self.text, kept, self.span)


class Recombiner:
    def __init__(self, examples: Sequence[Example], *, sentences_only: bool = False) -> None:
        pieces = {example: list(_pieces(example, sentences_only)) for example in examples}
        alike: dict[object, dict[str, _Piece]] = defaultdict(dict)
        for key, piece in (pair for pairs in pieces.values() for pair in pairs):
            frame = _edited(piece.text, dict.fromkeys(piece.bound, ""), piece.span)
            alike[key].setdefault(frame, piece)
        self._swaps = {
            example: [
                (piece, list(alike[key].values())) for key, piece in pairs if len(alike[key]) > 1
            ]
            for example, pairs in pieces.items()
        }

    def reword(self, example: Example, random: Random) -> Example:
        """The result may be unchanged, or nonsense."""
        if not (swaps := self._swaps[example]):
            return example
        lengths = [host.span[1] - host.span[0] for host, _ in swaps]
        edits: dict[Span, str] = {}
        for host, donors in random.choices(swaps, lengths, k=random.randint(1, MOST_SWAPS)):
            if all(host.span[1] <= start or end <= host.span[0] for start, end in edits):
                edits[host.span] = random.choice(donors).filled_from(host)
        text = swaps[0][0].text
        return replace(
            example,
            text=polished(normalise(_edited(text, edits, (0, len(text)))), example.kind.lang),
        )


def _pieces(example: Example, sentences_only: bool) -> Iterator[tuple[object, _Piece]]:
    """Each phrase, under a key that it shares with those that could replace it."""
    lang = example.kind.lang
    matches = {match.word.span[0]: match for match in longest_matches(example.text, lang)}
    text = _without_capitals(example, matches)
    for phrase in reader_of(lang).phrases(example.text):
        if sentences_only and phrase.symbol != SENTENCE:
            continue
        start, end = phrase.span
        end += phrase.symbol == SENTENCE and text[end : end + 1].strip() != ""
        outline = outline_of(phrase.meaning)
        if any(place[0] not in matches for place in outline.places):
            continue
        leaves = [matches[place[0]] for place in outline.places]
        elsewhere = {match.word.lemma for at, match in matches.items() if not start <= at < end}
        bound = frozenset(
            place
            for place, leaf in zip(outline.places, leaves, strict=True)
            if leaf.word.tags & _BOUND or leaf.word.lemma in elsewhere or leaf.slot_class
        )
        roles = tuple(leaf.word.tags & _GRAMMATICAL for leaf in leaves)
        is_past = any("past" in match.word for at, match in matches.items() if start <= at < end)
        key = (phrase.genre, phrase.symbol, outline.shape, roles, is_past)
        yield key, _Piece(text, (start, end), outline.places, bound)


def _without_capitals(example: Example, matches: Mapping[int, Match]) -> str:
    """So that a phrase can move away from the start of a sentence."""
    text, edits = example.text, {}
    for tokens in scanner_of(example.kind.lang).sentences(text):
        first = matches[tokens[0].span[0]]
        if text[slice(*tokens[0].span)].istitle() and first.word.lemma.islower():
            edits[tokens[0].span] = tokens[0].text
    return _edited(text, edits, (0, len(text)))


def _edited(text: str, edits: Mapping[Span, str], within: Span) -> str:
    (place, end), pieces = within, []
    for (start, stop), new in sorted(edits.items()):
        if start >= place:
            pieces += [text[place:start], new]
            place = stop
    return "".join((*pieces, text[place:end]))
