"""The real process, killed at random moments under traffic. See docs/hosting.md for a long run."""

import asyncio
import os
import re
import signal
import sys
from collections import Counter
from contextlib import asynccontextmanager
from itertools import count
from random import Random

from bot.sandbox.chats import BOT
from bot.store.reports import read_report
from model.errors import GanithaError
from model.syllabus import Level, kinds
from tests.bot.classroom import FAST, problem
from tests.bot.faults import eventually

KILLS = int(os.environ.get("KILLS", "3"))
STUDENTS = int(os.environ.get("STUDENTS", "15"))
SEED = int(os.environ.get("SEED", "1"))
GROUPS = 3
ROUNDS_EACH = min(KILLS, 10)
STEP_SECONDS = 0.1
PATIENCE_SECONDS = 600


@asynccontextmanager
async def real_bot(room, ending, logs):
    environment = {
        "GANITHA_TOKEN": room.settings.token,
        "GANITHA_DB": str(room.settings.database),
        "GANITHA_API_URL": room.settings.api_url,
        "GANITHA_RATE_LIMIT": str(FAST),
    }
    polls = room.sandbox.calls["getUpdates"]
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "serve"),
        env=os.environ | environment,
        stderr=asyncio.subprocess.PIPE,
    )
    reading = asyncio.create_task(process.communicate())
    try:
        await eventually(lambda: room.sandbox.calls["getUpdates"] > polls)
        yield
    finally:
        process.send_signal(ending)
        # Every child inherits the pipe, so it ends only when they all have.
        _, logged = await asyncio.wait_for(reading, 60)
        logs.append(logged.decode())


class Traffic:
    """Students who do not wait for replies. Each answer and each flag can be told from the rest."""

    def __init__(self, sandbox, random):
        self.random = random
        self.students = [sandbox.person(f"Student {number}") for number in range(STUDENTS)]
        groups = [sandbox.group(f"Class {number}") for number in range(GROUPS)]
        self.admins = [sandbox.person("Mr Silva").join(group, admin=True) for group in groups]
        self.members = [each.join(groups[at % GROUPS]) for at, each in enumerate(self.students)]
        self.answers = []
        self.polls = {}
        self._numbers = count(900_001)

    def practise(self):
        student, number = self.random.choice(self.students), str(next(self._numbers))
        for text in ("/problem", number, f"/flag because of note{number}"):
            student.say(text)
        self.answers.append((student.id, number))

    def order(self, text):
        for admin in self.admins:
            admin.say(text)

    def vote(self):
        self.watch_polls()
        for member in self.random.sample(self.members, GROUPS):
            for message in [each for each in member.messages if each.poll][-1:]:
                try:
                    member.vote(message, self.random.randrange(len(message.poll.options)))
                except GanithaError:
                    continue

    def watch_polls(self):
        """A question that was asked again counts by its last poll."""
        for admin in self.admins:
            for message in (each for each in admin.messages if each.poll):
                code = re.search(r" · (\w{8})\n", message.poll.question)[1]
                self.polls[admin.chat.id, code] = message.poll

    def votes(self):
        self.watch_polls()
        return [
            (voter, poll.options[option])
            for poll in self.polls.values()
            for voter, option in poll.votes.items()
        ]

    def owed(self):
        said = [message.sender for student in self.students for message in student.messages]
        return max(0, len(said) - 2 * said.count(BOT))

    def unanswered(self):
        """A reply may come twice, so only different ones are counted."""
        return [
            student.user.name
            for student in self.students
            if len({(m.text, m.keyboard) for m in student.messages if m.sender == BOT})
            < sum(m.sender != BOT for m in student.messages)
        ]


async def test_no_kill_loses_or_doubles_anything(empty_room):
    room, random, logs = empty_room, Random(SEED), []
    each_kind = [kind for level in Level for kind in kinds("en", level)]
    await room.stock(*(problem(kind) for kind in each_kind for _ in range(ROUNDS_EACH + 8)))
    traffic = Traffic(room.sandbox, random)
    traffic.order("/level ol")
    rounds_a_life = STUDENTS * ROUNDS_EACH // KILLS

    for _ in range(KILLS):
        traffic.order("/quiz 30 5")
        async with real_bot(room, signal.SIGKILL, logs):
            await eventually(lambda: traffic.watch_polls() or traffic.polls)
            for _ in range(rounds_a_life):
                traffic.practise()
            # By the work done, and not by the clock, so that a slow machine is also cut off midway.
            kill_at = random.randint(0, traffic.owed())
            async with asyncio.timeout(PATIENCE_SECONDS):
                while traffic.owed() > kill_at:
                    traffic.vote()
                    await asyncio.sleep(random.uniform(0, STEP_SECONDS))
        traffic.vote()

    async def is_idle(tx):
        quizzes = [await tx.quizzes.latest(admin.chat.id) for admin in traffic.admins]
        busy = await tx.inbox.unfinished() or await tx.outbox.unsent()
        return all(quiz.ended_at for quiz in quizzes) and not busy

    traffic.order("/stop")
    async with real_bot(room, signal.SIGTERM, logs), asyncio.timeout(PATIENCE_SECONDS):
        while room.sandbox.world.updates.pending or not await room.transact(is_idle):  # noqa: ASYNC110
            await asyncio.sleep(0.5)

    assert traffic.votes()
    marked = await room.report("answers", "user_id", "reply")
    assert Counter(marked) == Counter(traffic.answers + traffic.votes())
    flags = [str(row) async for row in read_report(room.settings.database, "flags")]
    assert Counter(note for row in flags for note in re.findall(r"note(\d+)", row)) == Counter(
        number for _, number in traffic.answers
    )
    assert traffic.unanswered() == []
    assert not re.search(f"ERROR|Traceback|because of|{room.settings.token}", "".join(logs))
    print(f"{KILLS} kills: {len(traffic.answers)} answers and flags, {len(traffic.votes())} votes")
