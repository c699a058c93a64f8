import asyncio
import sqlite3
from contextlib import closing

import aiosqlite
import pytest

from bot.store.database import open_store
from bot.store.inbox import Arrival
from bot.store.migrations import migrate
from bot.store.problems import POOL_SIZE, Stock
from bot.store.writer import MOST_IN_ONE_COMMIT
from model.errors import GanithaError
from tests.bot.classroom import JOIN, problem


async def open_and_close(path):
    async with open_store(path):
        pass


@pytest.mark.parametrize("exists", [False, True])
async def test_the_files_are_for_their_owner_alone(tmp_path, exists):
    path = tmp_path / "ganitha.db"
    if exists:
        path.touch(0o644)
    async with open_store(path):
        files = [path.with_suffix(suffix) for suffix in (".db", ".db-wal", ".db-shm")]
        assert [file.stat().st_mode & 0o777 for file in files] == [0o600] * 3


async def test_a_newer_database_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "ganitha.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(GanithaError, match="from a newer Ganitha"):
        await open_and_close(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("place", [".", "notes.txt", "notes.txt/ganitha.db"])
async def test_a_place_that_cannot_hold_a_database_is_named(tmp_path, place):
    (tmp_path / "notes.txt").write_text("Not a database. " * 99)
    with pytest.raises(GanithaError, match=f"^cannot write to the database {tmp_path}.*: .+$"):
        await open_and_close(tmp_path / place)


async def test_an_upgrade_is_all_or_nothing(tmp_path):
    first, second, third = (f"CREATE TABLE {name} (x);" for name in "abc")

    async def state():
        tables = await connection.execute_fetchall("SELECT name FROM sqlite_schema")
        [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
        return version, "".join(name for (name,) in tables)

    async with aiosqlite.connect(tmp_path / "steps.db", isolation_level=None) as connection:
        await migrate(connection, [first])
        with pytest.raises(sqlite3.OperationalError):
            await migrate(connection, [first, second, "NOT SQL;"])
        assert await state() == (1, "a")
        await migrate(connection, [first, second, third])
        assert await state() == (3, "abc")


async def test_one_transactions_failure_does_not_touch_the_others(store):
    announced = []

    async def attempt(number):
        async def work(tx):
            await tx.inbox.add([Arrival(number, 1, {})])
            tx.after_commit.append(lambda: announced.append(number))
            if number % 2:
                raise ValueError

        await store.transact(work)

    await asyncio.gather(*map(attempt, range(10)), return_exceptions=True)
    kept = await store.transact(lambda tx: tx.inbox.unfinished())
    assert [arrival.update_id for arrival in kept] == announced == [0, 2, 4, 6, 8]


async def statements(store):
    seen = []
    await store._connection.set_trace_callback(lambda sql: seen.append(sql.strip(" ;")))
    return seen


def arrive(store, number, **options):
    return store.transact(lambda tx: tx.inbox.add([Arrival(number, 1, {})]), **options)


async def test_work_that_queues_shares_a_commit(store):
    seen = await statements(store)
    await asyncio.gather(*(arrive(store, number) for number in range(2 * MOST_IN_ONE_COMMIT)))
    assert seen.count("COMMIT") == 2


async def test_synced_work_never_joins_a_commit_that_is_not(store):
    seen, late = await statements(store), []

    async def unsynced(tx):
        late.append(asyncio.create_task(arrive(store, 2)))
        await tx.inbox.add([Arrival(1, 1, {})])

    await store.transact(unsynced, synced=False)
    await late[0]
    assert [sql.split()[-1] for sql in seen if "synchronous" in sql] == ["NORMAL", "FULL"]


async def test_a_sync_writes_to_the_log_so_that_sqlite_flushes_it(store, tmp_path):
    seen, log = await statements(store), tmp_path / "store.db-wal"
    before = log.stat().st_size
    await store.sync()
    assert "PRAGMA synchronous = FULL" in seen
    assert log.stat().st_size > before


async def test_work_that_is_cancelled_or_refused_at_the_commit_spoils_no_other(store):
    async def orphan(tx):
        await tx.inbox._run("INSERT INTO learners (user_id, lang, level) VALUES (5, 'en', 'ol')")

    jobs = [arrive(store, 1), arrive(store, 2), store.transact(orphan), arrive(store, 3)]
    tasks = [asyncio.create_task(job) for job in jobs]
    await asyncio.sleep(0)
    tasks[1].cancel()
    await asyncio.wait(tasks)
    assert isinstance(tasks[2].exception(), sqlite3.IntegrityError)
    kept = await store.transact(lambda tx: tx.inbox.unfinished())
    assert [arrival.update_id for arrival in kept] == [1, 3]


async def test_work_is_done_again_once_a_full_disk_has_room(store, caplog):
    page_limits = [1, 10_000]

    async def work(tx):
        await tx.inbox._run(f"PRAGMA max_page_count = {page_limits.pop(0)}")
        await tx.inbox.add([Arrival(1, 1, {"text": "x" * 100_000})])

    await store.transact(work)
    assert "disk is full" in caplog.text
    assert len(await store.transact(lambda tx: tx.inbox.unfinished())) == 1


async def test_the_inbox_forgets_only_old_finished_updates(store):
    async def work(tx):
        for number in range(5):
            await tx.inbox.add([Arrival(number, 1, {})])
        for number in range(1, 5):
            await tx.inbox.finish(number)
        await tx.inbox.prune(keep=2)
        return await tx.inbox.add([Arrival(number, 1, {}) for number in range(5)])

    assert [arrival.update_id for arrival in await store.transact(work)] == [1, 2]


async def test_the_pool_is_bounded_and_holds_a_text_once(store):
    oldest, *others = (problem() for _ in range(POOL_SIZE + 1))

    async def work(tx):
        assert await tx.problems.add([oldest, oldest]) == [oldest]
        await tx.problems.add(others)
        assert await tx.problems.stock() == {JOIN: Stock(fresh=POOL_SIZE)}
        assert await tx.problems.find(oldest.id) is None
        assert await tx.problems.find(others[0].id) == others[0]

    await store.transact(work)
