"""What a shipped model is trained on: the corpus, and checked rewordings of every kind."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, islice
from random import Random

from tqdm import tqdm

from model.abstention import Abstention
from model.corpus import Example, by_topic
from model.generation.checking import try_draft
from model.generation.drafts import draft_of, with_slots
from model.generation.familiarity import familiarity_of
from model.generation.lines import MARKS_NOTE, Marks, line_of
from model.generation.paraphrases import paraphrases_of
from model.generation.recall import SKELETONS_NOTE, WORDINGS_NOTE, note_of, skeleton_of
from model.generation.recombining import Recombiner, regendered
from model.generation.witnesses import Rejection, examine
from model.generation.workers import worker_pool
from model.language.scanner import Word
from model.network.holdout import hold_out
from model.reading.facts import parts_of
from model.reading.reader import Reading, read
from model.wording import wording_of

RECOMBINATIONS = 50
MOST_TRIES = 800
LESSONS = 110
"""These three are for one kind. A small corpus makes up its lessons with more paraphrases."""
PARAPHRASE_TRIES = 3


@dataclass(frozen=True)
class Lesson:
    line: str
    wording: str
    skeleton: str
    is_original: bool


def curriculum(examples: Sequence[Example], seed: int) -> list[Lesson]:
    topics = by_topic(examples)
    with worker_pool() as pool:
        made = pool.map(partial(topic_lessons, seed=seed), topics.values())
        progress = tqdm(made, "Recombining", total=len(topics), leave=False, disable=None)
        return [lesson for lessons in progress for lesson in lessons]


def topic_lessons(examples: Sequence[Example], seed: int) -> list[Lesson]:
    random, recombiner = Random(seed), Recombiner(examples)
    lessons = [_lesson(example, is_original=True) for example in examples]
    for kind in dict.fromkeys(example.kind for example in examples):
        hosts = [example for example in examples if example.kind == kind]
        pool = [*hosts, *islice(recombinations(hosts, recombiner, random), RECOMBINATIONS)]
        chosen = islice(cycle(pool), max(len(pool), LESSONS - len(hosts)))
        lessons += (_lesson(_paraphrased(each, random), is_original=False) for each in chosen)
    return lessons


def _lesson(example: Example, *, is_original: bool) -> Lesson:
    draft, wording = draft_of(example), wording_of(example.text, example.kind.lang)
    return Lesson(line_of(draft), wording, skeleton_of(draft), is_original)


def _paraphrased(example: Example, random: Random) -> Example:
    """One of its paraphrases that passes every check, or else the problem as it is."""
    draft = draft_of(example)
    for _ in range(PARAPHRASE_TRIES):
        text = paraphrases_of(example.kind.lang).varied(draft.text, random)
        if text == draft.text:
            break
        if checked := try_draft(replace(draft, text=text), random.getrandbits(32)):
            return checked.example
    return example


def recombinations(
    hosts: Sequence[Example], recombiner: Recombiner, random: Random
) -> Iterator[Example]:
    """New wordings of problems of one kind, each of which passes every check."""
    kind = hosts[0].kind
    familiarity = familiarity_of(kind.lang, kind.level)
    deeds = {host: _deeds(read(host.text, kind.lang)) for host in hosts}
    texts = {host.text for host in hosts}
    drafts = {with_slots(host).text for host in hosts}
    for host in islice(cycle(hosts), MOST_TRIES):
        example = recombiner.reword(host, random)
        example = regendered(example, random) if random.random() < 1 / 2 else example
        if example.text in texts:
            continue
        texts.add(example.text)
        draft = with_slots(example)
        if draft.text in drafts or familiarity.oddity(draft):
            continue
        drafts.add(draft.text)
        with suppress(Abstention, Rejection):
            if _deeds(examine(example)) == deeds[host]:
                yield example


def _deeds(reading: Reading) -> set[str]:
    """Selling 5 and packing 5 may give one answer, but only one of them makes sense."""
    return {word.lemma for word in parts_of(reading.parse.facts, Word) if "verb" in word}


def prepared(lessons: Sequence[Lesson], seed: int) -> tuple[list[str], list[str], dict[str, str]]:
    """Lines to train on, lines to validate on, and the notes that the checkpoint must keep.

    Only recombined wordings are held out: new ways to say what it knows are what the model is for.
    The wordings trained on are noted, so that what the model writes can be told new or not.
    """
    marks = Marks.of(lesson.line for lesson in lessons)
    wordings = {lesson.line: lesson.wording for lesson in lessons}
    skeletons = {lesson.line: lesson.skeleton for lesson in lessons}
    originals = {lesson.wording for lesson in lessons if lesson.is_original}
    recombined = [lesson.line for lesson in lessons if lesson.wording not in originals]
    training, validation = hold_out(recombined, wordings.__getitem__, seed=seed)
    training += (lesson.line for lesson in lessons if lesson.wording in originals)
    notes = {
        MARKS_NOTE: marks.note(),
        WORDINGS_NOTE: note_of(wordings[line] for line in training),
        SKELETONS_NOTE: note_of(skeletons[line] for line in training),
    }
    return list(map(marks.pack, training)), list(map(marks.pack, validation)), notes
