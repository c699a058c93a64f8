"""The unknowns of a puzzle, and which of them each phrase means."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise, permutations

from model.abstention import Abstention, Reason, senseless
from model.algebra.system import Must, System
from model.algebra.terms import Term, Unknown, total
from model.reading.genres.puzzles.outline import PARITIES, PLACES, TERMS, Outline, Shape, is_digit
from model.reading.genres.puzzles.phrases import Noun, Pick, Reference, Several, Single
from model.units import COUNT

Choose = Callable[[int], int]
"""Picks one of so many cases. Every pick is tried in turn."""

MOST_RANKED = 3
_WHOLE = (Pick.NEW, Pick.KNOWN, Pick.SOUGHT, Pick.SPEAKER, Pick.POSSESSOR)
_LOW = (Pick.SMALLER, Pick.SMALLEST)
_HIGH = (Pick.LARGER, Pick.LARGEST)
_MUSTS = {
    "positive": (Must.POSITIVE,),
    "non-zero": (Must.NOT_ZERO,),
    "integer": (Must.WHOLE,),
    "whole": (Must.WHOLE, Must.NOT_NEGATIVE),
    "natural": (Must.WHOLE, Must.POSITIVE),
}


class Numbers:
    def __init__(self, outline: Outline, system: System, choose: Choose) -> None:
        self._outline = outline
        self._system = system
        self._choose = choose
        self.members = self._run() if outline.shape is Shape.RUN else self._free()
        """The numbers, or the digits from the left, or the numerator and the denominator."""

    @property
    def whole(self) -> Term:
        """What "the number" means."""
        match self._outline.shape:
            case Shape.DIGITS:
                return _place_value(self.members)
            case Shape.FRACTION:
                return self.members[0] / self.members[1]
            case Shape.ONE:
                return self.members[0]
            case _ if self._outline.grows:
                return self.members[0]
        raise senseless("it is not clear which number is meant")

    @property
    def reversed(self) -> Term:
        if self._outline.shape is not Shape.DIGITS:
            raise senseless("the number has no digits to reverse")
        self._system.expect(self.members[-1], Must.POSITIVE)
        self._system.expect(self.members[-1] - self.members[0], Must.NOT_ZERO)
        return _place_value(self.members[::-1])

    def one(self, phrase: Single, taken: Sequence[Term]) -> Term:
        """`taken` are the members that "the other" is not."""
        if phrase.pick in _WHOLE and not is_digit(phrase):
            opens_pair = phrase.pick is Pick.NEW and self._outline.shape is Shape.SEVERAL
            found = self.members[0] if opens_pair else self.whole
        else:
            self._check_member(phrase)
            found = self._member(phrase, taken)
        self._describe([found], phrase.noun)
        return found

    def some(self, phrase: Several, taken: Sequence[Term]) -> list[Term]:
        self._check_member(phrase)
        count, size = phrase.count, len(self.members)
        if phrase.pick in _WHOLE:
            found = self.members
        elif phrase.pick is Pick.OTHER:
            found = self._others(taken)
        elif not count or count >= size:
            raise senseless("there are not so many numbers to pick from")
        elif phrase.pick is Pick.MIDDLE and (size - count) % 2 == 0:
            found = self._in_order[(size - count) // 2 :][:count]
        elif phrase.pick in (Pick.FIRST, *_LOW):
            found = (self.ranked if phrase.pick in _LOW else self.members)[:count]
        elif phrase.pick in (Pick.LAST, *_HIGH):
            found = (self.ranked if phrase.pick in _HIGH else self.members)[-count:]
        else:
            raise senseless("it is not clear which numbers are meant")
        if len(found) < 2 or count not in (None, len(found)):
            raise senseless("the count of the numbers is wrong")
        self._describe(found, phrase.noun)
        return found

    def qualify(self, term: Term, quality: str) -> None:
        if quality in PARITIES:
            self._system.require((term if quality == "even" else term - 1) / 2, Must.WHOLE)
        elif quality == "negative":
            self._system.require(-term, Must.POSITIVE)
        elif quality == "consecutive" and self._outline.shape is not Shape.RUN:
            raise senseless("these cannot be consecutive")
        elif quality == "facing":
            # A book's left-hand pages have the even numbers.
            self._system.expect(self.members[0] / 2, Must.WHOLE)
        self._system.require(term, *_MUSTS.get(quality, ()))

    def _free(self) -> list[Term]:
        shape = self._outline.shape
        members: list[Term] = [self._unknown(place) for place in range(self._outline.size)]
        for member in members:
            if shape is Shape.DIGITS:
                self._system.require(member, Must.DIGIT)
            elif shape is Shape.FRACTION:
                self._system.require(member, Must.WHOLE, Must.NOT_ZERO)
                self._system.expect(member, Must.POSITIVE)
            else:
                self._system.expect(member, Must.WHOLE, Must.NOT_ZERO)
        if shape is Shape.DIGITS:
            self._system.require(members[0], Must.POSITIVE)
        elif len(members) == 2:
            self._system.expect(members[0] - members[1], Must.NOT_ZERO)
        return members

    def _run(self) -> list[Term]:
        outline, first = self._outline, self._unknown(0)
        self._system.require(first, Must.WHOLE)
        if outline.thing:
            self._system.require(first, Must.POSITIVE)
        has_parity = bool(outline.qualities & PARITIES)
        if outline.multiple_of and has_parity:
            raise senseless("it is not clear how far apart the numbers are")
        if step := outline.multiple_of:
            return [first, first + step, *(first + n * step for n in range(2, outline.size))]
        return [first, *(first + n * (2 if has_parity else 1) for n in range(1, outline.size))]

    def _unknown(self, place: int) -> Unknown:
        is_on_thing = self._outline.thing and self._outline.shape is Shape.RUN
        about = (str(self._outline.thing),) if is_on_thing else ()
        return Unknown("number", about, place, COUNT.dimension)

    def _describe(self, terms: Sequence[Term], noun: Noun | None) -> None:
        if not noun:
            return
        for term in terms:
            for quality in sorted(noun.qualities):
                self.qualify(term, quality)
            if noun.multiple_of:
                self._system.require(term / noun.multiple_of, Must.WHOLE)

    def _check_member(self, phrase: Reference) -> None:
        shape = self._outline.shape
        has_parts = shape in (Shape.DIGITS, Shape.FRACTION)
        if shape is Shape.ONE or is_digit(phrase) > (shape is Shape.DIGITS):
            raise senseless("there is no such number")
        if has_parts and phrase.noun and not is_digit(phrase):
            raise senseless("there is only one number")
        if isinstance(phrase.among, Single):
            self.one(phrase.among, ())
            if not has_parts or phrase.among.pick not in _WHOLE:
                raise senseless("the number has no parts")
        elif isinstance(phrase.among, Several):
            if phrase.among.pick not in _WHOLE:
                raise senseless("it picks from only some of the numbers")
            self.some(phrase.among, ())

    def _member(self, phrase: Single, taken: Sequence[Term]) -> Term:
        pick, size = phrase.pick, len(self.members)
        if pick in (*_LOW, *_HIGH):
            if (pick in (Pick.SMALLER, Pick.LARGER)) != (size == 2):
                self._system.blemishes.append(f'"{pick}" does not suit {size} numbers')
            return self.ranked[0 if pick in _LOW else -1]
        if pick is Pick.MIDDLE and size % 2:
            return self._in_order[size // 2]
        if pick is Pick.OTHER and len(others := self._others(taken)) == 1:
            return others[0]
        if pick is Pick.ONE:
            if self._outline.shape is Shape.SEVERAL and size == 2:
                return self.members[0]
            return self.members[self._any_member]
        places = {
            Pick.NTH: phrase.place,
            Pick.LAST: size,
            Pick.NEXT: 2,
            **{term: place for place, term in enumerate(TERMS, 1)},
            **{digit: size - place for place, digit in enumerate(PLACES)},
        }
        if (place := places.get(pick)) not in range(1, size + 1):
            raise senseless("there is no such number")
        assert place
        return self.members[place - 1]

    def _others(self, taken: Sequence[Term]) -> list[Term]:
        return [member for member in self.members if member not in taken] if taken else []

    @property
    def _in_order(self) -> list[Term]:
        """Digits have places, but the middle of three loose numbers is the middle one in size."""
        return self.ranked if self._outline.shape is Shape.SEVERAL else self.members

    @cached_property
    def _any_member(self) -> int:
        return self._choose(len(self.members))

    @cached_property
    def ranked(self) -> list[Term]:
        if self._outline.shape is Shape.RUN:
            return self.members
        if len(self.members) > MOST_RANKED:
            raise Abstention(Reason.TOO_BIG, "too many numbers to put in order")
        orders = list(permutations(self.members))
        order = orders[self._choose(len(orders))]
        for smaller, larger in pairwise(order):
            self._system.require(larger - smaller, Must.POSITIVE)
        return list(order)


def _place_value(digits: Sequence[Term]) -> Term:
    *higher, units = digits
    return total([*(10 ** (len(higher) - n) * digit for n, digit in enumerate(higher)), units])
