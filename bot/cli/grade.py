"""Mark replies against answers."""

import argparse
import re
from functools import partial
from typing import Any

from bot.cli.lines import Record, Result, add_arguments, answer_each, text_field
from model.errors import GanithaError
from model.marking import Verdict, mark
from model.problem import Answer, Part
from model.units import Unit

FORM = "ANSWER | REPLY, such as '5/2 kg | 2 kg 500 g' or 'x = 3, y = 8 | 3 and 8'"
# Checked before Fraction sees it, which would spend minutes on 1e999999999.
_VALUE = r"-?\d{1,30}(?:\.\d{1,30}|/0*[1-9]\d{0,30})?"
_PART = re.compile(rf"(?:(?P<label>[^=]*[^=\s])\s*=\s*)?(?P<value>{_VALUE})\s*(?P<unit>\S+)?")


def configure(parser: argparse.ArgumentParser) -> None:
    add_arguments(parser, FORM)
    parser.add_argument("--lang", default="en", help="language of the replies (default: en)")


def run(args: argparse.Namespace) -> None:
    failure = {"verdict": Verdict.UNREADABLE, "need": None}
    answer_each(args, partial(_grade, lang=args.lang), failure=failure)


def _grade(request: Record, lang: str) -> Result:
    if request.keys() == {"text"}:
        request = _from_plain_line(text_field(request, "text"))
    result = mark(
        text_field(request, "reply"),
        _answer(request.get("answer")),
        text_field(request, "lang", lang),
    )
    text = f"{result.verdict} (needs: {result.need})" if result.need else result.verdict
    return Result({"verdict": result.verdict, "need": result.need}, text)


def _from_plain_line(line: str) -> Record:
    answer, bar, reply = line.partition("|")
    parts = [_PART.fullmatch(part.strip()) for part in re.split(r",\s", answer)]
    if not bar or not all(parts):
        raise GanithaError(f"expected a JSON object, or {FORM}")
    return {"answer": [part.groupdict() for part in parts if part], "reply": reply}


def _answer(records: object) -> Answer:
    if not isinstance(records, list) or not all(isinstance(each, dict) for each in records):
        raise GanithaError('"answer" must be a list of parts, such as [{"value": "12"}]')
    return tuple(map(_part, records))


def _part(record: dict[str, Any]) -> Part:
    value = str(record.get("value"))
    if not re.fullmatch(_VALUE, value):
        raise GanithaError('"value" must be a number of up to 30 digits, such as "12" or "5/2"')
    for name, kind in (("unit", str), ("label", str), ("exact_unit", bool)):
        if not isinstance(record.get(name), kind | None):
            raise GanithaError(f'"{name}" must be {"a string" if kind is str else "true or false"}')
    try:
        Unit.parse(record.get("unit"))
    except ValueError as error:
        raise GanithaError(str(error)) from error
    return Part.from_record({**record, "value": value})
