from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random

from bot.lessons.answering import take_reply
from bot.lessons.serving import serve_next
from bot.lessons.standing import standing_of
from bot.store.accounts import Preferences
from model.syllabus import Difficulty
from tests.bot.classroom import problem

EASY = Preferences("en", difficulty=Difficulty.EASY)


async def lesson(store, problems, length, user_id=1):
    async def work(tx):
        await tx.problems.add(problems)
        learner = await tx.accounts.add_learner(user_id, None, EASY)
        random = Random(1)
        servings = [await serve_next(tx, learner, random) for _ in range(length)]
        return [serving and serving.problem for serving in servings]

    return await store.transact(work)


async def test_topics_are_evenly_mixed_however_uneven_the_pool(store):
    kinds = EASY.kinds
    pool = [problem(kind) for extra, kind in enumerate(kinds) for _ in range(5 + 3 * extra)]
    served = await lesson(store, pool, 5 * len(kinds))
    assert Counter(each.kind for each in served) == dict.fromkeys(kinds, 5)


async def test_wordings_take_turns_and_no_problem_comes_twice(store):
    pool = [problem(wording=wording) for wording in "abc" * 4]
    *served, nothing = await lesson(store, pool, len(pool) + 1)
    wordings = [each.wording for each in served]
    assert sorted(wordings[:3]) == ["a", "b", "c"]
    assert wordings == wordings[:3] * 4
    assert set(served) == set(pool)
    assert nothing is None


async def test_a_new_wording_counts_for_more_than_a_topics_turn(store):
    narrow, wide, *_ = EASY.kinds
    pool = [problem(narrow, wording="same") for _ in range(5)] + [problem(wide) for _ in range(5)]
    assert len({each.wording for each in await lesson(store, pool, 6)}) == 6


async def test_the_same_sum_does_not_come_again_in_other_words(store):
    sums = ["x = 24 / 2"] * 20 + ["x = 36 / 3", "x = 48 / 4"]
    served = await lesson(store, [replace(problem(), equations=(each,)) for each in sums], 3)
    assert len({each.equations for each in served}) == 3


async def test_classmates_share_a_problem_only_when_no_fresh_one_is_left(store):
    pool = [problem(), problem()]
    served = [(await lesson(store, pool, 1, user_id))[0] for user_id in (1, 2, 3)]
    assert set(served[:2]) == set(pool)
    assert served[2] in pool


async def answered(tx, replies):
    """The topics of a lesson in which each problem gets these replies."""
    await tx.problems.add([problem(kind) for kind in EASY.kinds for _ in range(20)])
    learner, random, topics = await tx.accounts.add_learner(1, None, EASY), Random(1), []
    for tries in replies:
        serving = await serve_next(tx, learner, random)
        topics.append(serving.problem.kind.topic)
        for reply in tries:
            serving = (await take_reply(tx, serving, reply)).serving
    return learner, topics


async def test_a_missed_topic_returns_at_growing_intervals(store):
    _, topics = await store.transact(lambda tx: answered(tx, [["1", "2"], *[["12"]] * 40]))
    places = [place for place, topic in enumerate(topics) if topic == topics[0]]
    assert [later - earlier for earlier, later in pairwise(places)] == [3, 6, 12, len(EASY.kinds)]


async def test_a_learner_who_misses_everything_still_meets_every_topic(store):
    _, topics = await store.transact(lambda tx: answered(tx, [["1", "2"]] * 25))
    assert len(set(topics)) == len(EASY.kinds)


async def test_a_standing_worked_out_afresh_equals_the_one_that_was_kept(store):
    async def both(tx):
        random = Random(2)
        ways = [["12"], ["1", "12"], ["1", "2"], ["1"], []]
        learner, _ = await answered(tx, [random.choice(ways) for _ in range(40)])
        kept = await standing_of(tx, learner.id)
        await tx.results.drop_standing(learner.id)
        return kept, await standing_of(tx, learner.id)

    kept, afresh = await store.transact(both)
    assert kept == afresh
    assert kept.results >= 39


async def test_the_work_of_a_reply_does_not_grow_with_the_answers_stored(store):
    """Counted in SQLite's own steps, which a busy machine does not change."""

    async def steps_after_adding(answers, tx):
        connection, steps = store._connection, []
        await connection.execute(
            """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
               INSERT INTO servings (learner_id, problem_id, purpose, served_at, tries, outcome)
               SELECT 1 + i % 2, ?, 'practice', 0, 1, 'solved' FROM n""",
            (answers, old.id),
        )
        await take_reply(tx, await serve_next(tx, learner, Random(1)), "12")
        await connection.set_progress_handler(lambda: steps.append(1), 20)
        await take_reply(tx, await serve_next(tx, learner, Random(1)), "12")
        await connection.set_progress_handler(None, 0)
        return len(steps)

    old = problem()
    learner, _ = await store.transact(lambda tx: answered(tx, []))
    await store.transact(lambda tx: tx.accounts.add_learner(2, None, EASY))
    await store.transact(lambda tx: tx.problems.add([old]))
    few, many = [await store.transact(partial(steps_after_adding, n)) for n in (200, 20_000)]
    assert many < 1.2 * few
