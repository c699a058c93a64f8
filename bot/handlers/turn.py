"""What a handler is given."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from random import Random

from bot.chat.catalogue import Catalogues
from bot.chat.replies import Message, Outgoing
from bot.chat.voice import Voice
from bot.inbox.errands import Errands
from bot.inbox.events import SHARED_USERS, Origin
from bot.lessons.calendar import Calendar
from bot.store.accounts import Learner, Prompt
from bot.store.transaction import Transaction


@dataclass(frozen=True)
class School:
    """What stays the same from one turn to the next."""

    catalogues: Catalogues
    tutors: frozenset[int]
    """Those whom the host names. They may invite others."""
    random: Random
    calendar: Calendar

    async def is_tutor(self, tx: Transaction, user_id: int) -> bool:
        if user_id in SHARED_USERS:
            return False
        return user_id in self.tutors or await tx.tutors.find(user_id) is not None

    async def all_tutors(self, tx: Transaction) -> set[int]:
        return {*self.tutors, *(tutor.user_id for tutor in await tx.tutors.all())}

    async def tutors_of(self, tx: Transaction, learner_id: int) -> set[int]:
        """A removed tutor's classes are kept, but they no longer have a tutor."""
        return await tx.classes.tutors_of(learner_id) & await self.all_tutors(tx)

    async def flagged_for(self, tx: Transaction, tutor_id: int) -> list[str]:
        return await tx.flags.queue(tutor_id, await self.all_tutors(tx))

    def voice(self, learner: Learner) -> Voice:
        return Voice(learner, self.catalogues[learner.preferences.lang])

    async def voice_of(self, tx: Transaction, user_id: int) -> Voice | None:
        """None for somebody who has never written to the bot, and so cannot be written to."""
        account = await tx.accounts.find(user_id)
        return self.voice(account.learner) if account else None

    async def voice_for(self, tx: Transaction, learner_id: int) -> Voice:
        return self.voice(await tx.accounts.learner(learner_id))


class StaleTap(Exception):
    """The button no longer applies, or never did. Raise this before changing anything."""


@dataclass
class Turn:
    """One event in a private chat, inside its transaction."""

    tx: Transaction
    school: School
    learner: Learner
    origin: Origin
    errands: Errands
    bot_link: str
    quoted: str = ""
    about: str = ""
    """What the prompt that a typed message answers was about."""
    tapped_message: int | None = None
    prompt: Prompt | None = None
    """What the message after this one will be."""
    toast: str | None = None
    messages: list[Outgoing] = field(default_factory=list)

    @property
    def voice(self) -> Voice:
        return self.school.voice(self.learner)

    @property
    def user_id(self) -> int:
        return self.learner.user_id

    @property
    def is_tap(self) -> bool:
        return self.tapped_message is not None

    async def is_tutor(self) -> bool:
        return await self.school.is_tutor(self.tx, self.user_id)

    def link(self, payload: str) -> str:
        return f"{self.bot_link}?start={payload}"

    def send(self, *messages: Outgoing) -> None:
        self.messages.extend(messages)

    def send_in_place(self, message: Message) -> None:
        """Replace the menu that was tapped, if one was, so that the chat stays short."""
        self.send(replace(message, replaces=self.tapped_message))


Handler = Callable[[Turn, str], Awaitable[None]]


def fields_of(argument: str, count: int) -> list[str]:
    """A button's fields. Those that it lacks are empty."""
    return [*argument.split("."), *[""] * count][:count]


def number_in(text: str) -> int:
    """Zero for anything else, which is the id of nothing and no count that anybody may ask for."""
    return int(text) if re.fullmatch(r"[0-9]{1,18}", text) else 0
