"""Trains every rival on one corpus file, and scores each over a range of temperatures."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from model.evaluation.scores import Scores
from model.evaluation.trial import Trial
from model.experiment.architectures import train_plain
from model.network.holdout import hold_out
from model.network.settings import Architecture, plain_settings
from model.network.training import corpus_hash
from model.textfile import read_lines
from model.wording import wording_of

TEMPERATURES = (0.3, 0.5, 0.7, 1.0, 1.3)


@dataclass(frozen=True)
class Rival:
    name: str
    architecture: Architecture
    has_dropconnect: bool = True


RIVALS = (
    Rival("char", Architecture.CHAR),
    Rival("char-no-dropconnect", Architecture.CHAR, has_dropconnect=False),
    Rival("word", Architecture.WORD),
    Rival("gan", Architecture.GAN),
)


@dataclass(frozen=True)
class Result:
    lang: str
    rival: str
    temperature: float | None
    scores: Scores


@dataclass(frozen=True)
class Comparison:
    lang: str
    corpus: Path
    folder: Path
    """Holds the checkpoints, so that a run that was stopped can go on."""
    epochs: int | None = None

    def results(self, count: int) -> Iterator[Result]:
        for rival in RIVALS:
            path = self.trained(rival)
            for temperature in [None] if rival.architecture is Architecture.GAN else TEMPERATURES:
                scores, _ = Trial(count, 0, temperature, self.corpus).run(path)
                yield Result(self.lang, rival.name, temperature, scores)

    def trained(self, rival: Rival) -> Path:
        lines = read_lines(self.corpus)
        training, validation = hold_out(lines, partial(wording_of, lang=self.lang), seed=0)
        settings = plain_settings(training, seed=0, epochs=self.epochs)
        settings = replace(settings, dropconnect=settings.dropconnect * rival.has_dropconnect)
        lesson = f"{corpus_hash(lines)[:8]}-{settings.epochs}"
        path = self.folder / f"{self.lang}-{rival.name}-{lesson}.safetensors"
        if not path.exists():
            notes = {"lang": self.lang}
            train_plain(rival.architecture, training, validation, settings, notes).save(path)
        return path
