"""Turns a reply into tokens, each with the role that it has where it stands."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from model.marking.compounds import cut
from model.marking.key import Key
from model.marking.misspellings import may_be_leading_unit, may_be_multiplier, may_be_number
from model.marking.spelling import Piece, is_letter, pieces
from model.marking.vocabulary import CASE_ENDINGS, SPELLED, Meaning, Role
from model.units import Unit

LONGEST_PHRASE = 5
_POWER_DIGITS = {"2": 2, "3": 3}
_ABBREVIATED = (Role.UNIT, Role.POWER_BEFORE)
_NUMERIC = (Role.DIGITS, Role.VULGAR, *SPELLED)
_AFTER_PREFIX = (Role.SCALE, Role.FRACTION, Role.CLASSIFIER, Role.ORDINAL, Role.UNIT)
_NOT_JOINED = (Role.OPERATOR, Role.EQUALS, Role.OVER, Role.BREAK, Role.HEDGE, Role.TIMES_LETTER)


@dataclass(frozen=True)
class Token:
    role: Role
    text: str = ""
    spaced: bool = True
    value: Fraction = Fraction(0)
    unit: Unit | None = None
    part: int | None = None
    leads: bool = False

    @property
    def is_variable(self) -> bool:
        return self.role is Role.LETTER or (self.role is Role.LABEL and is_letter(self.text))


class Tokens(list[Token]):
    def at(self, place: int) -> Token:
        """Beyond either end there is a break, so that no rule need check for the ends."""
        return self[place] if 0 <= place < len(self) else Token(Role.BREAK)

    def role(self, place: int) -> Role:
        return self.at(place).role

    def follows_number(self, place: int) -> bool:
        """Whether only a unit and endings part this place from a number."""
        while self.role(place - 1) in (Role.UNIT, Role.POWER_AFTER, Role.AND, *CASE_ENDINGS):
            place -= 1
        return self.role(place - 1) in _NUMERIC


def tokenise(reply: str, key: Key) -> Tokens:
    found = [
        Piece(text, piece.spaced and not place)
        for piece in pieces(reply)
        for place, text in enumerate(cut(piece.text, key))
    ]
    tokens = Tokens(_telling(Tokens(_look_up(found, key))))
    settled = Tokens()
    for place, token in enumerate(tokens):
        if not (token.text == "." and tokens.role(place - 1) in _ABBREVIATED):
            settled.append(_in_context(tokens, place, key))
    return settled


def has_misspelt_number(tokens: Tokens, key: Key) -> bool:
    """Whether a word beside a number may be a part of it: "twenty fiv", "12 thousend"."""
    for place, token in enumerate(tokens):
        if token.role not in (Role.WORD, Role.FILLER) or " " in token.text:
            continue
        before = tokens.at(place - 2 if tokens.role(place - 1) is Role.AND else place - 1)
        after = tokens.at(place + 2 if tokens.role(place + 1) is Role.AND else place + 1)
        is_round = before.role in SPELLED and before.value > 10 and before.value % 10 == 0
        if is_round or (after.role in SPELLED and after.role is not Role.NUMBER):
            if may_be_number(token.text, key):
                return True
        elif after.role is Role.NUMBER and may_be_number(
            token.text, key, above=max(int(after.value), 19)
        ):
            return True
        follows = before.role in (Role.DIGITS, Role.NUMBER, Role.ARTICLE)
        if (follows or tokens.role(place + 1) is Role.AND) and may_be_multiplier(token.text, key):
            return True
    return False


def _telling(tokens: Tokens) -> Iterator[Token]:
    """Leaves out the endings that tell nothing, and settles what "and" endings join."""
    last = Role.BREAK
    for place, token in enumerate(tokens):
        after = tokens.at(place + 1)
        if token.role is Role.JOINER:
            if after.role is Role.POINT:
                continue
            is_last = after.role in _NOT_JOINED or (
                after.role is Role.DASH and tokens.at(place + 2).spaced
            )
            token = replace(token, role=Role.ENDING if is_last else Role.AND)
        if token.role in CASE_ENDINGS and last in (Role.LABEL, Role.FILLER, Role.WORD, Role.LINK):
            continue
        # Of a run of endings, as in පැය·ක·ට, the last one gives the case.
        if token.role is Role.ENDING and after.role in (Role.FOR, Role.JOINER) and not after.spaced:
            continue
        last = token.role
        yield token


def _look_up(found: list[Piece], key: Key) -> Iterator[Token]:
    place, skipped = 0, False
    while place < len(found):
        texts = tuple(piece.text for piece in found[place : place + LONGEST_PHRASE])
        size = next((n for n in range(len(texts), 1, -1) if texts[:n] in key.meanings), 1)
        spaced = found[place].spaced or skipped
        meaning = key.meanings.get(texts[:size]) or _unlisted(texts[0])
        # Emoji and brackets say nothing, but they do keep two numbers apart.
        skipped = meaning is None
        if meaning:
            text = " ".join(texts[:size])
            yield Token(
                meaning.role, text, spaced, meaning.value, meaning.unit, meaning.part, meaning.leads
            )
        place += size


def _unlisted(text: str) -> Meaning | None:
    if text == "\n":
        return Meaning(Role.BREAK)
    if text[-1].isdecimal():
        return Meaning(Role.DIGITS)
    if text[0].isalpha():
        return Meaning(Role.LETTER if is_letter(text) else Role.WORD)
    top, _, bottom = unicodedata.normalize("NFKC", text).partition("\N{FRACTION SLASH}")
    if bottom:
        return Meaning(Role.VULGAR, Fraction(int(top), int(bottom)))
    is_mathematics = unicodedata.category(text[0]) in ("Sm", "No", "Nl") and text != "~"
    return Meaning(Role.FUNCTION) if is_mathematics else None


def _in_context(tokens: Tokens, place: int, key: Key) -> Token:
    before, token, after = (tokens.at(place + step) for step in (-1, 0, 1))
    if _is_power_digit(tokens, place):
        return replace(token, role=Role.POWER_AFTER, value=Fraction(_POWER_DIGITS[token.text]))
    if _is_operator(tokens, place):
        return replace(token, role=Role.OPERATOR)
    if token.role is Role.NUMBER and token.leads:
        is_teen = token.value == 10 and after.role is Role.NUMBER
        is_part = (
            before.role in (Role.NUMBER, Role.SCALE, Role.UNDER) or after.role in _AFTER_PREFIX
        )
        return token if is_teen or is_part else replace(token, role=Role.WORD)
    if token.role is Role.WORD and after.role in _NUMERIC and may_be_leading_unit(token.text, key):
        return replace(token, leads=True)
    if not is_letter(token.text) or token.role is Role.LABEL:
        return token
    if token.role is Role.UNIT:
        is_named = (
            token.spaced and after.role is Role.EQUALS and token.text in key.words.placeholders
        )
        follows = before.role in (Role.DIGITS, Role.VULGAR, Role.OVER, Role.PER, *SPELLED)
        leads = key.words.units_lead and after.role in _NUMERIC and after.spaced
        if (follows or leads or before.role in (Role.ARTICLE, *_ABBREVIATED)) and not is_named:
            return token
    elif token.role not in (Role.LETTER, Role.TIMES_LETTER) and after.role is not Role.EQUALS:
        is_coefficient = token.role is Role.ARTICLE and not token.spaced
        if not is_coefficient or before.role is not Role.DIGITS:
            return token
    # "l2" is likelier a slip for 12 than a way to say 2.
    is_slip = after.role is Role.DIGITS and not after.spaced
    return replace(token, role=Role.FUNCTION if is_slip else Role.LETTER)


def _is_power_digit(tokens: Tokens, place: int) -> bool:
    """The 2 in "24 m2", but not the one in "1m2cm"."""
    token, unit = tokens.at(place), tokens.at(place - 1).unit
    return (
        token.text in _POWER_DIGITS
        and not token.spaced
        and unit is not None
        and any(name.endswith("length") for name, _ in unit.dimension)
        and tokens.role(place + 1) is not Role.UNIT
    )


def _is_operator(tokens: Tokens, place: int) -> bool:
    """Whether a letter or colon joins two numbers, as in "3 x 4", "1e9" and "1:30"."""
    before, token, after = (tokens.at(place + step) for step in (-1, 0, 1))
    if after.role not in (Role.DIGITS, Role.VULGAR, Role.NUMBER, Role.UNIT):
        return False
    if token.role is Role.TIMES_LETTER:
        return before.role in (
            Role.DIGITS,
            Role.VULGAR,
            Role.NUMBER,
            Role.UNIT,
            Role.WORD,
            Role.ENDING,
        )
    is_tight = before.role is after.role is Role.DIGITS and not (token.spaced or after.spaced)
    return is_tight and token.role in (Role.LETTER, Role.LINK)
