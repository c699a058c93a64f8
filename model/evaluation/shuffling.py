"""The rival that the LSTM must beat: the corpus's own sentences, shuffled. It is never served."""

from collections.abc import Sequence
from random import Random

from model.corpus import by_topic, corpus_of
from model.generation.drafts import Draft, draft_of
from model.generation.recombining import Recombiner
from model.syllabus import Kind, Level


class Shuffler:
    def __init__(self, lang: str, level: Level) -> None:
        self._examples = by_topic(corpus_of(lang, level))
        self._recombiners = {
            topic: Recombiner(examples, sentences_only=True)
            for topic, examples in self._examples.items()
        }

    def draft(self, kinds: Sequence[Kind], seed: int) -> list[Draft]:
        random = Random(seed)
        hosts = (
            random.choice(
                [example for example in self._examples[kind.topic] if example.kind == kind]
            )
            for kind in kinds
        )
        return [draft_of(self._recombiners[h.kind.topic].reword(h, random)) for h in hosts]
