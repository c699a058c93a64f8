"""Which lines are kept back from training, to validate on."""

import random
from collections.abc import Callable, Sequence

from model.errors import GanithaError

HELD_OUT_SHARE = 0.05


def hold_out(
    lines: Sequence[str], wording: Callable[[str], str], *, seed: int
) -> tuple[list[str], list[str]]:
    """Training and validation lines that share no wording, so that copying earns nothing."""
    wordings = {line: wording(line) for line in lines}
    distinct = sorted(set(wordings.values()))
    if len(distinct) < 2:
        raise GanithaError(
            "training needs at least two problems that differ in more than names and numbers"
        )
    count = max(1, round(len(distinct) * HELD_OUT_SHARE))
    held_out = set(random.Random(seed).sample(distinct, count))
    return (
        [line for line in lines if wordings[line] not in held_out],
        [line for line in lines if wordings[line] in held_out],
    )
