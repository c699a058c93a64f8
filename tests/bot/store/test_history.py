import asyncio

from bot.store.accounts import Preferences
from bot.store.history import ANSWERS_A_DAY, invent_history
from bot.store.reports import read_report
from tests.bot.classroom import problem

NOW = 1_800_000_000


async def test_a_longer_history_is_no_busier_in_its_last_week(store, tmp_path):
    async def enrol(tx):
        await tx.problems.add([problem(), problem()])
        return [await tx.accounts.add_learner(user, None, Preferences("en")) for user in (1, 2)]

    learner, _ = await store.transact(enrol)
    for total in (200, 2000):
        await asyncio.to_thread(invent_history, tmp_path / "store.db", total, NOW)
        _, *answers = [row async for row in read_report(tmp_path / "store.db", "answers")]
        week = await store.transact(lambda tx: tx.results.since(learner.id, NOW - 7 * 86_400 - 1))
        assert (len(answers), len(week)) == (total, 7 * ANSWERS_A_DAY)
