"""The notation of grammar files, which docs/grammar.md describes.

Sentence -> owner:Person (has | had) amount:Amount now? => has
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

_RULE = re.compile(r"(?P<symbol>[A-Z]\w*) +(?P<arrow>[-~]>) (?P<body>.+?)(?: => (?P<action>.+))?")
_PIECE = re.compile(r"""\w+:|<[^>]+>|"[^"]+"|[()|?*+]|[^\s()|?*+<>":]+|\S""")
_REPEATS = {"?": (0, 1), "*": (0, 12), "+": (1, 12)}


@dataclass(frozen=True, eq=False)
class Literal:
    text: str


@dataclass(frozen=True, eq=False)
class Tagged:
    """Any word that has all the wanted tags and none of the barred."""

    wanted: frozenset[str]
    barred: frozenset[str]


@dataclass(frozen=True, eq=False)
class Symbol:
    name: str


@dataclass(frozen=True, eq=False)
class Role:
    name: str
    item: Literal | Tagged | Symbol


@dataclass(frozen=True, eq=False)
class Series:
    items: tuple["Pattern", ...]


@dataclass(frozen=True, eq=False)
class Choice:
    items: tuple["Pattern", ...]


@dataclass(frozen=True, eq=False)
class Repeat:
    item: "Pattern"
    least: int
    most: int


Pattern = Literal | Tagged | Symbol | Role | Series | Choice | Repeat


@dataclass(frozen=True)
class WrittenRule:
    symbol: str
    pattern: Pattern
    action: str | None
    loose: bool


def walk(pattern: Pattern) -> Iterator[Pattern]:
    yield pattern
    match pattern:
        case Series(items) | Choice(items):
            for item in items:
                yield from walk(item)
        case Role(item=item) | Repeat(item=item):
            yield from walk(item)


def logical_lines(source: str) -> Iterator[tuple[int, str]]:
    """Each rule with its line number. An indented line continues the one above."""
    lines: list[tuple[int, str]] = []
    for number, line in enumerate(source.splitlines(), 1):
        text = line.partition("#")[0].strip()
        if text and line[0].isspace() and lines:
            lines[-1] = (lines[-1][0], f"{lines[-1][1]} {text}")
        elif text:
            lines.append((number, text))
    yield from lines


def parse_rule(line: str, split: Callable[[str], tuple[str, ...]]) -> WrittenRule:
    """Read one rule. `split` cuts its words as problems are cut. Raises ValueError."""
    if not (found := _RULE.fullmatch(line)):
        raise ValueError("a rule looks like `Symbol -> pattern => action`")
    pieces = _PIECE.findall(found["body"])[::-1]
    pattern = _choice(pieces, split)
    if pieces:
        raise ValueError(f"unexpected {pieces[-1]!r}")
    return WrittenRule(found["symbol"], pattern, found["action"], found["arrow"] == "~>")


def _choice(pieces: list[str], split: Callable[[str], tuple[str, ...]]) -> Pattern:
    options: list[list[Pattern]] = [[]]
    while pieces and pieces[-1] != ")":
        if pieces[-1] == "|":
            pieces.pop()
            options.append([])
        elif pieces[-1] in _REPEATS and options[-1]:
            options[-1].append(Repeat(options[-1].pop(), *_REPEATS[pieces.pop()]))
        else:
            options[-1].append(_item(pieces, split))
    if not all(options):
        raise ValueError("an alternative is empty")
    series = tuple(items[0] if len(items) == 1 else Series(tuple(items)) for items in options)
    return series[0] if len(series) == 1 else Choice(series)


def _item(pieces: list[str], split: Callable[[str], tuple[str, ...]]) -> Pattern:
    piece = pieces.pop()
    if piece == "(":
        group = _choice(pieces, split)
        if not pieces:
            raise ValueError("a bracket is not closed")
        pieces.pop()
        return group
    if len(piece) > 1 and piece.endswith(":") and pieces:
        return _in_role(piece[:-1], _item(pieces, split))
    if len(piece) > 1 and piece.startswith("<"):
        tags = piece[1:-1].split()
        barred = frozenset(tag[1:] for tag in tags if tag.startswith("-"))
        return Tagged(frozenset(tag for tag in tags if not tag.startswith("-")), barred)
    if piece[0].isupper():
        return Symbol(piece)
    words = tuple(Literal(text) for text in split(piece.strip('"')))
    if not words or piece in '?*+<>:)|"':
        raise ValueError(f"unexpected {piece!r}")
    return words[0] if len(words) == 1 else Series(words)


def _in_role(name: str, pattern: Pattern) -> Pattern:
    match pattern:
        case Literal() | Tagged() | Symbol():
            return Role(name, pattern)
        case Choice(items):
            return Choice(tuple(_in_role(name, item) for item in items))
    raise ValueError(f"the role {name} must be one word or symbol, or a choice of them")
