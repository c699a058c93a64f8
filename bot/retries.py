"""How long to wait before trying again."""

from collections.abc import Iterator


def growing_pauses(first: float = 0.25, longest: float = 15.0) -> Iterator[float]:
    pause = first
    while True:
        yield pause
        pause = min(2 * pause, longest)
