"""The LSTM at work: the only part of making a problem that needs torch."""

from collections.abc import Sequence
from pathlib import Path

from model.errors import GanithaError
from model.folders import shipped_checkpoint
from model.generation.drafts import Draft
from model.generation.lines import MARKS_NOTE, Marks, draft_in, prefix_of
from model.generation.recall import Recall
from model.network.checkpoint import Checkpoint
from model.network.sampler import Sampler
from model.syllabus import Kind, Level

TEMPERATURE = 1.2
FLOOR = 0.05
"""A line has some 200 characters, and one stray one among them spoils it."""


class Drafter:
    """One drafter can serve many threads at once."""

    def __init__(self, lang: str, level: Level, path: Path | None = None) -> None:
        path = path or shipped_checkpoint(lang, level)
        checkpoint = Checkpoint.load(path)
        if MARKS_NOTE not in checkpoint.notes:
            raise GanithaError(f"{path} was trained on a plain file, so it writes no equations")
        self._marks = Marks.from_note(checkpoint.notes[MARKS_NOTE])
        self._recall = Recall(checkpoint.notes)
        self._sampler = Sampler(checkpoint, FLOOR)

    def draft(self, kinds: Sequence[Kind], seed: int) -> list[Draft]:
        """The samples that are worth checking."""
        return self._recall.freshest(self.sample(kinds, seed), seed)

    def sample(
        self, kinds: Sequence[Kind], seed: int, temperature: float = TEMPERATURE
    ) -> list[Draft]:
        """Sample once for each entry, and keep the samples that are well formed."""
        by_prefix = {self._marks.pack(prefix_of(kind)): kind for kind in kinds}
        prefixes = [self._marks.pack(prefix_of(kind)) for kind in kinds]
        drafts = (
            draft_in(self._marks.unpack(line), by_prefix[line[: len(prefixes[0])]])
            for line in self._sampler.sample(prefixes, temperature=temperature, seed=seed)
        )
        return [draft for draft in drafts if draft]
