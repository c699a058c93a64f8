"""Every way to read a number that starts at a token: digits, words, fractions or a mixture."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

import regex

from model.marking.tokens import Token, Tokens
from model.marking.vocabulary import Role

_PLAIN = regex.compile(r"\d*\.?\d+")
_GROUPED = regex.compile(r"[1-9](\d{0,2}(,\d{3})+|\d?(,\d\d)+,\d{3})(\.\d+)?")
_DECIMAL_COMMA = regex.compile(r"(\d+|[1-9]\d{0,2}( \d{3})+),\d+")
_GROUPED_BY_POINTS = regex.compile(r"[1-9]\d{0,2}(\.\d{3})+")
_SCALES = (Role.SCALE, Role.COUNTER)
_DENOMINATORS = (Role.FRACTION, Role.DENOMINATOR)
MAX_GROUPS = 6


@dataclass(frozen=True)
class Number:
    value: Fraction
    end: int
    """The place of the first token after it."""
    places: int | None = 0
    """How many decimal places are written. None for a fraction, which claims to be exact."""
    sure: bool = True
    """False for a reading that is possible, but too unusual to earn a mark."""


def numbers_at(tokens: Tokens, start: int) -> Iterator[Number]:
    if tokens.role(start) is Role.ARTICLE and tokens.role(start + 1) in _SCALES:
        yield from _extended(tokens, Number(Fraction(1), start + 1), (), 0)
    if multiples := list(_scale_first(tokens, start)):
        yield from multiples
    elif tokens.role(start) is Role.SCALE or _is_one_of_them(tokens, start):
        yield from _extended(tokens, Number(Fraction(1), start), (), 0)
    for first in (*_fractions(tokens, start), *_simple(tokens, start)):
        yield from _extended(tokens, first, (), 0)
    if tokens.role(start) is Role.POINT:
        yield from _decimals(tokens, Number(Fraction(0), start))


def _is_one_of_them(tokens: Tokens, start: int) -> bool:
    """දුසිමක් is a dozen."""
    return tokens.role(start) is Role.COUNTER and tokens.role(start + 1) is Role.ENDING


def _scale_first(tokens: Tokens, start: int) -> Iterator[Number]:
    """ලක්ෂ දෙක is two lakhs, though ලක්ෂ විසි දහස is a lakh and twenty thousand."""
    scale = tokens.at(start)
    if scale.role not in _SCALES or not scale.leads:
        return
    for first in (*_fractions(tokens, start + 1), *_simple(tokens, start + 1)):
        if tokens.role(first.end) in _SCALES:
            continue
        for count in _extended(tokens, first, (), 0):
            whole = Number(count.value * scale.value, count.end, 0, count.sure)
            yield from _extended(tokens, whole, (), scale.value)
            if scale.role is Role.COUNTER:
                yield replace(count, sure=False)


def _extended(
    tokens: Tokens, last: Number, earlier: tuple[Fraction, ...], room: Fraction | int
) -> Iterator[Number]:
    """Readings of `earlier` plus `last` and what follows. Only less than `room` can be added."""
    after = tokens.at(last.end)
    place = last.end + (after.role is Role.ARTICLE and last.places is None)
    if (scale := tokens.at(place)).role in _SCALES and not _is_added(scale, room):
        # "Two hundred fifty thousand": a scale takes in all the smaller numbers before it.
        value = (last.value + sum(each for each in earlier if each < scale.value)) * scale.value
        larger = tuple(each for each in earlier if each >= scale.value)
        yield from _extended(tokens, Number(value, place + 1, 0, last.sure), larger, scale.value)
        if scale.role is Role.COUNTER:
            yield replace(last, end=place + 1, sure=False)
        return
    total = replace(last, value=last.value + sum(earlier))
    yield total
    if after.role is Role.ENDING and after.value:
        yield replace(total, value=total.value * after.value, sure=False)
    if last.places != 0:
        return
    yield from _decimals(tokens, total)
    place = last.end + (after.role is Role.AND)
    addends = [each for each in _simple(tokens, place) if each.sure and 0 < each.value < room]
    if _is_added(tokens.at(place), room):
        addends.append(Number(Fraction(1), place))
    # "One half" is not "one and half", and "a lakh and a half" is not 100,000.5.
    if after.role is not Role.FRACTION and room <= 100:
        addends += [each for each in _fractions(tokens, place) if each.value < 1]
    for addend in addends:
        addend = replace(addend, sure=last.sure)
        yield from _extended(tokens, addend, (*earlier, last.value), 0)


def _is_added(scale: Token, room: Fraction | int) -> bool:
    """A smaller scale after a larger needs no "one": ஆயிரத்து நூறு is 1,100."""
    return scale.role is Role.SCALE and scale.value < room


def _simple(tokens: Tokens, start: int) -> Iterator[Number]:
    token, after = tokens.at(start), tokens.at(start + 1)
    if token.role is Role.DIGITS:
        yield from _numerals(tokens, start)
    elif token.role is Role.NUMBER:
        is_tens = (token.value > 10 or token.leads) and token.value % 10 == 0
        if is_tens and after.role is Role.NUMBER and 0 < after.value < 10:
            yield Number(token.value + after.value, start + 2)
        else:
            yield Number(token.value, start + 1)


def _numerals(tokens: Tokens, start: int) -> Iterator[Number]:
    text, end = tokens[start].text, start + 1
    if tokens.at(start - 1).text == "." and not tokens[start].spaced:
        # The point in "Ans.5" may belong to the number.
        yield from (replace(each, sure=False) for each in _numeral(f".{text}", end))
    for _ in range(MAX_GROUPS):
        yield from _numeral(text, end)
        after, next_after = tokens.at(end), tokens.at(end + 1)
        if after.role is Role.DIGITS and after.spaced:
            text, end = f"{text} {after.text}", end + 1
        elif after.text == "," and next_after.role is Role.DIGITS and not next_after.spaced:
            text, end = f"{text},{next_after.text}", end + 2
        else:
            return


def _numeral(text: str, end: int) -> Iterator[Number]:
    def decimal(digits: str, sure: bool = True) -> Number:
        return Number(Fraction(digits), end, len(digits.partition(".")[2]), sure)

    is_mixed = " " in text and "," in text
    is_grouped = not is_mixed and bool(_GROUPED.fullmatch(text.replace(" ", ",")))
    if is_grouped or _PLAIN.fullmatch(text):
        yield decimal(text.replace(",", "").replace(" ", ""))
    if _DECIMAL_COMMA.fullmatch(text) and not text.endswith(",000"):
        yield decimal(text.replace(" ", "").replace(",", "."), sure=not is_grouped)
        if not is_grouped and not is_mixed:
            # "12,13" may be two guesses.
            yield from (decimal(guess, sure=False) for guess in text.split(","))
    if _GROUPED_BY_POINTS.fullmatch(text):
        yield decimal(text.replace(".", ""), sure=False)


def _fractions(tokens: Tokens, start: int) -> Iterator[Number]:
    token, after = tokens.at(start), tokens.at(start + 1)
    if token.role is Role.VULGAR:
        yield Number(token.value, start + 1, None)
    elif token.role is Role.FRACTION:
        yield Number(1 / token.value, start + 1, None)
    elif token.role is Role.ARTICLE and after.role in _DENOMINATORS:
        yield Number(1 / after.value, start + 2, None)
    for top in _simple(tokens, start):
        if top.places or not top.sure:
            continue
        if tokens.role(top.end) in _DENOMINATORS:
            yield Number(top.value / tokens[top.end].value, top.end + 1, None)
            # கால் is a quarter, and a leg.
            if top.value > 1 and tokens.role(top.end) is Role.FRACTION and tokens[top.end].spaced:
                yield Number(top.value, top.end + 1, sure=False)
        elif tokens.role(top.end) is Role.UNDER:
            yield from _bottom_first(tokens, top)
        elif tokens.role(top.end) is Role.OVER:
            for bottom in _simple(tokens, top.end + 1):
                # A fraction that comes out whole, such as 24/2, is a division still to be done.
                if bottom.sure and bottom.value and not bottom.places and top.value % bottom.value:
                    yield Number(top.value / bottom.value, bottom.end, None)


def _bottom_first(tokens: Tokens, bottom: Number) -> Iterator[Number]:
    """තුනෙන් දෙක is two thirds, unless it only says two of the three."""
    for top in _simple(tokens, bottom.end + 1):
        if top.sure and not top.places and top.value < bottom.value:
            yield Number(top.value / bottom.value, top.end, None)
            yield replace(top, sure=False)


def _decimals(tokens: Tokens, whole: Number) -> Iterator[Number]:
    """Decimals spelled out: "three point one four"."""
    if tokens.role(whole.end) is not Role.POINT:
        return
    digits, end = "", whole.end + 1
    while group := next(_simple(tokens, end), None):
        digits += tokens[end].text if tokens.role(end) is Role.DIGITS else str(group.value)
        end = group.end
    if digits.isdecimal():
        value = whole.value + Fraction(f".{digits}")
        yield from _extended(tokens, Number(value, end, len(digits), whole.sure), (), 0)
