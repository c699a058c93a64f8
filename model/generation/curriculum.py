"""What a shipped model is trained on: the corpus and checked splices of it, evenly by kind."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing import get_context
from random import Random

from tqdm import tqdm

from model.corpus import Example
from model.generation.checking import realise
from model.generation.drafts import Draft, draft_of
from model.generation.familiarity import familiarity_of
from model.generation.lines import MARKS_NOTE, Marks, line_of
from model.generation.splicing import Splicer
from model.generation.witnesses import Rejection
from model.syllabus import Kind
from model.wording import wording_of

SPLICES = 160
MOST_CHECKS = 3 * SPLICES
MOST_TRIES = 40 * SPLICES
"""All three are for one kind."""
ORIGINAL_REPEATS = 2
"""A corpus line is better writing than a splice, so it is learnt more often."""
WORKERS = 2
WORDINGS_NOTE = "wordings"


@dataclass(frozen=True)
class Lesson:
    line: str
    wording: str


def curriculum(examples: Sequence[Example], seed: int) -> list[Lesson]:
    by_kind: dict[Kind, list[Example]] = defaultdict(list)
    for example in examples:
        by_kind[example.kind].append(example)
    with ProcessPoolExecutor(WORKERS, get_context("spawn")) as pool:
        made = pool.map(lessons_from, by_kind.values(), [seed] * len(by_kind))
        progress = tqdm(made, "Splicing", total=len(by_kind), leave=False, disable=None)
        return [lesson for lessons in progress for lesson in lessons]


def lessons_from(examples: Sequence[Example], seed: int) -> list[Lesson]:
    """The examples are all of one kind."""
    kind = examples[0].kind
    random = Random(f"{seed} {kind.topic} {kind.difficulty}")
    originals = [draft_of(example) for example in examples]
    lessons = [
        Lesson(line_of(draft), wording_of(example.text, kind.lang))
        for draft, example in zip(originals, examples, strict=True)
    ] * ORIGINAL_REPEATS
    splicer, familiarity = Splicer(originals), familiarity_of(kind.lang, kind.level)
    tried = {draft.text for draft in originals}
    offspring: list[Draft] = []
    enough = len(lessons) + SPLICES
    for _ in range(MOST_TRIES):
        if len(lessons) == enough or len(tried) == len(originals) + MOST_CHECKS:
            break
        splice = splicer.splice(
            random.choice(random.choice((originals, offspring or originals))), random
        )
        if splice.text in tried or familiarity.oddity(splice):
            continue
        tried.add(splice.text)
        with suppress(Rejection):
            checked = realise(splice, random, fillings=2)
            # Masked again, so that its slots are in order and its bands are ones that work.
            draft = draft_of(checked.example)
            if draft.equations == splice.equations:
                offspring.append(draft)
                lessons.append(Lesson(line_of(draft), checked.problem.wording))
    return lessons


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
