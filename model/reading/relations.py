"""The relations that any genre's grammar may name after `=>`."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from model.abstention import senseless
from model.algebra.system import Must
from model.algebra.terms import Number, Term, as_term, evaluate, total
from model.language.scanner import Word
from model.numerals import MINUTES_IN_HOUR
from model.reading.facts import Amount, Ask, Equal, Require, Scene, parts_of
from model.reading.mentions import Mention, called, mention, titled, under
from model.units import COUNT, Unit

_NOON = 12 * MINUTES_IN_HOUR
_MINUTE = Unit.parse("min")


def number(word: Word) -> Number:
    assert word.value is not None
    return Number(word.value, span=word.span)


def constant(value: int, unit: str | None = None, over: int = 1) -> Number:
    """A number that the words imply, such as the 1 of "a pen"."""
    return Number(Fraction(value, over), Unit.parse(unit))


def spelled(*parts: Term | None) -> Number:
    """One number from the sum of several words: "twenty" and "five"."""
    term = total(part for part in parts if part)
    spans = [each.span for each in parts_of(term, Number) if each.span]
    return Number(evaluate(term, {}) or Fraction(0), span=(spans[0][0], spans[-1][1]))


def tagged(word: Word, tags: str) -> Word:
    """Give an unknown word the part that its place in the sentence suggests."""
    return replace(word, tags=word.tags | set(tags.split()))


def unit(symbol: Word | str) -> Unit:
    return Unit.parse(symbol if isinstance(symbol, str) else symbol.lemma)


def measured(amount: Number, unit: Unit) -> Number:
    return replace(amount, unit=amount.unit * unit)


def compound(larger: Number, smaller: Number) -> Term:
    """An amount in two units, such as 2 kg 500 g."""
    if larger.unit.dimension != smaller.unit.dimension or larger.unit == COUNT:
        raise senseless("the units differ in kind")
    if not 0 < smaller.value * smaller.unit.size < larger.unit.size:
        raise senseless("the second part is not less than one of the first unit")
    return larger + smaller


def ending_in(amount: Number, word: Word, larger: Number | None = None) -> Term:
    """An amount in one unit or two, where the last unit's word carries the case."""
    last = measured(amount, unit(word))
    return compound(larger, last) if larger else last


def from_below(whole: Number, count: Number) -> Number:
    """A fraction that is said from the bottom: "of three, two"."""
    if not (whole.span and count.span and 0 < count.value < whole.value):
        raise senseless("not a proper fraction")
    return Number(count.value / whole.value, span=(whole.span[0], count.span[1]))


def clock(time: Word, half: Word | None = None) -> Term:
    """Minutes after midnight. 8.15 is a time only with a.m. or p.m. after it."""
    hours, _, minutes = time.lemma.replace(".", ":").partition(":")
    if not hours.isdigit() or len(minutes) not in (0, 2) or int(minutes or 0) >= MINUTES_IN_HOUR:
        raise senseless("not a time of day")
    if int(hours) not in (range(1, 13) if half else range(24)):
        raise senseless("not a time of day")
    value = int(hours) * MINUTES_IN_HOUR + int(minutes or 0)
    if half:
        value = value % _NOON + (_NOON if "afternoon" in half else 0)
    return Number(Fraction(value), _MINUTE, time.span)


def scene(*parts: object) -> Scene:
    return Scene(tuple(parts_of(parts, Mention)))


def equal(left: Term, right: Term | int) -> Equal:
    return Equal(left, as_term(right))


def require(term: Term, must: str) -> Require:
    return Require(term, Must[must.upper()])


def ask(term: Term, unit: Unit | None = None, label: Word | Mention | str | None = None) -> Ask:
    if isinstance(label, Mention):
        label = None if "pronoun" in label.head else " ".join((*label.modifiers, label.head.lemma))
    return Ask(term, unit, label.lemma if isinstance(label, Word) else label)


def convert(term: Term, unit: Unit) -> Ask:
    """Ask for an amount when putting it in this unit is the task."""
    return Ask(term, unit, exact_unit=True)


def amount(number: Term, thing: Word) -> Amount:
    return Amount(number, thing)


def either(first: object, second: object) -> object:
    """The first, unless its role did not occur."""
    return second if first is None else first


SHARED: tuple[Callable[..., object], ...] = (
    amount,
    ask,
    called,
    clock,
    compound,
    constant,
    convert,
    either,
    ending_in,
    equal,
    from_below,
    measured,
    mention,
    number,
    require,
    scene,
    spelled,
    tagged,
    titled,
    total,
    under,
    unit,
)
