"""What a handler is given."""

from dataclasses import dataclass, field, replace
from random import Random

from telegram.constants import ChatID

from bot.chat.catalogue import Catalogues
from bot.chat.replies import Message
from bot.chat.voice import Voice
from bot.store.accounts import Expecting, Learner
from bot.store.database import Transaction

# Telegram uses each of these for many people at once.
_SHARED_USERS = (ChatID.ANONYMOUS_ADMIN, ChatID.FAKE_CHANNEL, ChatID.SERVICE_CHAT)


@dataclass(frozen=True)
class School:
    """What stays the same from one turn to the next."""

    catalogues: Catalogues
    tutors: frozenset[int]
    random: Random

    def is_tutor(self, user_id: int) -> bool:
        return user_id in self.tutors and user_id not in _SHARED_USERS

    def voice(self, learner: Learner) -> Voice:
        return Voice(learner, self.catalogues[learner.preferences.lang])


class StaleTap(Exception):
    """The button no longer applies, or never did. Raise this before changing anything."""


@dataclass
class Turn:
    """One event in a private chat, inside its transaction."""

    tx: Transaction
    school: School
    learner: Learner
    quoted: str = ""
    tapped_message: int | None = None
    expecting: Expecting | None = None
    """What the message after this one will be."""
    toast: str | None = None
    messages: list[Message] = field(default_factory=list)

    @property
    def voice(self) -> Voice:
        return self.school.voice(self.learner)

    @property
    def is_tap(self) -> bool:
        return self.tapped_message is not None

    def send(self, *messages: Message) -> None:
        self.messages.extend(messages)

    def send_in_place(self, message: Message) -> None:
        """Replace the menu that was tapped, if one was, so that the chat stays short."""
        self.send(replace(message, replaces=self.tapped_message))
