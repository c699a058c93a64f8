"""A tutor's file of problems: plain lines, or a table as a spreadsheet saves it."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

import ftfy
import regex

from bot.lessons.names import bare
from model.textfile import tidy

MAX_PROBLEMS = 100
MAX_TEXT = 1_000

_SEPARATORS = "\t;,|"
_FEWEST_WORDS = 4
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}\u200d]+")
_NUMBERING = regex.compile(r"^(?:\(?[0-9]{1,3}\)|[0-9]{1,3}\.|[•*–-]) +")
_ANSWER = regex.compile(r"[^?]*[0-9][^?]*(?<![.!])")
_SENTENCE_END = regex.compile(r"[.?!][\"”)]*$")
_BINARY = regex.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]|^%PDF|^\{\\rtf")
# A spreadsheet that is not told to use UTF-8 saves each Sinhala or Tamil letter as a "?".
_LOST_LETTERS = regex.compile(r"\?{3,} \S* ?\?{3,}")

Row = list[str]


class Column(StrEnum):
    TEXT = "text"
    ANSWER = "answer"
    TOPIC = "topic"
    DIFFICULTY = "difficulty"


class Fault(StrEnum):
    NOT_TEXT = "not-text"
    LOST_LETTERS = "lost-letters"
    EMPTY = "empty"
    TOO_MANY = "too-many"
    TOO_LONG = "too-long"
    RAGGED = "ragged"


class BadFile(Exception):
    def __init__(self, fault: Fault, row: int = 0) -> None:
        super().__init__(fault, row)
        self.fault = fault
        self.row = row


@dataclass(frozen=True)
class Entry:
    text: str
    answer: str = ""
    topic: str = ""
    difficulty: str = ""


@dataclass(frozen=True)
class Headings:
    """The names of columns, topics and difficulties in all our languages, each of them `bare`."""

    columns: Mapping[str, Column]
    topics: Mapping[str, str]
    difficulties: Mapping[str, str]

    def named(self, heading: str) -> Column | None:
        return self.columns.get(bare(heading))

    def holding(self, cell: str) -> Column | None:
        """For a table that has no headings."""
        if bare(cell) in self.topics:
            return Column.TOPIC
        if bare(cell) in self.difficulties:
            return Column.DIFFICULTY
        return Column.ANSWER if _ANSWER.fullmatch(cell) else None


def entries_in(content: bytes, headings: Headings) -> list[Entry]:
    """The distinct problems, in order. Raises BadFile."""
    text = _decoded(content)
    tables = [table for separator in _SEPARATORS if (table := _table(text, separator))]
    entries: dict[str, Entry] = {}
    for number, cells in _cells(text, tables, headings):
        problem = _NUMBERING.sub("", cells.pop(Column.TEXT, ""))
        if len(problem) > MAX_TEXT:
            raise BadFile(Fault.TOO_LONG, number)
        # What is too short to be a problem is a heading, unless it is a sentence or has an answer.
        is_meant = is_prose(problem) or _SENTENCE_END.search(problem) or any(cells.values())
        if is_meant and _WORD.search(problem) and not problem.startswith("#"):
            entries.setdefault(problem, Entry(problem, **{c.value: v for c, v in cells.items()}))
    if len(entries) > 1 and _is_total(last := next(reversed(entries))):
        del entries[last]
    if not 0 < len(entries) <= MAX_PROBLEMS:
        raise BadFile(Fault.TOO_MANY if entries else Fault.EMPTY)
    return list(entries.values())


def is_prose(text: str) -> bool:
    return len(_WORD.findall(text)) >= _FEWEST_WORDS


def _is_total(text: str) -> bool:
    """A sheet may end by summing its columns, under a label that no problem resembles."""
    return not (is_prose(text) or _SENTENCE_END.search(text) or regex.search(r"\d", text))


def _decoded(content: bytes) -> str:
    try:
        text = ftfy.guess_bytes(content)[0]
    except UnicodeDecodeError:
        raise BadFile(Fault.NOT_TEXT) from None
    if _BINARY.search(text):
        raise BadFile(Fault.NOT_TEXT)
    if _LOST_LETTERS.search(text):
        raise BadFile(Fault.LOST_LETTERS)
    return text.removeprefix("\ufeff")


def _table(text: str, separator: str) -> list[Row]:
    rows = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        return [[tidy(cell).strip() for cell in row] for row in rows]
    except csv.Error:
        return []


def _cells(
    text: str, tables: list[list[Row]], headings: Headings
) -> Iterator[tuple[int, dict[Column, str]]]:
    """Each row that may hold a problem, with its number."""
    headed = [found for table in tables if (found := _headed(table, headings))]
    table, start, columns = max(headed, key=lambda found: len(found[2]), default=([], 0, {}))
    if len(columns) > 1 or (columns and len(table[start - 1]) > 1):
        for number, row in enumerate(table[start:], start + 1):
            if any(row[len(table[start - 1]) :]):
                raise BadFile(Fault.RAGGED, number)
            yield number, _picked(row, columns)
        return
    for table in sorted(map(_without_title, tables), key=lambda table: -_usual_width(table)):
        if columns := _guessed(table, headings):
            yield from enumerate((_picked(row, columns) for row in table), 1)
            return
    lines = _without_title([[tidy(line).strip()] for line in text.splitlines()])
    yield from enumerate((_picked(line, {Column.TEXT: 0}) for line in lines), 1)


def _headed(
    table: list[Row], headings: Headings
) -> tuple[list[Row], int, dict[Column, int]] | None:
    """The table, where its problems start, and its columns. Titles may come above the headings."""
    found = None
    for number, row in enumerate(table[:10], 1):
        named = {headings.named(cell): place for place, cell in reversed(list(enumerate(row)))}
        columns = {column: place for column, place in named.items() if column}
        if Column.TEXT in columns and (not found or len(columns) >= len(found[2])):
            found = (table, number, columns)
    return found


def _guessed(table: list[Row], headings: Headings) -> dict[Column, int]:
    """The columns of a table in which each problem is one whole cell, always in the same place."""
    rows = [row for row in table if any(map(is_prose, row))]
    width = _usual_width(table)
    places = {place for row in rows for place, cell in enumerate(row) if is_prose(cell)}
    if len(places) != 1 or any(len(row) != width for row in rows):
        return {}
    columns = {Column.TEXT: places.pop()}
    if width > 1 and not any(_SENTENCE_END.search(row[columns[Column.TEXT]]) for row in rows):
        return {}  # What looked like a separator was punctuation.
    for place in sorted(set(range(width)) - {columns[Column.TEXT]}):
        cell = next((row[place] for row in rows if row[place]), "")
        column = headings.holding(cell)
        if column is Column.ANSWER and place < columns[Column.TEXT]:
            continue  # The problems' own numbers.
        if cell and not column:
            return {}
        if column:
            columns.setdefault(column, place)
    return columns


def _without_title(table: list[Row]) -> list[Row]:
    """Blank the first row with words in it, if it alone is not a sentence."""
    rows = [row for row in table if any(map(is_prose, row))]
    ends = [any(is_prose(cell) and _SENTENCE_END.search(cell) for cell in row) for row in rows]
    is_title = len(rows) > 1 and not ends[0] and all(ends[1:])
    return [[] if is_title and row is rows[0] else row for row in table]


def _usual_width(table: list[Row]) -> int:
    widths = Counter(len(row) for row in table if any(map(is_prose, row)))
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _picked(row: Row, columns: dict[Column, int]) -> dict[Column, str]:
    return {column: row[place] for column, place in columns.items() if place < len(row)}
