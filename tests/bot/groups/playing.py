"""A group that plays quizzes."""

import re

from bot.groups.timekeeper import GRACE_SECONDS
from tests.bot.faults import eventually


def code_of(question):
    return re.search(r" · (\w{8})\n", question.poll.question)[1]


def right(question):
    return question.poll.options.index("12")


def wrong(question):
    return (right(question) + 1) % len(question.poll.options)


class Club:
    def __init__(self, room, store, clock, title):
        self.room = room
        self.store = store
        self.clock = clock
        self.expected_refusal = None
        self.gather(room.sandbox.group(title))

    def gather(self, chat):
        self.chat = chat
        self.tutor = self.room.tutor.join(chat)
        self.admin = self.room.sandbox.person("Mr Silva").join(chat, admin=True)
        self.amaya, self.kumar, self.rizwan = map(self.member, ("Amaya", "Kumar", "Rizwan"))

    def another(self, title):
        return Club(self.room, self.store, self.clock, title)

    def member(self, name):
        return self.room.sandbox.person(name).join(self.chat)

    def expects(self, refusal):
        return self.expected_refusal is not None and self.expected_refusal in refusal

    async def hear(self, words):
        """The next message that holds these words."""
        while words not in (message := await self.tutor.hear()).text:
            assert not message.poll, f"a question came before {words!r}"
        return message

    async def question(self):
        """The next poll, once the bot has stored its id."""
        while not (message := await self.tutor.hear()).poll:
            assert "is over" not in message.text
        await self.until(lambda tx: tx.quizzes.question_of_poll(message.poll.id))
        return message

    async def until(self, query):
        return await eventually(lambda: self.store.read(query))

    def time_up(self, seconds=60):
        self.clock.ahead += seconds + GRACE_SECONDS

    async def results(self):
        """Let the last question's time run out, once its votes have been fetched."""
        await eventually(lambda: not self.room.sandbox.world.updates.pending)
        self.time_up()
        return await self.hear("The quiz is over")

    async def stop(self):
        self.tutor.say("/stop")
        await self.until(self.stopping)
        return await self.results()

    async def stopping(self, tx):
        return (await tx.quizzes.latest(self.chat.id)).stopping
