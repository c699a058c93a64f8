"""How varied a set of problems is, in any script."""

import lzma
import re
from collections.abc import Iterable

SAMPLE_CHARACTERS = 60_000


def bits_per_character(problems: Iterable[str]) -> float | None:
    """What xz needs for the first 60,000 characters, or None if there are fewer.

    Repeated wording compresses away. Numbers are masked, so changing them earns nothing.
    """
    masked = (re.sub(r"\d+(?:[.,/ ]\d+)*", "#", " ".join(p.lower().split())) for p in problems)
    sample = "\n".join(masked)[:SAMPLE_CHARACTERS]
    if len(sample) < SAMPLE_CHARACTERS:
        return None
    # One byte a character, so that Sinhala and Tamil are not charged for their encoding.
    alphabet = {character: min(n, 255) for n, character in enumerate(sorted(set(sample)))}
    packed = lzma.compress(bytes(alphabet[c] for c in sample), preset=9 | lzma.PRESET_EXTREME)
    return 8 * len(packed) / len(sample)
