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
from model.language.lexicon import Entry, lexicon_of
from model.language.scanner import Match, Span, normalise, scanner_of
from model.reading.cast import GENDERS
from model.reading.reader import SENTENCE, reader_of
from model.wording import longest_matches

MOST_SWAPS = 4


@dataclass(frozen=True)
class _Piece:
    """A phrase in its problem."""

    text: str
    span: Span
    places: tuple[Span, ...]
    """Of the words and numbers in its meaning."""

    def filled_from(self, host: "_Piece") -> str:
        """This phrase's way of saying it, about the host's people, things and numbers."""
        words = (host.text[slice(*place)] for place in host.places)
        return _edited(self.text, dict(zip(self.places, words, strict=True)), self.span)


class Recombiner:
    def __init__(self, examples: Sequence[Example], *, sentences_only: bool = False) -> None:
        pieces = {example: list(_pieces(example, sentences_only)) for example in examples}
        alike: dict[object, dict[str, _Piece]] = defaultdict(dict)
        for key, piece in (pair for pairs in pieces.values() for pair in pairs):
            frame = _edited(piece.text, dict.fromkeys(piece.places, ""), piece.span)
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
        # Only its capital shows that a sentence begins after "p.m.".
        for start in (at for at, letter in enumerate(text) if letter != example.text[at]):
            span = next((span for span in edits if span[0] == start), (start, start + 1))
            new = edits.get(span, text[start])
            edits[span] = new[:1].upper() + new[1:]
        return replace(
            example,
            text=polished(normalise(_edited(text, edits, (0, len(text)))), example.kind.lang),
        )


def regendered(example: Example, random: Random) -> Example:
    """The same problem about girls for boys and boys for girls, if it has no mother or the like."""
    lexicon, edits = lexicon_of(example.kind.lang), {}
    matches = list(longest_matches(example.text, example.kind.lang))
    names: dict[str, Entry] = {}
    for match in (each for each in matches if len(each.word.tags & GENDERS) == 1):
        spelling = example.text[slice(*match.word.span)]
        if match.slot_class in GENDERS:
            (other,) = GENDERS - {match.slot_class}
            entry = names.setdefault(match.word.lemma, random.choice(lexicon.classes[other]))
            new = entry.forms[match.form]
        elif opposites := lexicon.settings["opposites"].get(spelling):
            new = random.choice(opposites)
        elif not (new := _in_other_gender(match)):
            return example
        edits[match.word.span] = new
    text = _edited(example.text, edits, (0, len(example.text)))
    return replace(example, text=polished(text, example.kind.lang))


def _in_other_gender(match: Match) -> str:
    """For a verb that agrees with its subject. Empty if the word has no such form."""
    forms = match.entry.forms if match.entry else {}
    wanted = set(match.form.split("_")) ^ GENDERS
    return next((new for form, new in forms.items() if set(form.split("_")) == wanted), "")


def _pieces(example: Example, sentences_only: bool) -> Iterator[tuple[object, _Piece]]:
    """Each phrase, under a key that it shares with those that could replace it."""
    lang = example.kind.lang
    matches = {match.word.span[0]: match for match in longest_matches(example.text, lang)}
    text, settings = _without_capitals(example, matches), lexicon_of(lang).settings
    pointed, agreeing = settings["pointed"], frozenset(settings["agreeing"])
    for phrase in reader_of(lang).phrases(example.text):
        if sentences_only and phrase.symbol != SENTENCE:
            continue
        start, end = phrase.span
        end += phrase.symbol == SENTENCE and text[end : end + 1].strip() != ""
        outline = outline_of(phrase.meaning)
        if any(place[0] not in matches for place in outline.places):
            continue
        leaves = [outline.words.get(place) or matches[place[0]].word for place in outline.places]
        inside = [match.word for at, match in matches.items() if start <= at < end]
        roles = tuple((word.tags & agreeing, "verb" in word and word.lemma) for word in leaves)
        extras = (word for word in inside if word.span not in outline.places)
        nuances = frozenset(w.lemma for w in extras if w.lemma in pointed or "pronoun" in w)
        is_past = any("past" in word for word in inside)
        key = (phrase.genre, phrase.symbol, outline.shape, roles, nuances, is_past)
        yield key, _Piece(text, (start, end), outline.places)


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
