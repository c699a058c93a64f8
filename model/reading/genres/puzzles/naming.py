"""The relations by which the grammar builds a puzzle's phrases."""

from dataclasses import replace
from fractions import Fraction

from model.abstention import ambiguous, senseless
from model.algebra.terms import Number, Term, leaves
from model.language.scanner import Word
from model.reading.cast import GENDERS
from model.reading.facts import parts_of
from model.reading.genres.puzzles.phrases import (
    Combined,
    Group,
    Noun,
    Pick,
    Powers,
    Reference,
    Reversed,
    Root,
    Several,
    Share,
    Single,
    Way,
)
from model.reading.genres.puzzles.statements import Result
from model.reading.mentions import Mention

MOST_NUMBERS = 20


def noun(
    head: Word,
    qualities: tuple[Word | Number, ...] = (),
    multiple_of: Number | None = None,
    thing: Word | None = None,
    letter: Word | None = None,
) -> Noun:
    """A Number among the qualities is a count of digits."""
    words = [each.lemma for each in qualities if isinstance(each, Word)]
    lengths = [_count(each) for each in qualities if isinstance(each, Number)]
    if len(lengths) > 1 or len(set(words)) < len(words):
        raise senseless("a number is described twice over")
    if multiple_of and (multiple_of.value < 2 or multiple_of.value.denominator > 1):
        raise senseless("these are not multiples")
    implied = {"integer"} if "integral" in head else set()
    return Noun(
        head,
        frozenset({*words, *implied}),
        lengths[0] if lengths else None,
        multiple_of,
        thing.lemma if thing else None,
        letter.lemma if letter else None,
    )


def numbered(things: tuple[Number, Word], noun: Noun, *qualities: str) -> Several:
    """The numbers that so many things carry."""
    count, thing = things
    if noun.thing not in (None, thing.lemma):
        raise senseless("the numbers belong to two things")
    if noun.multiple_of or not noun.qualities <= {"consecutive", "odd", "even"}:
        raise senseless("things are not numbered like that")
    head = replace(noun.head, lemma="number")
    noun = replace(noun, head=head, thing=thing.lemma, qualities=noun.qualities | set(qualities))
    return several(Pick.NEW, count, noun)


def also(numbers: Several, noun: Noun) -> Several:
    """The same numbers, described further."""
    known = numbers.noun.qualities if numbers.noun else frozenset()
    return replace(numbers, noun=replace(noun, qualities=noun.qualities | known))


def carried(number: Reference, thing: Word) -> Reference:
    """The number on one thing, such as a house."""
    if not number.noun or not number.noun.digits:
        raise senseless("it says nothing of the number")
    return replace(number, noun=replace(number.noun, thing=thing.lemma))


def made(numbers: Reference, how: str) -> Reference:
    """Say how numbers came to be there, so that a question can be matched to it."""
    return replace(numbers, origin=how)


def consecutive(numbers: Several) -> Several:
    if not numbers.noun or "consecutive" not in numbers.noun.qualities:
        raise senseless("the numbers are not consecutive")
    return numbers


def riddler(number: Single) -> Single:
    return replace(number, pick=Pick.SPEAKER)


def digit_noun(head: Word | None) -> Noun | None:
    return Noun(head) if head else None


def among(part: Single, whole: Reference) -> Single:
    return replace(part, among=whole)


def personal(owner: Mention) -> Mention:
    if not owner.head.tags & {"name", "person", *GENDERS}:
        raise senseless("only a person has a number")
    return owner


def single(
    pick: str | Word | Number,
    noun: Noun | None = None,
    among: Reference | None = None,
    owner: Mention | None = None,
) -> Single:
    """A Number picks by place: "the third"."""
    if isinstance(pick, Number):
        return Single(Pick.NTH, noun, among, owner, place=_count(pick))
    return Single(_pick(pick), noun, among, owner)


def singles(
    picks: tuple[str | Word | Number, ...], noun: Noun | None = None, among: Reference | None = None
) -> tuple[Single, ...]:
    """ "The first and third numbers"."""
    return tuple(single(pick, noun, among) for pick in picks)


