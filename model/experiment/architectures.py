"""The paper's three generators: training one on plain lines, and printing what it writes."""

from collections.abc import Mapping, Sequence

from model.errors import GanithaError
from model.experiment import textgan
from model.experiment.adversarial import train_textgan
from model.experiment.vocabulary import WORDS_NOTE, Vocabulary
from model.generation.raw import RawSampler
from model.generation.recall import note_of
from model.network.alphabet import Alphabet
from model.network.checkpoint import Checkpoint
from model.network.settings import Architecture, Settings
from model.network.training import train

ARCHITECTURE_NOTE = "architecture"
HELD_OUT_NOTE = "held out"
"""The split depends on the lexicon, so it is noted for a later release to score on."""
MAX_ALPHABET = 2000
"""This keeps a checkpoint under 5 MB."""


def train_plain(
    architecture: Architecture,
    training: Sequence[str],
    validation: Sequence[str],
    settings: Settings,
    notes: Mapping[str, str],
) -> Checkpoint:
    notes = {**notes, ARCHITECTURE_NOTE: architecture, HELD_OUT_NOTE: note_of(validation)}
    if architecture is Architecture.CHAR:
        if len(Alphabet.of([*training, *validation])) > MAX_ALPHABET:
            raise GanithaError(f"the corpus has more than {MAX_ALPHABET:,} different characters")
        return train(training, validation, settings, notes=notes)
    vocabulary = Vocabulary.of(training)
    notes[WORDS_NOTE] = vocabulary.note()
    training, validation = ([*map(vocabulary.pack, each)] for each in (training, validation))
    if architecture is Architecture.WORD:
        return train(training, validation, settings, notes=notes)
    return train_textgan(training, validation, settings, notes)


class Writer:
    """Raw text from a checkpoint of any architecture."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        notes = checkpoint.notes
        is_gan = notes.get(ARCHITECTURE_NOTE) == Architecture.GAN
        self._sampler = None if is_gan else RawSampler(checkpoint)
        self._words = Vocabulary.from_note(notes[WORDS_NOTE]) if WORDS_NOTE in notes else None

    def sample(self, seed_text: str, count: int, temperature: float, seed: int) -> list[str]:
        """At most `count` lines. TextGAN always takes the likeliest word, at any temperature."""
        prefix = self._packed(seed_text)
        if self._sampler:
            lines = self._sampler.sample(prefix, count, temperature, seed)
        elif prefix:
            raise GanithaError("TextGAN writes from a random code, and takes no seed text")
        else:
            lines = textgan.write(self._checkpoint, count, seed)
        return list(map(self._words.unpack, lines)) if self._words else lines

    def _packed(self, text: str) -> str:
        if not self._words:
            return text
        if strangers := self._words.strangers(text):
            raise GanithaError(f"the model has never seen the word {strangers[0]!r}")
        return self._words.pack(text)
