"""What a shipped model is trained on: the corpus, and checked recombinations of every kind."""

import hashlib
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from multiprocessing import get_context
from random import Random

from tqdm import tqdm

from model.abstention import Abstention
from model.corpus import Example, by_topic
from model.generation.drafts import draft_of, with_slots
from model.generation.familiarity import familiarity_of
from model.generation.lines import MARKS_NOTE, Marks, line_of
from model.generation.recombining import Recombiner
from model.generation.witnesses import Rejection, examine
from model.wording import wording_of

RECOMBINATIONS = 130
MOST_READINGS = 3 * RECOMBINATIONS
MOST_TRIES = 12 * RECOMBINATIONS
"""All three are for one kind."""
ORIGINAL_REPEATS = 2
"""A corpus line is better writing than a recombination, so it is learnt more often."""
WORKERS = 2
WORDINGS_NOTE = "wordings"


@dataclass(frozen=True)
class Lesson:
    line: str
    wording: str


def curriculum(examples: Sequence[Example], seed: int) -> list[Lesson]:
    topics = by_topic(examples)
    with ProcessPoolExecutor(WORKERS, get_context("spawn")) as pool:
        made = pool.map(partial(topic_lessons, seed=seed), topics.values())
        progress = tqdm(made, "Recombining", total=len(topics), leave=False, disable=None)
        return [lesson for lessons in progress for lesson in lessons]


def topic_lessons(examples: Sequence[Example], seed: int) -> list[Lesson]:
    random, recombiner = Random(seed), Recombiner(examples)
    chosen = list(examples) * ORIGINAL_REPEATS
    for kind in dict.fromkeys(example.kind for example in examples):
        hosts = [example for example in examples if example.kind == kind]
        candidates = islice(_new_wordings(hosts, recombiner, random), MOST_READINGS)
        chosen += islice(filter(_passes, candidates), RECOMBINATIONS)
    return [Lesson(line_of(draft_of(e)), wording_of(e.text, e.kind.lang)) for e in chosen]


def _new_wordings(
    hosts: Sequence[Example], recombiner: Recombiner, random: Random
) -> Iterator[Example]:
    kind = hosts[0].kind
    familiarity = familiarity_of(kind.lang, kind.level)
    texts = {host.text for host in hosts}
    drafts = {with_slots(host).text for host in hosts}
    for host in islice(cycle(hosts), MOST_TRIES):
        example = recombiner.reword(host, random)
        if example.text not in texts:
            texts.add(example.text)
            draft = with_slots(example)
            if draft.text not in drafts and not familiarity.oddity(draft):
                drafts.add(draft.text)
                yield example


def _passes(example: Example) -> bool:
    try:
        examine(example)
    except (Abstention, Rejection):
        return False
    return True


def fingerprint(wording: str) -> str:
    return hashlib.sha256(wording.encode()).hexdigest()[:10]


def packed(lessons: Sequence[Lesson]) -> tuple[list[Lesson], dict[str, str]]:
    """The lessons in the LSTM's own characters, and the notes that its checkpoint must keep.

    The wordings are kept so that what the model writes can be told new or not.
    """
    marks = Marks.of(lesson.line for lesson in lessons)
    wordings = " ".join(sorted({fingerprint(lesson.wording) for lesson in lessons}))
    notes = {MARKS_NOTE: marks.note(), WORDINGS_NOTE: wordings}
    return [Lesson(marks.pack(lesson.line), lesson.wording) for lesson in lessons], notes
