"""Marks a reply by marking every reading of it, and giving a verdict only where they agree."""

from collections.abc import Sequence
from itertools import islice

from model.errors import GanithaError
from model.marking.denials import may_be_denied
from model.marking.judge import Judgement, judge
from model.marking.key import Key
from model.marking.readings import Amount, Reading, readings
from model.marking.tokens import Tokens, has_misspelt_number, tokenise
from model.marking.verdict import CORRECT, WRONG, Mark, Need, unreadable
from model.marking.vocabulary import Role
from model.problem import Answer

MAX_REPLY_LENGTH = 500
MAX_WORDS = 300
MAX_NUMERAL_LENGTH = 24
MAX_NUMBERS = 40
MAX_TOKENS_OVER_ALL_READINGS = 2_000
MAX_PARTS = 6
_NUMERIC = (Role.DIGITS, Role.NUMBER, Role.SCALE, Role.COUNTER, Role.VULGAR, Role.FRACTION)
_STARTS_AMOUNT = (*_NUMERIC, Role.UNIT, Role.DASH, Role.NEGATIVE, Role.ARTICLE)


def mark(reply: str, answer: Answer, lang: str) -> Mark:
    """Mark any text at all. Raises GanithaError only for a bad key or language."""
    if not 1 <= len(answer) <= MAX_PARTS:
        raise GanithaError(f"an answer must have 1 to {MAX_PARTS} parts")
    key = Key.of(answer, lang)
    if len(reply) > MAX_REPLY_LENGTH:
        return unreadable(Need.SHORTER_REPLY)
    tokens = tokenise(reply, key)
    if need := _lack(tokens, key):
        return unreadable(need)
    if may_be_denied(reply, tokens, key, lang):
        return unreadable(Need.ONE_ANSWER)
    most = MAX_TOKENS_OVER_ALL_READINGS // max(len(tokens), 1)
    found = list(islice(readings(tokens, several=key.several), most + 1))
    if len(found) > most:
        return unreadable(Need.SHORTER_REPLY)
    judged = [(_is_sure(reading), judge(reading, key)) for reading in found]
    return _agreed([each for sure, each in judged if sure], [each for _, each in judged])


def _lack(tokens: Tokens, key: Key) -> Need | None:
    """What rules a reply out however it is read."""
    numbers = [token.text for token in tokens if token.role in _NUMERIC]
    # One character can stand for a whole phrase, so a short reply can have too many words.
    if len(tokens) > MAX_WORDS:
        return Need.SHORTER_REPLY
    if len(numbers) > MAX_NUMBERS or any(len(text) > MAX_NUMERAL_LENGTH for text in numbers):
        return Need.SHORTER_REPLY
    if has_misspelt_number(tokens, key):
        return Need.NUMBER
    for place, token in enumerate(tokens):
        is_bound = token.role is Role.BOUND and tokens.role(place + 1) in _STARTS_AMOUNT
        is_bound |= token.role is Role.BOUND_AFTER and tokens.follows_number(place)
        if token.role is Role.HEDGE or is_bound:
            return Need.ONE_ANSWER if numbers else Need.NUMBER
    return None


def _is_sure(reading: Reading) -> bool:
    return all(item.sure for item in reading if isinstance(item, Amount))


def _agreed(sure: Sequence[Judgement], possible: Sequence[Judgement]) -> Mark:
    complete = [each for each in sure if each.complete]
    if not complete:
        return sure[-1].mark if sure else unreadable(Need.NUMBER)
    fewest = min(each.set_aside for each in complete)
    marks = {each.mark for each in complete if each.set_aside == fewest}
    if len(marks) > 1:
        return unreadable(Need.NUMBER)
    if marks == {WRONG}:
        if any(each.mark == CORRECT for each in possible):
            return unreadable(Need.NUMBER)
        if any(each.right_so_far for each in sure):
            return unreadable(Need.OTHER_NUMBERS)
    return marks.pop()
