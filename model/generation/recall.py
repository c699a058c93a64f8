"""A checkpoint notes what it was trained on, to tell what it writes from what it recites."""

import hashlib
from collections.abc import Iterable, Mapping
from random import Random

from model.generation.drafts import SLOT, Draft

WORDINGS_NOTE = "wordings"
SKELETONS_NOTE = "skeletons"
RECITED_KEPT = 1 / 6
"""Most samples recite a line from training. A few are kept, for the kinds that have little else."""


class Recall:
    def __init__(self, notes: Mapping[str, str]) -> None:
        self._skeletons = frozenset(notes[SKELETONS_NOTE].split())

    def freshest(self, drafts: Iterable[Draft], seed: int) -> list[Draft]:
        """All the drafts that are new, and a few of the rest."""
        random = Random(seed)
        return [
            draft
            for draft in drafts
            if fingerprint(skeleton_of(draft)) not in self._skeletons
            or random.random() < RECITED_KEPT
        ]


def skeleton_of(draft: Draft) -> str:
    """Very nearly its wording, and told with no lexicon."""
    return SLOT.sub("_", draft.text)


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def note_of(texts: Iterable[str]) -> str:
    return " ".join(sorted(set(map(fingerprint, texts))))
