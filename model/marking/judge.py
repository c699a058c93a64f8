"""Marks one reading of a reply."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from model.marking.claims import final, named
from model.marking.compare import compare
from model.marking.key import Key
from model.marking.readings import Amount, Reading
from model.marking.tokens import Token
from model.marking.verdict import CORRECT, WRONG, Mark, Need, unreadable
from model.marking.vocabulary import Role
from model.marking.working import Claim, working
from model.units import Unit

_STRANGE = (Role.WORD, Role.LETTER, Role.COUNTER)
_KNOWN_WORDS = (Role.FILLER, Role.LABEL)


@dataclass(frozen=True)
class Judgement:
    mark: Mark
    complete: bool = False
    """The reading has one answer for each part of the key."""
    right_so_far: bool = False
    """It has too few answers, but those that it has are right."""
    set_aside: int = 0


def judge(reading: Reading, key: Key) -> Judgement:
    shown, wanted = working(reading), len(key.parts)
    tokens = [item for item in reading if isinstance(item, Token)]
    if any(token.role is Role.DIGITS for token in tokens):
        return Judgement(unreadable(Need.NUMBER))
    claims = named(shown.clauses, key)
    if claims is None:
        count = sum(isinstance(item, Claim) for clause in shown.clauses for item in clause)
        return Judgement(unreadable(Need.NAMES if count >= wanted else Need.OTHER_NUMBERS))
    alternatives = any(token.role is Role.OR for token in tokens)
    answers = final(claims, wanted, alternatives=alternatives)
    if shown.unfinished and (len(answers) < wanted or any(each.reused for each in answers)):
        return Judgement(unreadable(Need.FINISHED_SUM))
    if not answers:
        return Judgement(unreadable(Need.NUMBER))
    if len(answers) < wanted:
        right = all(
            any(compare(each.amount, part) == CORRECT for part in key.parts) for each in answers
        )
        return Judgement(unreadable(Need.OTHER_NUMBERS), right_so_far=right)
    if len(answers) > wanted or (alternatives and not _may_say_or(tokens, claims, key)):
        return Judgement(unreadable(Need.ONE_ANSWER))
    mark = _labelled(answers, reading, key) if key.labelled else _in_any_order(answers, key)
    if mark == WRONG and _may_mean_otherwise(reading, answers, key):
        mark = unreadable(Need.OTHER_NUMBERS if key.several else Need.ONE_ANSWER)
    return Judgement(mark, complete=True, set_aside=len(claims) - wanted)


def _may_say_or(tokens: Sequence[Token], claims: Sequence[Claim], key: Key) -> bool:
    """Only "1/2 or 0.5", and roots as in "x = 2 or x = 3", are not hedges."""
    if key.several:
        return not key.labelled and any(token.is_variable for token in tokens)
    return len(claims) > 1


def _may_mean_otherwise(reading: Reading, answers: Sequence[Claim], key: Key) -> bool:
    """Whether the answer may be elsewhere in the reply, like the 12 in "8 + 12 = 20"."""
    if any(each.amount.incidental or (each.reused and each.worked) for each in answers):
        return True
    amounts = [item for item in reading if isinstance(item, Amount)]
    if all(each.part is not None for each in answers) or len(amounts) == len(answers):
        return False
    return all(any(compare(amount, part) == CORRECT for amount in amounts) for part in key.parts)


def _together(marks: Sequence[Mark]) -> Mark:
    return WRONG if WRONG in marks else next((mark for mark in marks if mark.need), CORRECT)


def _in_order(answers: Sequence[Claim], key: Key) -> Mark:
    pairs = zip(answers, key.parts, strict=True)
    return _together([compare(each.amount, part) for each, part in pairs])


def _in_any_order(answers: Sequence[Claim], key: Key) -> Mark:
    rows = [[compare(each.amount, part) for part in key.parts] for each in answers]
    if any(set(row) == {WRONG} for row in rows):
        return WRONG
    if _pairing(rows, lambda mark: mark == CORRECT):
        return CORRECT
    marks = _pairing(rows, lambda mark: mark != WRONG)
    return _together(marks) if marks else WRONG


def _pairing(
    rows: list[list[Mark]], will_do: Callable[[Mark], bool], chosen: tuple[Mark, ...] = ()
) -> tuple[Mark, ...] | None:
    """The marks of the first way to give each part an answer of its own that will do."""
    for at, row in enumerate(rows):
        mark, others = row[len(chosen)], rows[:at] + rows[at + 1 :]
        if will_do(mark) and (found := _pairing(others, will_do, (*chosen, mark))):
            return found
    return None if rows else chosen


def _labelled(answers: Sequence[Claim], reading: Reading, key: Key) -> Mark:
    by_part = {each.part: each for each in answers if each.part is not None}
    unnamed = [each for each in answers if each.part is None]
    if len(by_part) + len(unnamed) < len(answers):
        return unreadable(Need.NAMES)
    queue = iter(unnamed)
    mark = _in_order([by_part.get(place) or next(queue) for place in range(len(answers))], key)
    if not unnamed:
        return mark
    any_order = _in_any_order(answers, key)
    if not by_part and _told_apart_by_units(answers, key):
        return any_order
    strange = _strange_words(reading)
    if mark == WRONG:
        has_words = any(isinstance(item, Token) and item.role in _KNOWN_WORDS for item in reading)
        is_unclear = any_order != WRONG and (bool(strange) or (has_words and not by_part))
    else:
        # One word that follows, as in "12 marbles and 8 marbles", is only the thing counted.
        opening = _strange_words(reading[: reading.index(answers[0].amount)])
        names = strange - key.words.placeholders
        is_unclear = len(unnamed) > 1 and (len(names) > 1 or bool(names & opening))
    return unreadable(Need.NAMES) if is_unclear else mark


def _strange_words(reading: Reading) -> set[str]:
    """Words that we do not know, which may be the student's own names for the parts."""
    return {item.text for item in reading if isinstance(item, Token) and item.role in _STRANGE}


def _told_apart_by_units(answers: Sequence[Claim], key: Key) -> bool:
    dimensions = {Unit.parse(part.unit).dimension for part in key.parts if part.unit}
    return len(dimensions) == len(answers) and all(each.amount.unit for each in answers)
