"""A right key is not enough. These are the reasons not to print a problem that has one."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

import regex

from model.algebra.system import System
from model.algebra.terms import Operation, Operator, Term, Unknown, evaluate
from model.corpus import Example
from model.generation.notations import mixed_notations
from model.generation.tenses import shifts_of_tense
from model.grades import Limits, limits_of, operators_of
from model.language.lexicon import NAME, lexicon_of
from model.language.scanner import STOPS, Token, scanner_of
from model.numerals import has_places, show
from model.reading.cast import GENDERS
from model.reading.facts import Amount, parts_of
from model.reading.reader import Reading
from model.repair.constraints import unsuited_units
from model.wording import longest_matches

MOST_CHARACTERS = 420
"""What fits a phone's screen."""


def faults_of_wording(example: Example, reading: Reading) -> Iterator[str]:
    """Faults that no other choice of numbers would mend."""
    text = example.text
    if reading.parse.loose:
        yield "it has a word outside the lexicon, or wording that is only read loosely"
    yield from reading.system.blemishes
    if len(text) > MOST_CHARACTERS:
        yield f"it is longer than {MOST_CHARACTERS} characters"
    if text[-1] not in STOPS:
        yield "it does not end in a stop"
    sentences = scanner_of(example.kind.lang).sentences(text)
    if len({tuple(token.text for token in tokens) for tokens in sentences}) < len(sentences):
        yield "it repeats a sentence"
    yield from mixed_notations(text, example.kind.lang)
    for fault, pattern in lexicon_of(example.kind.lang).settings.get("clumsy", {}).items():
        if regex.search(pattern, text):
            yield fault
    yield from shifts_of_tense(text, example.kind.lang)
    yield from _stray_pronouns(sentences)
    yield from _disagreeing_verbs(sentences)


def _stray_pronouns(sentences: Sequence[Sequence[Token]]) -> Iterator[str]:
    """A genre may pass over "in her purse", but it must still be somebody's purse."""
    genders: set[str] = set()
    for tokens in sentences:
        words = [match.word for token in tokens for match in token.matches]
        for word in words:
            if word.tags & {NAME, "title", "person"} and not word.tags & {
                "pronoun",
                "surname",
                "plural",
            }:
                genders |= word.tags & GENDERS or GENDERS
        for word in words:
            if "pronoun" in word and word.tags & GENDERS and word.tags.isdisjoint(genders):
                yield f'"{word.lemma}" refers to nobody'


def _disagreeing_verbs(sentences: Sequence[Sequence[Token]]) -> Iterator[str]:
    """A verb that shows gender needs such a subject: in its sentence, or else understood."""
    understood: set[str] = set()
    for tokens in sentences:
        words = [match.word for token in tokens for match in token.matches]
        people = [word for word in words if word.tags & {NAME, "person", "pronoun"}]
        subjects = {
            gender
            for word in people
            if "nominative" in word and (word.tags & GENDERS or "pronoun" not in word)
            for gender in word.tags & GENDERS or GENDERS
        }
        understood.update(*(word.tags & GENDERS or GENDERS for word in people))
        for word in words:
            if "verb" in word and not word.tags & GENDERS <= (subjects or understood):
                yield f'"{word.lemma}" does not agree with its subject'


def faults_of_numbers(
    example: Example, reading: Reading, own: System, own_values: Mapping[Unknown, Fraction]
) -> Iterator[str]:
    """`own` is the system that the example's equations make, which has a teacher's steps."""
    for expectation in reading.system.expectations:
        value = evaluate(expectation.term, reading.values)
        if value is not None and not expectation.must.allows(value):
            yield f"an amount that should {expectation.must} comes to {show(value)}"
    yield from _implausible(reading, example.kind.lang)
    yield from _repetitions(example.text, example.kind.lang)
    amounts = parts_of(reading.parse.facts, Amount)
    for breach in unsuited_units(amounts, lexicon_of(example.kind.lang)):
        yield f"{breach.amount.thing.lemma} is measured in {breach.wanted.symbol}"
    limits = limits_of(example.kind)
    yield from _beyond_limits(example, reading, limits)
    for equation in own.equations:
        for step in (*_steps(equation.left), *_steps(equation.right)):
            if step.operator not in operators_of(example.kind):
                yield f"{step.operator} is not for this topic and grade"
            factor = _smaller_factor(step, own_values)
            if limits.largest_factor and factor > limits.largest_factor:
                yield f"multiplying or dividing by {show(factor)} is beyond this grade"
    yield from _ill_chosen(example, reading)


