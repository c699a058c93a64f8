"""A key, written out for a student."""

from bot.chat.catalogue import Catalogue
from model.numerals import has_places, show, show_decimal
from model.problem import Answer, Part

_WRITTEN_WITH_CENTS = ("Rs", "$")


def write_answer(answer: Answer, words: Catalogue) -> str:
    *others, last = (_labelled(part, words) for part in answer)
    if not others:
        return last
    return words.say("list.last", others=words.say("list.comma").join(others), last=last)


def write_order(answer: Answer, words: Catalogue) -> str:
    """The names of the parts, or nothing if they may come in any order."""
    return words.say("list.comma").join(_label(part.label, words) for part in answer if part.label)


def _labelled(part: Part, words: Catalogue) -> str:
    amount = _amount(part, words)
    if part.label is None:
        return amount
    return words.say("amount.labelled", label=_label(part.label, words), amount=amount)


def _label(label: str, words: Catalogue) -> str:
    key = f"label.{label}"
    return words.say(key) if words.has(key) else label


def _amount(part: Part, words: Catalogue) -> str:
    value = show(part.value)
    if part.unit is None:
        # Such a part answers "What fraction ...?"
        return str(part.value) if 0 < part.value < 1 else value
    if part.unit in _WRITTEN_WITH_CENTS and part.value % 1 and has_places(part.value, 2):
        value = show_decimal(part.value, 2)
    key = f"unit.{part.unit}"
    if not words.has(key):
        return words.say("amount.measured", value=value, unit=part.unit)
    # gettext counts in whole numbers, and any other amount takes a plural: 1.5 days.
    return words.say(key, value=value, count=int(part.value) if part.value % 1 == 0 else 2)
