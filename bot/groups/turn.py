"""What a group's handler is given."""

from dataclasses import dataclass

from bot.chat.catalogue import Catalogue
from bot.chat.replies import Keyboard, Message
from bot.groups.quizmaster import Quizmaster
from bot.handlers.turn import School
from bot.store.groups import Group
from bot.store.quizzes import Quiz
from bot.store.transaction import Transaction


@dataclass(frozen=True)
class GroupTurn:
    """One event in a group, inside its transaction."""

    tx: Transaction
    school: School
    quizmaster: Quizmaster
    group: Group
    thread_id: int | None
    tapped_message: int | None

    @property
    def words(self) -> Catalogue:
        return self.school.catalogues[self.group.lang]

    def message(self, text: str, keyboard: Keyboard = (), *, minor: bool = False) -> Message:
        return Message(self.group.chat_id, text, keyboard, self.thread_id, minor=minor)

    def menu(self, text: str, keyboard: Keyboard) -> Message:
        """It takes the place of the menu that was tapped, so that the chat stays short."""
        return Message(self.group.chat_id, text, keyboard, self.thread_id, self.tapped_message)

    async def running_quiz(self) -> Quiz | None:
        quiz = await self.tx.quizzes.latest(self.group.chat_id)
        return quiz if quiz and quiz.ended_at is None else None
