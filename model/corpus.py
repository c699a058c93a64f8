"""The problems that the models learn from: `topic | difficulty | text | equations`, one a line."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from model.algebra.notation import parse_system
from model.errors import GanithaError
from model.folders import DATA
from model.language.scanner import normalise
from model.syllabus import TOPICS, Difficulty, Kind, Level
from model.textfile import read_lines

_LEVEL_OF = {topic: level for level, topics in TOPICS.items() for topic in topics}


@dataclass(frozen=True)
class Example:
    kind: Kind
    text: str
    equations: str


def corpus_files(lang: str) -> list[Path]:
    return sorted((DATA / lang / "corpus").glob("*.txt"))


def corpus_of(lang: str, level: Level | None = None) -> list[Example]:
    examples = []
    for path in corpus_files(lang):
        for number, line in numbered_lines(path.read_text("utf-8")):
            try:
                examples.append(parse_example(line, lang))
            except ValueError as error:
                raise GanithaError(f"{path.name}:{number}: {error}") from error
    return [example for example in examples if level in (None, example.kind.level)]


def texts_of(path: Path | None, lang: str, level: Level | None) -> list[str]:
    """The problems in a user's plain file, or else those of our own corpus."""
    return read_lines(path) if path else [example.text for example in corpus_of(lang, level)]


def corpus_hash(examples: Iterable[Example]) -> str:
    """Kept in a checkpoint, so that one trained on an older corpus can be told."""
    lines = (f"{e.kind.topic}|{e.kind.difficulty}|{e.text}|{e.equations}" for e in examples)
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()


def by_topic(examples: Iterable[Example]) -> dict[str, list[Example]]:
    topics: dict[str, list[Example]] = {}
    for example in examples:
        topics.setdefault(example.kind.topic, []).append(example)
    return topics


def numbered_lines(source: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(map(normalise, source.splitlines()), 1):
        if line and not line.startswith("#"):
            yield number, line


def parse_example(line: str, lang: str) -> Example:
    """Raises ValueError."""
    fields = [field.strip() for field in line.split("|")]
    if len(fields) != 4:
        raise ValueError("a line is `topic | difficulty | text | equations`")
    topic, difficulty, text, equations = fields[0].lower(), fields[1].lower(), *fields[2:]
    if topic not in _LEVEL_OF:
        raise ValueError(f"there is no topic {topic!r}")
    if difficulty not in tuple(Difficulty):
        raise ValueError(f"the difficulty must be one of {', '.join(Difficulty)}")
    if not parse_system(equations.lower()).questions:
        raise ValueError("the equations must call the answer x")
    kind = Kind(lang, _LEVEL_OF[topic], topic, Difficulty(difficulty))
    return Example(kind, text, equations.lower())