def several(
    pick: str | Word,
    count: Number | int | None = None,
    noun: Noun | None = None,
    among: Reference | None = None,
    owner: Mention | None = None,
) -> Several:
    size = _count(count) if isinstance(count, Number) else count
    if size == 1:
        raise senseless("one number is not several")
    return Several(_pick(pick), noun, among, owner, count=size)


def powers(group: Group, exponent: int) -> Powers:
    return Powers(group, exponent)


def exponent_of(word: Word) -> int:
    assert word.value
    return int(word.value)


def power(base: Term, exponent: int) -> Term:
    if exponent == 1:
        return base
    return 1 / base if exponent == -1 else base**exponent


def combined(way: Word | str, group: Group) -> Combined:
    return Combined(Way(way.lemma if isinstance(way, Word) else way), group)


def difference_of(first: Term, second: Term) -> Term:
    """Textbooks take "the difference of x and 5" in order, but "of 5 and 12" either way."""
    pair = (first, second)
    if any(parts_of(pair, Reference)) or any(parts_of(pair, Result)):
        return first - second
    return Combined(Way.DIFFERENCE, pair)


def value_of(value: Term) -> Term:
    if isinstance(value, Single) and value.noun and "digit" in value.noun.head:
        raise ambiguous("the value of a digit may be its place value")
    return value


def root(square: Term) -> Root:
    return Root(square)


def reverse(number: Reference) -> Reversed:
    """Of a number, or of the number that some digits belong to."""
    whole = number if isinstance(number, Single) else number.among or Single(Pick.KNOWN)
    if not isinstance(whole, Single):
        raise senseless("several numbers cannot be reversed")
    if isinstance(number, Several):
        return Reversed(replace(whole, among=replace(number, among=None)))
    return Reversed(whole)


def moved(digits: Several, verb: Word | None) -> Several:
    return paired(digits) if verb and "op-swap" in verb else digits


def paired(digits: Several) -> Several:
    """Digits that change places are two, for three could do so in several ways."""
    if digits.count not in (None, 2):
        raise senseless("it is not clear which digits change places")
    return replace(digits, count=2)


def share(fraction: Term) -> Share:
    return Share(fraction)


def shifted(base: Term, sign: int, gap: Term) -> Term:
    amount = gap.fraction * base if isinstance(gap, Share) else gap
    return base + amount if sign > 0 else base - amount


def given(term: Term) -> Term:
    """Admits only an amount that the text states outright."""
    if not all(isinstance(leaf, Number) for leaf in leaves(term)):
        raise senseless("the amount is not given")
    return term


def below(number: Number, bound: Number) -> Number:
    if number.value >= bound.value:
        raise senseless("the words do not make one number")
    return number


def unstated(base: Term) -> Term:
    """Admits only an amount with an unknown in it, as in "half a number" but not "half six"."""
    if all(isinstance(leaf, Number) for leaf in leaves(base)):
        raise senseless("the amount is given")
    return base


def term_of(fraction: Word, place: int) -> Number:
    """The numerator or the denominator, as written: 6/8 has the terms 6 and 8."""
    return Number(Fraction(fraction.lemma.split("/")[place]), span=fraction.span)


def _pick(pick: str | Word) -> Pick:
    return Pick(pick.lemma if isinstance(pick, Word) else pick)


def _count(number: Number) -> int:
    if number.value not in range(1, MOST_NUMBERS + 1):
        raise senseless("that is not a count of numbers")
    return int(number.value)


RELATIONS = (
    also,
    among,
    below,
    carried,
    combined,
    consecutive,
    difference_of,
    digit_noun,
    exponent_of,
    given,
    made,
    moved,
    noun,
    numbered,
    paired,
    personal,
    power,
    powers,
    reverse,
    riddler,
    root,
    several,
    share,
    shifted,
    single,
    singles,
    term_of,
    unstated,
    value_of,
)
