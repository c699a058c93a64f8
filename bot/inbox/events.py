"""What an update amounts to, in our own terms."""

import re
from dataclasses import dataclass
from typing import Any

import telegram
from telegram.constants import ChatType, UpdateType

ALLOWED_UPDATES = (UpdateType.MESSAGE, UpdateType.EDITED_MESSAGE, UpdateType.CALLBACK_QUERY)
FLOOD_MARK = "flooded"
"""Our own key in a stored update: what this user sent next was dropped."""
NOBODY = 0

_COMMAND = re.compile(r"/([A-Za-z]\w*)(?:@(\w+))?(.*)", re.DOTALL | re.ASCII)


@dataclass(frozen=True)
class Origin:
    user_id: int
    chat_id: int
    private: bool
    language: str | None
    thread_id: int | None


@dataclass(frozen=True)
class Command:
    name: str
    argument: str
    quoted: str
    """The text and button data of the message that this replies to."""


@dataclass(frozen=True)
class Text:
    text: str
    quoted: str
    replies_to_bot: bool


@dataclass(frozen=True)
class Tap:
    id: str
    data: str
    message_id: int


@dataclass(frozen=True)
class Edit:
    pass


@dataclass(frozen=True)
class Attachment:
    """A sticker, a photo, a voice note: anything but text."""


@dataclass(frozen=True)
class Flood:
    pass


Content = Command | Text | Tap | Edit | Attachment | Flood


@dataclass(frozen=True)
class Event:
    origin: Origin
    content: Content


def sender_of(payload: dict[str, Any]) -> int:
    """Whose turn an update waits for. This must work on updates that cannot be parsed."""
    for body in payload.values():
        match body:
            case {"from": {"id": int(user_id)}} if abs(user_id) < 2**63:
                return user_id
    return NOBODY


def read_event(payload: dict[str, Any], me: telegram.User) -> Event | None:
    """None when there is nothing to respond to. Raises anything, on a malformed update."""
    update = telegram.Update.de_json(payload)
    user, chat, message = update.effective_user, update.effective_chat, update.effective_message
    content = Flood() if FLOOD_MARK in payload else _content(update, me)
    if not (user and chat and content):
        return None
    thread_id = message.message_thread_id if message and message.is_topic_message else None
    private = chat.type == ChatType.PRIVATE
    language = (user.language_code or "").partition("-")[0]
    return Event(Origin(user.id, chat.id, private, language or None, thread_id), content)


def _content(update: telegram.Update, me: telegram.User) -> Content | None:
    if (query := update.callback_query) and query.message:
        return Tap(query.id, query.data or "", query.message.message_id)
    if update.edited_message:
        return Edit() if update.edited_message.text else None
    if not update.message:
        return None
    if update.message.text:
        return _typed(update.message.text, update.message.reply_to_message, me)
    return Attachment() if update.message.effective_attachment else None


def _typed(text: str, original: telegram.Message | None, me: telegram.User) -> Content | None:
    quoted = _quote(original) if original else ""
    command = _COMMAND.match(text)
    if not command:
        return Text(text, quoted, original is not None and original.from_user == me)
    name, addressee, argument = command.groups()
    if addressee and addressee.lower() != (me.username or "").lower():
        return None
    return Command(name.lower(), argument.strip(), quoted)


def _quote(message: telegram.Message) -> str:
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    data = [str(button.callback_data) for row in rows for button in row]
    return " ".join([*data, message.text or message.caption or ""])
