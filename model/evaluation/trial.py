"""Draws samples from a checkpoint and scores them."""

from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import ceil
from pathlib import Path
from typing import Any

from model.corpus import texts_of
from model.errors import GanithaError
from model.evaluation.scores import Scores, score_checked, score_raw, score_samples
from model.evaluation.shuffling import Shuffler
from model.experiment.architectures import HELD_OUT_NOTE, Writer
from model.generation.checking import check_drafts
from model.generation.drafting import TEMPERATURE, Drafter
from model.generation.lines import MARKS_NOTE
from model.generation.recall import WORDINGS_NOTE, Recall, fingerprint
from model.generation.supply import Source, Supply
from model.network.checkpoint import Checkpoint
from model.network.settings import PLAIN_TEMPERATURE
from model.syllabus import Level, kinds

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
        if self.shuffled:
            raise GanithaError(f"{path} learnt from plain lines, so --shuffled does not apply")
        return self._raw(checkpoint)

    def _checked(self, checkpoint: Checkpoint, path: Path) -> Outcome:
        lang, level = checkpoint.notes["lang"], Level(checkpoint.notes["level"])
        temperature = TEMPERATURE if self.temperature is None else self.temperature
        sample: Source = (
            Shuffler(lang, level).draft
            if self.shuffled
            else partial(Drafter(lang, level, path).sample, temperature=temperature)
        )
        recall, every_kind = Recall(checkpoint.notes), kinds(lang, level)
        supply = Supply(
            lambda asked, seed: recall.freshest(sample(asked, seed), seed), every_kind, self.seed
        )
        problems = list(islice(supply.problems(self.count), self.count))
        asked = every_kind * ceil(self.count / len(every_kind))
        survivors = check_drafts(sample(asked, self.seed), self.seed)
        trained_on = set(checkpoint.notes[WORDINGS_NOTE].split())
        scores = {
            **score_checked(problems, trained_on, texts_of(self.corpus, lang, level)),
            **score_samples(asked, survivors, trained_on),
        }
        return scores, [each.problem.record() for each in problems]

    def _raw(self, checkpoint: Checkpoint) -> Outcome:
        lang, level = checkpoint.notes["lang"], checkpoint.notes.get("level")
        lines = texts_of(self.corpus, lang, Level(level) if level else None)
        kept_back = set(checkpoint.notes[HELD_OUT_NOTE].split())
        held_out = [line for line in lines if fingerprint(line) in kept_back]
        if len(held_out) < len(kept_back):
            raise GanithaError("give the file that the model learnt from as --corpus")
        training = [line for line in lines if fingerprint(line) not in kept_back]
        temperature = PLAIN_TEMPERATURE if self.temperature is None else self.temperature
        samples = Writer(checkpoint).sample("", self.count, temperature, self.seed)
        if not samples:
            raise GanithaError("the model finishes no lines")
        return score_raw(samples, lang, training, held_out), [{"text": text} for text in samples]
