from collections import Counter
from random import Random

from bot.lessons.serving import serve_next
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


async def test_classmates_share_a_problem_only_when_no_fresh_one_is_left(store):
    pool = [problem(), problem()]
    served = [(await lesson(store, pool, 1, user_id))[0] for user_id in (1, 2, 3)]
    assert set(served[:2]) == set(pool)
    assert served[2] in pool
