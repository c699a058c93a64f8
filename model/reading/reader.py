"""Reads a text, and answers only if every sensible reading of it gives the same answer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from importlib import import_module
from itertools import dropwhile, product
from math import prod

from model.abstention import Abstention, Reason, ambiguous, senseless
from model.algebra.conversion import Conversion
from model.algebra.presentation import present
from model.algebra.solver import solve
from model.algebra.system import System
from model.algebra.terms import Unknown
from model.folders import DATA
from model.language.grammar import Grammar
from model.language.parser import Parser
from model.language.scanner import Span, Token, normalise, scanner_of
from model.problem import Answer, Part
from model.reading.facts import Fact, Scene, flatten
from model.reading.genre import Genre
from model.reading.relations import SHARED
from model.units import COUNT

MOST_CHARACTERS = 1_000
MOST_DIGITS = 15
"""A longer number is usually a fraction that a computer has rounded: 0.3333333333333333."""
MOST_READINGS = 64
SENTENCE = "Sentence"
COMMON = "common"
_VETOES = (Reason.TOO_BIG, Reason.IMPOSSIBLE, Reason.AMBIGUOUS)
"""A reading that fails like this may be the one that the writer meant."""


@dataclass(frozen=True)
class Parse:
    """The facts of a whole text, even of an impossible one."""

    genre: str
    facts: tuple[Fact, ...]
    loose: bool
    """It needs a rule for sloppy text, or a guess at an unknown word."""


@dataclass(frozen=True)
class Phrase:
    genre: str
    symbol: str
    span: Span
    meaning: object


@dataclass(frozen=True)
class Reading:
    parse: Parse
    system: System
    """In plain numbers, in the units that `conversion` tells."""
    conversion: Conversion
    values: Mapping[Unknown, Fraction]
    answer: Answer

    @property
    def equations(self) -> tuple[str, ...]:
        return present(self.system)


class Reader:
    def __init__(self, lang: str) -> None:
        self._scanner = scanner_of(lang)
        root = DATA / lang / "grammar"
        self._genres: dict[str, Genre] = {}
        self.grammars: dict[str, Grammar] = {}
        for folder in sorted(path for path in root.iterdir() if path.name != COMMON):
            genre = import_module(f"{__package__}.genres.{folder.name}").GENRE
            paths = [*sorted((root / COMMON).glob("*.grammar")), *sorted(folder.glob("*.grammar"))]
            relations = {relation.__name__: relation for relation in (*SHARED, *genre.relations)}
            self._genres[folder.name] = genre
            self.grammars[folder.name] = Grammar(paths, relations, self._scanner.split)
        self._reserved = frozenset().union(*(each.literals for each in self.grammars.values()))

    def read(self, text: str) -> Reading:
        """Raises Abstention. Places in the facts are those in `normalise(text)`."""
        try:
            return self._agreed_reading(text)
        except Abstention:
            raise
        except Exception as error:
            # A slip in one genre must cost one problem, and not a batch or a file of them.
            raise Abstention(Reason.FAULT, type(error).__name__) from error

    def _agreed_reading(self, text: str) -> Reading:
        readings, failures = [], []
        for parse in self.parses(text):
            try:
                readings.append(self._work_out(parse))
            except Abstention as failure:
                failures.append(failure)
        vetoes = [failure for failure in failures if failure.reason in _VETOES]
        if not readings:
            raise max(vetoes or failures, key=lambda each: list(Reason).index(each.reason))
        if vetoes or len({_gist(reading.answer) for reading in readings}) > 1:
            raise ambiguous("it can be read in ways that give different answers")
        return min(readings, key=lambda each: (each.parse.loose, len(each.system.blemishes)))

    def parses(self, text: str) -> list[Parse]:
        """Every way to account for every word. Raises Abstention if there is none."""
        if len(text) > MOST_CHARACTERS:
            raise Abstention(Reason.TOO_BIG, f"the limit is {MOST_CHARACTERS:,} characters")
        text = normalise(text)
        sentences = self._scanner.sentences(text)
        if not sentences:
            raise Abstention(Reason.UNREAD, "there are no words")
        if any(len(t.text) > MOST_DIGITS and t.text[-1].isdigit() for s in sentences for t in s):
            raise Abstention(Reason.TOO_BIG, f"the limit for a number is {MOST_DIGITS} digits")
        parses: list[Parse] = []
        stuck: list[tuple[int, int]] = []
        tokens = [token for sentence in sentences for token in sentence]
        likely = [
            name
            for name, grammar in self.grammars.items()
            if all(grammar.knows(token, self._reserved) for token in tokens)
        ]
        # The others cannot read the text, and are tried only to tell where reading stops.
        for genres in (likely, self.grammars.keys() - likely):
            for genre in () if parses else genres:
                parses += self._parses_as(genre, sentences, stuck)
        if not parses:
            place, end = max(stuck)
            start = next(s[0].span[0] for s in sentences if s[-1].span[1] == end)
            raise Abstention(Reason.UNREAD, f'"{text[start:place]}[?]{text[place:end]}"')
        return parses

    def phrases(self, text: str) -> Iterator[Phrase]:
        """The stretches of a normalised text that mean something in the genre that reads it."""
        genre = self.read(text).parse.genre
        for tokens in self._scanner.sentences(text):
            parser = Parser(self.grammars[genre], tokens, self._reserved)
            parser.meanings(SENTENCE)
            for symbol, first, last, meaning in parser.phrases():
                if symbol != SENTENCE or (first, last) == (0, len(tokens) - 1):
                    span = (tokens[first].span[0], tokens[last].span[1])
                    yield Phrase(genre, symbol, span, meaning)

    def _parses_as(
        self, genre: str, sentences: Sequence[Sequence[Token]], stuck: list[tuple[int, int]]
    ) -> Iterator[Parse]:
        """With none, `stuck` gets the place where reading stopped, and its sentence's end."""
        choices = []
        for tokens in sentences:
            parser = Parser(self.grammars[genre], tokens, self._reserved)
            meanings = parser.meanings(SENTENCE)
            if not meanings:
                end = tokens[-1].span[1]
                rest = tokens[parser.furthest :]
                stuck.append((rest[0].span[0] if rest else end, end))
                return
            # The tightest parse of each meaning comes last, and so is the one kept.
            by_looseness = sorted(meanings.items(), key=lambda item: not item[1])
            choices.append({tuple(flatten(m)): loose for m, loose in by_looseness}.items())
        if prod(map(len, choices)) > MOST_READINGS:
            raise Abstention(Reason.TOO_BIG, "it can be read in too many ways")
        for chosen in product(*choices):
            facts = tuple(fact for sentence, _ in chosen for fact in sentence)
            yield Parse(genre, facts, any(loose for _, loose in chosen))

    def _work_out(self, parse: Parse) -> Reading:
        after_opening = dropwhile(lambda fact: isinstance(fact, Scene), parse.facts)
        if any(isinstance(fact, Scene) for fact in after_opening):
            raise senseless("a sentence with no amount comes after the amounts")
        stated = self._genres[parse.genre].build(parse.facts)
        if not stated.questions:
            raise senseless("it asks nothing")
        conversion = Conversion(stated)
        system = conversion.converted()
        solution = solve(system)
        questions = system.questions * (len(solution.answers) // len(system.questions))
        answer = tuple(
            Part(
                value,
                (q.unit or COUNT).symbol,
                q.label if len(questions) > 1 else None,
                q.exact_unit,
            )
            for value, q in zip(solution.answers, questions, strict=True)
        )
        labels = [part.label for part in answer]
        if any(labels) and (None in labels or len(set(labels)) < len(labels)):
            system.blemishes.append("the parts of the answer cannot be told apart by name")
        return Reading(parse, system, conversion, solution.values, answer)


def _gist(answer: Answer) -> tuple[tuple[Fraction, str], ...]:
    parts = [(part.value, part.unit or "") for part in answer]
    return tuple(parts if any(part.label for part in answer) else sorted(parts))


@cache
def reader_of(lang: str) -> Reader:
    return Reader(lang)


def read(text: str, lang: str) -> Reading:
    return reader_of(lang).read(text)
