"""The one place that lists what the bot does in a group."""

from telegram import Bot

from bot.chat.replies import Button, Message, Reply, Toast
from bot.handlers import group_flags
from bot.handlers.routes import COMMANDS
from bot.handlers.turn import School
from bot.inbox.events import Command, Event, Tap, Text
from bot.store.transaction import Transaction


class GroupRouter:
    def __init__(self, school: School, bot: Bot) -> None:
        self._school = school
        self._bot = bot

    async def handle(self, tx: Transaction, event: Event) -> list[Reply]:
        """A bot that is an admin hears everything, so it speaks only when spoken to."""
        origin, content = event.origin, event.content
        words = self._school.catalogues[origin.language]
        match content:
            case Command(name="flag"):
                return [*await group_flags.flag_typed(self._school, tx, words, origin, content)]
            case Tap():
                return [Toast(content.id, words.say("tap.stale"))]
            case Command(name=name) if name in COMMANDS:
                pass
            case Text(replies_to_bot=True):
                pass
            case _:
                return []
        link = Button(words.say("button.private-chat"), url=f"{self._bot.link}?start=group")
        return [Message(origin.chat_id, words.say("group.private"), ((link,),), origin.thread_id)]
