from itertools import islice

import pytest

from model.errors import GanithaError
from model.generation.drafting import Drafter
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
