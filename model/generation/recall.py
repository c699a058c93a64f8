"""A checkpoint notes what it was trained on, to tell what it writes from what it recites."""

import hashlib
from collections.abc import Iterable

from model.generation.drafts import SLOT, Draft

WORDINGS_NOTE = "wordings"
SKELETONS_NOTE = "skeletons"


def skeleton_of(draft: Draft) -> str:
    """Very nearly its wording, and told with no lexicon."""
    return SLOT.sub("_", draft.text)


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def note_of(texts: Iterable[str]) -> str:
    return " ".join(sorted(set(map(fingerprint, texts))))
