from dataclasses import replace
from itertools import count, islice

import pytest

from model.corpus import corpus_of
from model.errors import GanithaError
from model.generation.drafting import Drafter
from model.generation.drafts import draft_of
from model.generation.recall import SKELETONS_NOTE, Recall, note_of, skeleton_of
from model.generation.supply import WORTH_WORKERS, Supply
from model.syllabus import Level, kinds

KINDS = kinds("en", Level.ELEMENTARY, "compare")


def test_workers_change_nothing_but_the_time_taken():
    draft = Drafter("en", Level.ELEMENTARY).draft
    alone, shared = (
        [each.problem for each in islice(Supply(draft, KINDS, seed=3).problems(expected), 30)]
        for expected in (0, WORTH_WORKERS)
    )
    assert alone == shared
    assert len({problem.wording for problem in alone}) > 25


def test_a_model_with_nothing_to_give_is_given_up_on():
    with pytest.raises(GanithaError, match="no more"):
        next(Supply(lambda kinds, seed: [], KINDS, seed=0).problems())


def test_a_long_run_goes_on_when_every_new_draft_is_unsound():
    sound = next(draft_of(e) for e in corpus_of("en", Level.ELEMENTARY) if e.kind == KINDS[1])
    unsound = (replace(sound, text=f"Nonsense number {number}.") for number in count())

    def source(asked, seed):
        return [draft for _ in asked for draft in (next(unsound), sound)]

    problems = Supply(source, [sound.kind], seed=0).problems()
    assert len(list(islice(problems, 3))) == 3


def test_a_new_draft_is_always_kept_and_a_recited_one_seldom():
    learnt, new = (draft_of(example) for example in corpus_of("en", Level.ELEMENTARY)[:2])
    recall = Recall({SKELETONS_NOTE: note_of([skeleton_of(learnt)])})
    kept = recall.freshest([learnt, new] * 200, seed=0)
    assert kept.count(new) == 200
    assert 15 < kept.count(learnt) < 55
