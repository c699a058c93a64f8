"""Acting as a Telegram user, for the chat page and for tests alike."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from bot.sandbox import wire
from bot.sandbox.chats import ANONYMOUS_ADMIN, BOT, BOT_USERNAME, Chat, File, Message, Tap, User
from bot.sandbox.formatting import MAX_TEXT, Formatted, plain
from bot.sandbox.menus import Command
from bot.sandbox.world import World
from model.errors import GanithaError

T = TypeVar("T")
PATIENCE_SECONDS = 30

_DEEP_LINK = re.compile(rf"https://t\.me/{BOT_USERNAME}\?start=([A-Za-z0-9_-]{{1,64}})")


class Person:
    """One user in one chat. Actions happen at once; what the bot does in return is awaited."""

    def __init__(self, world: World, user: User, chat: Chat) -> None:
        self.user = user
        self.chat = chat
        self.anonymous = False
        """An admin who writes and votes as the group."""
        self.topic: int | None = None
        """The forum topic in which they write."""
        self._world = world
        self._heard = chat.revision

    @property
    def id(self) -> int:
        return self.user.id

    @property
    def messages(self) -> list[Message]:
        """The chat as it now stands, oldest first."""
        return list(self.chat.messages.values())

    @property
    def unread(self) -> list[Message]:
        """What the bot has written or reworded that `hear` has not yet returned."""
        fresh = (m for m in self.messages if m.sender == BOT and m.revision > self._heard)
        return sorted(fresh, key=lambda message: message.revision)

    @property
    def taps(self) -> list[Tap]:
        return [tap for tap in self.chat.taps if tap.user_id == self.id]

    @property
    def toasts(self) -> list[str]:
        return [tap.answer for tap in self.taps if tap.answer]

    @property
    def menu(self) -> tuple[Command, ...]:
        return self._world.menus.shown_to(self.user, self.chat)

    def join(self, group: Chat, *, admin: bool = False) -> "Person":
        """The same user, in a group."""
        group.members.add(self.id)
        if admin:
            group.admins.add(self.id)
        self._world.changed(group)
        return Person(self._world, self.user, group)

    def say(self, text: str, *, reply_to: Message | None = None) -> Message:
        return self._send(_typed(text), reply_to=reply_to)

    def send_sticker(self, emoji: str = "👍") -> Message:
        return self._send(plain(""), sticker=emoji)

    def send_document(self, name: str, content: bytes, caption: str = "") -> Message:
        if not content:
            raise GanithaError("That file is empty.")
        return self._send(plain(caption), file=File(self._world.new_id(), name, content))

    def open_link(self, url: str) -> Message:
        """Follow a deep link, and press Start. Hear the answer in the private chat."""
        if not (link := _DEEP_LINK.fullmatch(url)):
            raise GanithaError(f"{url} is not a deep link to this bot.")
        in_private = Person(self._world, self.user, self._world.chats[self.id])
        return in_private.say("/start " + link[1])

    def vote(self, message: Message, option: int) -> None:
        poll = message.poll
        if not poll or option not in range(len(poll.options)):
            raise GanithaError("There is no such option.")
        if not poll.is_open(self._world.clock()):
            raise GanithaError("This quiz is closed.")
        if self.id in poll.votes:
            raise GanithaError("A quiz takes one answer from each person.")
        poll.votes[self.id] = option
        if not poll.anonymous:
            vote = wire.vote(poll, self._seen_as, option, self.chat if self.anonymous else None)
            self._world.updates.push("poll_answer", vote)
        self._world.changed(self.chat)

    def upgrade_group(self) -> Chat:
        """Make a basic group a supergroup, which has a new id. People must `join` that one."""
        if self.chat.is_supergroup:
            raise GanithaError("Only a basic group can be upgraded.")
        old, new = self.chat, self._world.add_group(self.chat.title)
        new.members, new.admins, old.moved_to = set(old.members), set(old.admins), new.id
        date = int(self._world.clock())
        for news in (
            wire.migration(old, self.user, date, migrate_to_chat_id=new.id),
            wire.migration(new, self.user, date, migrate_from_chat_id=old.id),
        ):
            self._world.updates.push("message", news)
        self._world.changed(old, new)
        return new

    def edit(self, message: Message, text: str) -> Message:
        if message.sender != self.user or message.sticker or message.id not in self.chat.messages:
            raise GanithaError("You can edit only your own texts.")
        content = _typed(text)
        edited = replace(
            message,
            text=content.text,
            entities=content.entities,
            edit_date=int(self._world.clock()),
            revision=self.chat.next_revision(),
        )
        return self._post("edited_message", edited)

    def tap(self, label: str, *, on: Message | None = None) -> Tap:
        """Tap a button on the latest message that has it, or on a message as it once was."""
        for message in [on] if on else reversed(self.messages):
            for button in message.buttons:
                if button.label == label and button.data:
                    return self.send_callback(button.data, on=message)
        raise GanithaError(f"There is no button {label!r} to tap.")

    def send_callback(self, data: str, *, on: Message) -> Tap:
        """Send any callback data, as a button does and as a tampered client can."""
        tap = self._world.open_tap(self.user, self.chat)
        if not self.chat.blocked:
            query = wire.callback_query(tap, self.user, on, self.chat, data)
            self._world.updates.push("callback_query", query)
        self._world.changed(self.chat)
        return tap

    def block(self) -> None:
        """Block the bot, or remove it from the group."""
        self._set_blocked(True)

    def unblock(self) -> None:
        self._set_blocked(False)

    async def hear(self) -> Message:
        """The next message that the bot sends or rewords here."""
        message = (await self.until(lambda: self.unread))[0]
        self._heard = message.revision
        return message

    async def ask(self, text: str, *, reply_to: Message | None = None) -> Message:
        """Say something, and hear the first thing that the bot writes after it."""
        self._heard = self.say(text, reply_to=reply_to).revision
        return await self.hear()

    async def choose(self, label: str, *, on: Message | None = None) -> Message:
        """Tap a button, and hear the first thing that the bot writes after it."""
        self.tap(label, on=on)
        self._heard = self.chat.revision
        return await self.hear()

    async def toast(self, tap: Tap) -> str:
        """The bot's answer to a tap: empty when it shows nothing."""
        await self.until(lambda: tap.answer is not None)
        return tap.answer or ""

    async def until(self, look: Callable[[], T | None]) -> T:
        """Look after each change in this chat, and return the first true value seen."""
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await self.chat.changes.until(look)
        except TimeoutError:
            seen = [(message.sender.name, message.text) for message in self.messages[-4:]]
            raise TimeoutError(f"{self.user.name} waited in vain, after {seen}") from None

    @property
    def _seen_as(self) -> User:
        return ANONYMOUS_ADMIN if self.anonymous else self.user

    def _send(
        self,
        content: Formatted,
        *,
        reply_to: Message | None = None,
        sticker: str | None = None,
        file: File | None = None,
    ) -> Message:
        if self.chat.blocked and not self.chat.is_group:
            raise GanithaError("Unblock the bot before you write to it.")
        self.chat.started = True
        message = Message(
            self.chat.next_message_id(),
            self._seen_as,
            int(self._world.clock()),
            content.text,
            content.entities,
            sticker=sticker,
            file=file,
            thread_id=self.topic,
            reply_to=reply_to.id if reply_to else None,
            revision=self.chat.next_revision(),
        )
        return self._post("message", message)

    def _post(self, kind: str, message: Message) -> Message:
        self.chat.keep(message)
        if _reaches_bot(message, self.chat):
            self._world.updates.push(kind, wire.message(message, self.chat))
        self._world.changed(self.chat)
        return message

    def _set_blocked(self, blocked: bool) -> None:
        if self.chat.blocked != blocked:
            self.chat.blocked = blocked
            change = wire.membership_change(self.chat, self.user, int(self._world.clock()))
            self._world.updates.push("my_chat_member", change)
            self._world.changed(self.chat)


def _typed(text: str) -> Formatted:
    content = plain(text)
    if not 0 < len(content.text) <= MAX_TEXT:
        raise GanithaError(f"A message holds 1 to {MAX_TEXT:,} characters.")
    return content


def _reaches_bot(message: Message, chat: Chat) -> bool:
    """In a group, privacy mode lets through only replies to the bot and commands meant for it."""
    if chat.blocked:
        return False
    original = chat.replied_to(message)
    if not chat.is_group or (original and original.sender == BOT):
        return True
    if message.file or not message.entities or message.entities[0].offset > 0:
        return False
    _, _, addressee = message.text[: message.entities[0].length].partition("@")
    return addressee.lower() in ("", BOT_USERNAME)
