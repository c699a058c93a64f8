"""One line out for each line in: what `solve`, `repair` and `grade` share."""

import argparse
import io
import json
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from model.errors import GanithaError

MAX_LINE_LENGTH = 20_000

Record = Mapping[str, Any]


@dataclass(frozen=True)
class Result:
    """What one line came to, as scripts get it and as people do."""

    record: Record
    text: str


def add_arguments(parser: argparse.ArgumentParser, text_help: str) -> None:
    parser.add_argument(
        "text", nargs="?", metavar="TEXT", help=f"{text_help} (default: each line of input)"
    )
    parser.add_argument("--json", action="store_true", help="read and print JSON Lines")


def answer_each(
    args: argparse.Namespace, handle: Callable[[Record], Result], *, failure: Record
) -> None:
    """Print what `handle` makes of TEXT, or else of each line of standard input.

    A line that is a JSON object is handed over as it is, and any other as `{"text": line}`.
    Where a line is unusable or `handle` raises GanithaError, `failure` is printed with an `error`.
    """
    for line in _input_lines() if args.text is None else [args.text]:
        try:
            result = handle(_request(line))
        except GanithaError as error:
            result = Result({**failure, "error": str(error)}, f"error: {error}")
        shown = json.dumps(result.record, ensure_ascii=False) if args.json else result.text
        # JSON can spell half a character, which no terminal can print.
        shown = shown.encode(errors="replace").decode()
        print(" ".join(shown.splitlines()), flush=True)


def text_field(request: Record, name: str, default: str | None = None) -> str:
    value = request.get(name, default)
    if not isinstance(value, str):
        raise GanithaError(f'"{name}" must be given, as a string')
    return value


def _input_lines() -> Iterator[str]:
    """Each line, cut short just past the limit so that an endless one costs no memory."""
    stream = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")
    try:
        while line := stream.readline(MAX_LINE_LENGTH + 1):
            yield line.removesuffix("\n")
            while line and not line.endswith("\n"):
                line = stream.readline(MAX_LINE_LENGTH)
    finally:
        stream.detach()


def _request(line: str) -> Record:
    if len(line) > MAX_LINE_LENGTH:
        raise GanithaError(f"the line is longer than {MAX_LINE_LENGTH} characters")
    if "\N{REPLACEMENT CHARACTER}" in line or "\0" in line:
        raise GanithaError("the line is not UTF-8 text")
    line = line.strip()
    if not line:
        raise GanithaError("the line is empty")
    if not line.startswith("{"):
        return {"text": line}
    try:
        return dict(json.loads(line))
    except (ValueError, RecursionError) as error:
        raise GanithaError("the line is not valid JSON") from error
