from collections import Counter

from bot.stock.planning import (
    BARREN_AFTER_DRAFTS,
    ENOUGH,
    FULL_BATCH,
    LONGEST_REST_SECONDS,
    MOST_DRAFTS_OF_A_KIND,
    Planner,
)
from bot.store.problems import Stock
from model.syllabus import Difficulty, Kind, Level, kinds
from tests.bot.classroom import JOIN

KINDS = [kind for level in Level for kind in kinds("en", level)]
FULL = dict.fromkeys(KINDS, Stock(fresh=ENOUGH))
TAX = Kind("en", Level.OL, "tax", Difficulty.HARD)


def test_an_empty_pool_starts_with_small_easy_batches_at_each_level():
    planner, stock = Planner(KINDS), {}
    for level in Level:
        batch = planner.next_batch(stock, [], now=0)
        assert set(batch) == set(kinds("en", level, difficulty=Difficulty.EASY))
        assert len(batch) <= FULL_BATCH / 2
        stock |= dict.fromkeys(batch, Stock(fresh=1))


def test_a_waiting_learner_comes_first_and_then_a_kind_that_is_running_out():
    stock = {JOIN: Stock(fresh=1, used=9)}
    assert set(Planner(KINDS).next_batch(stock, [TAX], now=0)) == {TAX}
    assert set(Planner(KINDS).next_batch(stock, [], now=0)) == {JOIN}


def test_every_kind_is_filled_and_then_work_stops():
    planner, made = Planner(KINDS), Counter()
    while batch := planner.next_batch({kind: Stock(n) for kind, n in made.items()}, [], now=0):
        made.update({kind: drafts // 3 for kind, drafts in Counter(batch).items()})
    assert min(made[kind] for kind in KINDS) >= ENOUGH


def test_kinds_that_are_used_as_fast_as_they_are_made_take_turns():
    planner, drained, tried = Planner(KINDS), dict.fromkeys(KINDS, Stock(used=9)), set()
    for now in range(len(Level) * len(Difficulty)):
        batch = planner.next_batch(drained, [], now)
        planner.record(batch, batch, now)
        tried.update(batch)
    assert tried == set(KINDS)


def test_a_kind_that_yields_nothing_is_tried_less_and_less_until_it_yields():
    planner, stock, tried = Planner(KINDS), FULL | {TAX: Stock()}, []
    for now in range(3600):
        if batch := planner.next_batch(stock, [TAX], now):
            planner.record(batch, [], now)
            tried.append(now)
    assert len(tried) <= BARREN_AFTER_DRAFTS / MOST_DRAFTS_OF_A_KIND + 12
    assert tried[-1] - tried[-2] == LONGEST_REST_SECONDS

    later = 3600 + LONGEST_REST_SECONDS
    planner.record([TAX], [TAX], later)
    planner.record([TAX], [], later)
    assert planner.next_batch(stock, [], later)
