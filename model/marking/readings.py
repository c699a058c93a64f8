"""Every way to group a reply's tokens into amounts, each with its sign and unit."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from model.marking.numbers import Number, numbers_at
from model.marking.tokens import Token, Tokens
from model.marking.vocabulary import CASE_ENDINGS, Role
from model.units import Unit

_STARTS_NUMBER = (Role.DIGITS, Role.NUMBER, Role.VULGAR, Role.FRACTION)
_CLAUSE_ENDS = (Role.BREAK, Role.AND, Role.OR, Role.EQUALS, Role.LINK)
_WORDS = (Role.WORD, Role.LABEL, Role.FILLER, Role.LINK, Role.OPERATOR_WORD)
_AFTER_UNIT = (Role.FOR, Role.UNDER, Role.CLASSIFIER)
_LEADS_TO_SIGN = (Role.EQUALS, Role.OPERATOR, Role.OVER, Role.DASH, Role.LINK, Role.AND, Role.OR)


@dataclass(frozen=True)
class Amount:
    value: Fraction
    end: int
    places: int | None = 0
    sure: bool = True
    unit: Unit | None = None
    unclear_unit: bool = False
    """It has no unit, but a word nearby may be one: "2500 grms", "2500 in grams"."""
    incidental: bool = False
    """It may be only a turn of speech: "one pen", "a day", "the 5th term"."""
    per: Unit | None = None
    """The unit in an opening such as "in an hour" or "in grams", which may bear on its own."""


Item = Amount | Token
Reading = tuple[Item, ...]


def readings(tokens: Tokens, *, several: bool, start: int = 0) -> Iterator[Reading]:
    """With `several` answers due, "120,340" may be two amounts. Otherwise the longest wins."""
    for place in range(start, len(tokens)):
        amounts = list(dict.fromkeys(_signed(tokens, place)))
        if not amounts:
            continue
        longest = max(amount.end for amount in amounts)
        for amount in amounts:
            if amount.end == longest or (several and _can_end(tokens, amount)):
                head: Reading = (*tokens[start:place], _in_sentence(tokens, place, amount))
                for rest in readings(tokens, several=several, start=amount.end):
                    yield (*head, *rest)
        if several and tokens.role(place) is Role.DASH and _follows_number(tokens, place):
            for rest in readings(tokens, several=several, start=place + 1):
                yield (*tokens[start : place + 1], *rest)
        return
    yield tuple(tokens[start:])


def _can_end(tokens: Tokens, amount: Amount) -> bool:
    """Whether what a shorter reading leaves over can be an amount of its own."""
    place = amount.end + (tokens.at(amount.end).text == "," or tokens.role(amount.end) is Role.AND)
    after = tokens.at(place)
    is_fraction = after.role is Role.VULGAR or tokens.role(place + 1) is Role.OVER
    is_in_word = after.role is Role.NUMBER and not after.spaced
    if (is_fraction or is_in_word) and place == amount.end:
        return False
    if after.role is Role.DIGITS:
        return not (after.text.startswith("0") and after.text[1:2].isdecimal())
    if after.role is Role.DENOMINATOR:  # "second 6 third 7"
        return tokens.role(place + 1) in (*_STARTS_NUMBER, Role.LINK, Role.EQUALS, Role.FILLER)
    return after.role in (Role.NUMBER, Role.VULGAR, Role.UNIT)


def _in_sentence(tokens: Tokens, start: int, amount: Amount) -> Amount:
    before, after = tokens.at(start - 1), tokens.role(amount.end)
    unclear_unit = (
        after in (Role.WORD, Role.LETTER)
        or (after is Role.FILLER and tokens.role(amount.end + 1) is Role.UNIT)
        or (before.role is Role.LETTER and before.unit is not None)
        or (before.role is Role.WORD and before.leads)
    )
    return replace(
        amount,
        unclear_unit=unclear_unit and amount.unit is None,
        incidental=amount.incidental or _is_turn_of_speech(tokens, start, amount),
        per=tokens.at(start - 2).unit if before.role in _AFTER_UNIT else None,
    )


def _is_turn_of_speech(tokens: Tokens, start: int, amount: Amount) -> bool:
    after = tokens.role(amount.end)
    numbers = [
        n for n in range(amount.end, len(tokens)) if tokens.role(n) in (*_STARTS_NUMBER, Role.SCALE)
    ]
    more_follows = bool(numbers)
    # In "20 இலிருந்து 8 ஐக் கழித்தால் 12", all before the verb is working.
    if more_follows and any(token.role is Role.GIVES for token in tokens[amount.end : numbers[-1]]):
        return True
    if after is Role.ORDINAL:
        return more_follows
    if amount.value != 1:
        return False
    if after in (Role.FOR, Role.UNDER, Role.POSSESSIVE, Role.CLASSIFIER) and more_follows:
        return True
    if tokens.role(start) is Role.NUMBER and amount.unit is None:
        # "එකක් රු. 40" is the price of one, and "answer එක 12" has an article.
        following = tokens.role(amount.end + (after is Role.ENDING))
        if more_follows and following in (Role.UNIT, Role.DIGITS, Role.FILLER, Role.LINK):
            return True
        return after in _WORDS or tokens.role(start - 1) is Role.WORD
    if tokens.role(start) is Role.NUMBER and after is Role.WORD and more_follows:
        return True  # "one kilo rice 240"
    # "1 pen costs 40", "1 kg is Rs 450".
    has_thing = after in (Role.WORD, Role.LABEL)
    verb = tokens.role(amount.end + has_thing)
    return more_follows and (has_thing or bool(amount.unit)) and verb in (Role.LINK, Role.FILLER)


def _follows_number(tokens: Tokens, place: int) -> bool:
    while tokens.role(place - 1) in (Role.WORD, Role.UNIT, Role.POWER_AFTER, *CASE_ENDINGS):
        place -= 1
    before = tokens.at(place - 1)
    return before.is_variable or before.role in (*_STARTS_NUMBER, Role.SCALE)


def _signed(tokens: Tokens, start: int) -> Iterator[Amount]:
    sign, before = tokens[start], tokens.at(start - 1)
    if sign.role not in (Role.DASH, Role.NEGATIVE):
        yield from _compound(tokens, start + (sign.text == "+" and before.role in _CLAUSE_ENDS))
        return
    is_tight = sign.spaced and not tokens.at(start + 1).spaced
    if _follows_number(tokens, start) and not (is_tight and _is_list(tokens)):
        return
    # A dash may be only punctuation: "Answer - 12", "Ans:-12", or a bullet.
    if sign.role is Role.NEGATIVE or (before.role in _LEADS_TO_SIGN and before.text != ":"):
        is_minus, is_certain = True, True
    elif before.role is Role.BREAK:
        is_minus, is_certain = True, not tokens.at(start + 1).spaced
    else:
        is_minus, is_certain = is_tight, False
    for amount in _compound(tokens, start + 1):
        likelier = -amount.value if is_minus else amount.value
        yield replace(amount, value=likelier)
        if not is_certain:
            yield replace(amount, value=-likelier, sure=False)


def _is_list(tokens: Tokens) -> bool:
    """In "3 -5" the dash may be a sign. In "20 -8 = 12" it is not."""
    return all(token.role is not Role.EQUALS for token in tokens)


def _compound(tokens: Tokens, start: int, larger: Unit | None = None) -> Iterator[Amount]:
    """Amounts such as "2 kg 500 g" and "an hour and a half", in their first unit."""
    for first in _measures(tokens, start):
        if larger and first.unit and not _is_smaller(first.unit, larger):
            continue
        yield first
        if first.unit is None or first.places != 0:
            continue
        joiner = tokens.at(first.end)
        place = first.end + (joiner.role is Role.AND or joiner.text == ",")
        for rest in _compound(tokens, place, first.unit):
            last = tokens.at(rest.end - 1)
            is_word = last.role is Role.FRACTION or (
                last.role is Role.VULGAR and last.text.isalpha()
            )
            if rest.unit is None and not is_word:
                continue
            extra = rest.value * (rest.unit or first.unit).size / first.unit.size
            # "2 kg, 2000 g" says one amount twice.
            if extra < 1:
                sure = first.sure and rest.sure
                yield Amount(first.value + extra, rest.end, None, sure, first.unit)


def _is_smaller(unit: Unit, other: Unit) -> bool:
    return unit.dimension == other.dimension and unit.size < other.size


def _measures(tokens: Tokens, start: int) -> Iterator[Amount]:
    leading, place = _unit_at(tokens, start)
    place += leading is not None and tokens.at(place).text == ":"
    is_negative = leading is not None and tokens.role(place) is Role.DASH and tokens[place].spaced
    if is_negative and tokens.at(place + 1).spaced:
        return
    for number in numbers_at(tokens, place + is_negative):
        amount = _with_unit(tokens, number, leading)
        yield replace(amount, value=-amount.value) if is_negative else amount
    if leading and _is_one_of_it(tokens, start, place):
        yield Amount(Fraction(1), place, unit=leading, incidental=True)
    if tokens.role(start) is Role.ARTICLE and tokens.role(start - 1) not in _STARTS_NUMBER:
        unit, end = _unit_at(tokens, start + 1)
        if unit:
            yield Amount(Fraction(1), end, unit=unit, incidental=True)


def _is_one_of_it(tokens: Tokens, start: int, end: int) -> bool:
    """Whether a unit with no number means one: "hour and a half", පැයක්."""
    if tokens[start].leads and not tokens.at(end).spaced:
        return tokens.role(end) in (Role.AND, Role.ENDING)
    return tokens.role(end) is Role.AND and tokens.role(start - 1) is Role.BREAK


def _with_unit(tokens: Tokens, number: Number, leading: Unit | None) -> Amount:
    has_article = number.places is None and tokens.role(number.end) is Role.ARTICLE
    unit, end = _unit_at(tokens, number.end + has_article)
    leads_next = leading not in (None, unit) and tokens.role(end) in _STARTS_NUMBER
    if unit is None or leads_next or _leads_on(tokens, number.end):
        unit, end = leading, number.end
    if unit and tokens.role(end) in (Role.OVER, Role.PER, Role.ARTICLE):
        per, after = _unit_at(tokens, end + 1)
        if per and per.dimension != unit.dimension:
            unit, end = unit / per, after
    return Amount(number.value, end, number.places, number.sure, unit)


def _leads_on(tokens: Tokens, start: int) -> bool:
    """Whether the unit here is said before the next number, which has none after it."""
    unit, place = _unit_at(tokens, start)
    if unit is None or not tokens[place - 1].leads:
        return False
    end = max((number.end for number in numbers_at(tokens, place)), default=None)
    return end is not None and (tokens.role(end) is not Role.UNIT or _leads_on(tokens, end))


def _unit_at(tokens: Tokens, start: int) -> tuple[Unit | None, int]:
    before = tokens.at(start)
    place = start + (before.role is Role.POWER_BEFORE)
    token, after = tokens.at(place), tokens.at(place + 1)
    if token.role is not Role.UNIT or token.unit is None:
        return None, start
    if before.role is Role.POWER_BEFORE:
        return token.unit ** int(before.value), place + 1
    if after.role in (Role.POWER_AFTER, Role.POWER_BEFORE):
        return token.unit ** int(after.value), place + 2
    return token.unit, place + 1
