"""Amounts and keys, written out for a student in the words of data/LANG/amounts.po."""

from fractions import Fraction

from model.catalogue import Catalogue
from model.numerals import has_places, show, show_decimal
from model.problem import Answer, Part

_WRITTEN_WITH_CENTS = ("Rs", "$")


def write_answer(answer: Answer, words: Catalogue) -> str:
    return write_list([_labelled(part, words) for part in answer], words)


def write_order(answer: Answer, words: Catalogue) -> str:
    """The names of the parts, or nothing if they may come in any order."""
    labels = (write_label(part.label, words) for part in answer if part.label)
    return words.say("list.comma").join(labels)


def write_list(items: list[str], words: Catalogue) -> str:
    *others, last = items
    if not others:
        return last
    return words.say("list.last", others=words.say("list.comma").join(others), last=last)


def write_label(label: str, words: Catalogue) -> str:
    key = f"label.{label}"
    return words.say(key) if words.has(key) else label


def write_amount(part: Part, words: Catalogue) -> str:
    if part.unit is None:
        # Such a part answers "What fraction ...?"
        return str(part.value) if 0 < part.value < 1 else show(part.value)
    return with_unit(write_number(part.value, part.unit), part.unit, words)


def write_number(value: Fraction, unit: str | None) -> str:
    if unit in _WRITTEN_WITH_CENTS and value % 1 and has_places(value, 2):
        return show_decimal(value, 2)
    return show(value)


def with_unit(number: str, unit: str, words: Catalogue) -> str:
    key = f"unit.{unit}"
    if not words.has(key):
        return words.say("amount.measured", value=number, unit=unit)
    # gettext counts in whole numbers: 3/4 hour takes the singular, and 1.5 days the plural.
    top, _, bottom = number.partition("/")
    is_singular = number == "1" or (top.isdigit() and bottom.isdigit() and int(top) < int(bottom))
    return words.say(key, value=number, count=1 if is_singular else 2)


def _labelled(part: Part, words: Catalogue) -> str:
    amount = write_amount(part, words)
    if part.label is None:
        return amount
    return words.say("amount.labelled", label=write_label(part.label, words), amount=amount)
