"""A model's own text, unchecked, continuing a seed text as in the paper."""

from model.corpus import Example
from model.generation.drafts import with_slots
from model.generation.lines import MARKS_NOTE, SEPARATOR, Marks, described_text
from model.network.checkpoint import Checkpoint
from model.network.sampler import Sampler
from model.syllabus import Level, kinds


class RawSampler:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._sampler = Sampler(checkpoint)
        self._notes = checkpoint.notes

    def sample(self, seed_text: str, count: int, temperature: float, seed: int) -> list[str]:
        """At most `count` lines. A model that learnt slots gives them spelled out in braces."""
        if MARKS_NOTE not in self._notes:
            return self._sampler.sample([seed_text] * count, temperature=temperature, seed=seed)
        marks = Marks.from_note(self._notes[MARKS_NOTE])
        lines = self._sampler.sample([""] * count, temperature=temperature, seed=seed)
        if seed_text:
            # Such a model must write its topic and equations before it can write any text.
            any_kind = kinds(self._notes["lang"], Level(self._notes["level"]))[0]
            opening = marks.pack(described_text(with_slots(Example(any_kind, seed_text, ""))))
            prefixes = [line.partition(SEPARATOR)[0] + SEPARATOR + opening for line in lines]
            lines = self._sampler.sample(prefixes, temperature=temperature, seed=seed + 1)
        return [marks.unpack(line) for line in lines]
