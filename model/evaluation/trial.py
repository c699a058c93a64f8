"""Draws samples from a checkpoint and scores them."""

from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from model.corpus import corpus_of
from model.errors import GanithaError
from model.evaluation.scores import Scores, score_checked, score_raw
from model.evaluation.shuffling import Shuffler
from model.generation.curriculum import WORDINGS_NOTE
from model.generation.drafting import TEMPERATURE, Drafter
from model.generation.lines import MARKS_NOTE
from model.generation.supply import Source, Supply
from model.network.checkpoint import Checkpoint
from model.network.holdout import hold_out
from model.network.sampler import Sampler
from model.network.settings import PLAIN_TEMPERATURE
from model.syllabus import Level, kinds
from model.textfile import read_lines
from model.wording import wording_of

Outcome = tuple[Scores, list[dict[str, Any]]]
"""The scores, and a record of each text that was scored."""


@dataclass(frozen=True)
class Trial:
    count: int
    seed: int
    temperature: float | None = None
    corpus: Path | None = None
    shuffled: bool = False

    def run(self, path: Path) -> Outcome:
        checkpoint = Checkpoint.load(path)
        if MARKS_NOTE in checkpoint.notes:
            return self._checked(checkpoint, path)
        if not self.corpus or self.shuffled:
            raise GanithaError(
                f"{path} learnt from a plain file: give that as --corpus, and no --shuffled"
            )
        return self._raw(checkpoint, read_lines(self.corpus))

    def _checked(self, checkpoint: Checkpoint, path: Path) -> Outcome:
        lang, level = checkpoint.notes["lang"], Level(checkpoint.notes["level"])
        temperature = TEMPERATURE if self.temperature is None else self.temperature
        source: Source = (
            Shuffler(lang, level).draft
            if self.shuffled
            else partial(Drafter(lang, level, path).draft, temperature=temperature)
        )
        supply = Supply(source, kinds(lang, level), self.seed)
        problems = list(islice(supply, self.count))
        references = (
            read_lines(self.corpus) if self.corpus else [e.text for e in corpus_of(lang, level)]
        )
        trained_on = set(checkpoint.notes[WORDINGS_NOTE].split())
        scores = score_checked(problems, supply, trained_on, references)
        return scores, [each.problem.record() for each in problems]

    def _raw(self, checkpoint: Checkpoint, lines: list[str]) -> Outcome:
        lang, seed = checkpoint.notes["lang"], checkpoint.settings.seed
        training, held_out = hold_out(lines, partial(wording_of, lang=lang), seed=seed)
        temperature = PLAIN_TEMPERATURE if self.temperature is None else self.temperature
        samples = Sampler(checkpoint).sample(
            [""] * self.count, temperature=temperature, seed=self.seed
        )
        if not samples:
            raise GanithaError("the model finishes no lines")
        return score_raw(samples, lang, training, held_out), [{"text": text} for text in samples]
