"""How much of someone else's solved set the reader answers, and where it differs."""

import json
from fractions import Fraction
from pathlib import Path

from model.abstention import Abstention
from model.errors import GanithaError
from model.evaluation.scores import Scores
from model.reading.reader import read
from model.textfile import read_text


def score_reader(path: Path, lang: str) -> Scores:
    """Each line is `{"text": ..., "accept": [[value, ...], ...]}`. A list is one whole answer."""
    rows = _rows(path)
    agrees: dict[int, bool] = {}
    for number, (text, accepted) in rows.items():
        try:
            agrees[number] = sorted(part.value for part in read(text, lang).answer) in accepted
        except Abstention:
            continue
    even = [number in agrees for number in rows if number % 2 == 0]
    return {
        "problems": len(rows),
        "answered": len(agrees) / len(rows),
        "answered_even_lines": sum(even) / len(even) if even else None,
        "differing_lines": " ".join(str(number) for number in agrees if not agrees[number]),
    }


def _rows(path: Path) -> dict[int, tuple[str, list[list[Fraction]]]]:
    rows = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        try:
            if line.strip():
                row = json.loads(line)
                accepted = [sorted(map(Fraction, answer)) for answer in row["accept"]]
                rows[number] = str(row["text"]), accepted
        except (ValueError, KeyError, TypeError, ZeroDivisionError, RecursionError):
            raise GanithaError(f"{path}:{number} is not JSON with `text` and `accept`") from None
    if not rows:
        raise GanithaError(f"{path} has no problems")
    return rows