def _ill_chosen(example: Example, reading: Reading) -> Iterator[str]:
    """Numbers that a teacher would change, by the `[numbers]` table of language.toml."""
    wanted = lexicon_of(example.kind.lang).settings.get("numbers")
    if not wanted:
        return
    for fault, pattern in wanted["awkward"].items():
        if regex.search(pattern, example.text):
            yield fault
    answers = {part.value for part in reading.answer}
    matches = longest_matches(example.text, example.kind.lang)
    given = {match.word.value for match in matches if "numeral" in match.word}
    if answers <= given and min(answers) >= wanted["copied_from"]:
        yield "its answer can be copied from the text"
    for unknown, value in reading.values.items():
        is_price = unknown.measure == "price" and value in answers
        if is_price and value > wanted["round_prices_above"] and value % wanted["price_step"]:
            yield f"{show(value)} is not a tidy price"


def _repetitions(text: str, lang: str) -> Iterator[str]:
    """One word too many passes, so "coconuts" may come where "king coconuts" may not."""
    most = lexicon_of(lang).settings.get("most_mentions")
    if not most:
        return
    mentions = Counter(
        match.word.lemma
        for match in longest_matches(text, lang)
        if "noun" in match.word and match.entry
        if match.entry.slot_class or "place" in match.word
    )
    extra = {lemma: count - most for lemma, count in mentions.items() if count > most}
    if sum(count * len(lemma.split()) for lemma, count in extra.items()) > 1:
        yield f"it says {' and '.join(extra)} too often"


def _implausible(reading: Reading, lang: str) -> Iterator[str]:
    for unknown, value in reading.values.items():
        for entry in (each for lemma in unknown.about for each in lexicon_of(lang).named(lemma)):
            bounds, unit = entry.plausible.get(unknown.measure), reading.conversion.unit_of(unknown)
            if bounds and bounds.unit.dimension == unit.dimension:
                scaled = value * unit.size / bounds.unit.size
                if not bounds.low <= scaled <= bounds.high:
                    yield (
                        f"the {unknown.measure} of {entry.lemma} is {show(scaled)}, "
                        f"outside {show(bounds.low)} to {show(bounds.high)}"
                    )


def _beyond_limits(example: Example, reading: Reading, limits: Limits) -> Iterator[str]:
    tokens = scanner_of(example.kind.lang).tokens(example.text)
    words = [match.word for token in tokens for match in token.matches]
    has_units = any("unit" in word or "currency" in word for word in words)
    largest = limits.largest_measure if has_units else limits.largest_count
    written = [w.value for w in words if w.value and ("whole" in w or "decimal" in w)]
    has_fractions = any("fraction" in word or "part" in word for word in words)
    for value in (*written, *(part.value for part in reading.answer)):
        if abs(value) > largest:
            yield f"{show(value)} is too large for this grade"
        is_simple_fraction = has_fractions and 0 < value < 1 and value.denominator <= 60
        if not has_places(value, limits.places) and not is_simple_fraction:
            yield f"{show(value)} is not tidy enough for this grade"
        if value <= 0 and not limits.negatives:
            yield f"{show(value)} is not a number for this grade"


def _steps(term: Term) -> Iterator[Operation]:
    if isinstance(term, Operation):
        yield term
        yield from _steps(term.left)
        yield from _steps(term.right)


def _smaller_factor(step: Operation, values: Mapping[Unknown, Fraction]) -> Fraction:
    left, right = evaluate(step.left, values), evaluate(step.right, values)
    if not left or not right or step.operator in (Operator.PLUS, Operator.MINUS, Operator.POWER):
        return Fraction(0)
    return min(right, left if step.operator is Operator.TIMES else left / right)
