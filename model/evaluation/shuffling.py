"""The rival that the LSTM must beat: the corpus's own clauses, shuffled. It is never served."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

from model.corpus import corpus_of
from model.generation.drafts import Draft, draft_of
from model.generation.splicing import CLAUSE_ENDS, Splicer
from model.syllabus import Kind, Level

CUTS = 3


class Shuffler:
    def __init__(self, lang: str, level: Level) -> None:
        self._drafts: dict[Kind, list[Draft]] = defaultdict(list)
        for example in corpus_of(lang, level):
            self._drafts[example.kind].append(draft_of(example))
        self._splicers = {kind: Splicer(each, CLAUSE_ENDS) for kind, each in self._drafts.items()}

    def draft(self, kinds: Sequence[Kind], seed: int) -> list[Draft]:
        random = Random(seed)
        drafts = [random.choice(self._drafts[kind]) for kind in kinds]
        for _ in range(CUTS):
            drafts = [self._splicers[draft.kind].splice(draft, random) for draft in drafts]
        return drafts
