"""What an update amounts to, in our own terms."""

import re
import zlib
from dataclasses import dataclass
from typing import Any

import telegram
from telegram.constants import ChatID, ChatMemberStatus, ChatType, UpdateType

from bot.inbox.errands import MAX_UPLOAD_BYTES, Errands

ALLOWED_UPDATES = (
    UpdateType.MESSAGE,
    UpdateType.EDITED_MESSAGE,
    UpdateType.CALLBACK_QUERY,
    UpdateType.POLL_ANSWER,
    UpdateType.MY_CHAT_MEMBER,
)
FLOOD_MARK = "flooded"
"""Our own key in a stored update: what this user sent next was dropped."""
NOBODY = 0
SHARED_USERS = (ChatID.ANONYMOUS_ADMIN, ChatID.FAKE_CHANNEL, ChatID.SERVICE_CHAT)
"""Telegram uses each of these for many people at once, so none may hold a role or a score."""

_COMMAND = re.compile(r"/([A-Za-z]\w*)(?:@(\w+))?(.*)", re.DOTALL | re.ASCII)


@dataclass(frozen=True)
class Origin:
    user_id: int
    chat_id: int
    private: bool
    language: str | None
    thread_id: int | None
    name: str = ""
    anonymous_admin: bool = False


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
class Upload(Attachment):
    file_id: str
    name: str
    size: int
    caption: str

    @property
    def too_big(self) -> bool:
        return self.size > MAX_UPLOAD_BYTES


@dataclass(frozen=True)
class Flood:
    pass


@dataclass(frozen=True)
class Vote:
    """It names no chat, so its origin has none."""

    poll_id: str
    option: int


@dataclass(frozen=True)
class Moved:
    """The group became a supergroup."""

    old_chat_id: int
    new_chat_id: int


@dataclass(frozen=True)
class Membership:
    """The bot was added to a group, or removed from it."""

    present: bool


Content = Command | Text | Tap | Edit | Attachment | Flood | Vote | Moved | Membership


@dataclass(frozen=True)
class Event:
    origin: Origin
    content: Content
    errands: Errands


def is_update(payload: object) -> bool:
    """Whether it has an id that the inbox can hold. Nothing else is looked at."""
    match payload:
        case {"update_id": int(update_id)}:
            return abs(update_id) < 2**62
    return False


def lane_of(payload: dict[str, Any]) -> int:
    """What an update waits behind: its poll's votes, or else its user's updates.

    This must work on updates that cannot be parsed.
    """
    for body in payload.values():
        match body:
            case {"poll_id": str(poll_id)}:
                return lane_of_poll(poll_id)
            case {"from": {"id": int(user_id)}} if 0 < user_id < 2**63:
                return user_id
    return NOBODY


def lane_of_poll(poll_id: str) -> int:
    """Negative, as no user's id is."""
    return -1 - zlib.crc32(poll_id.encode(errors="replace"))


def read_event(payload: dict[str, Any], me: telegram.User, errands: Errands) -> Event | None:
    """None when there is nothing to respond to. Raises anything, on a malformed update."""
    update = telegram.Update.de_json(payload)
    user, chat, message = update.effective_user, update.effective_chat, update.effective_message
    content = Flood() if FLOOD_MARK in payload else _content(update, me)
    if not (user and content and (chat or update.poll_answer)):
        return None
    speaker = update.message and update.message.sender_chat
    origin = Origin(
        user_id=user.id,
        chat_id=chat.id if chat else NOBODY,
        private=chat is not None and chat.type == ChatType.PRIVATE,
        language=(user.language_code or "").partition("-")[0] or None,
        thread_id=message.message_thread_id if message and message.is_topic_message else None,
        name=user.first_name,
        anonymous_admin=speaker is not None and speaker == chat,
    )
    return Event(origin, content, errands)


def _content(update: telegram.Update, me: telegram.User) -> Content | None:
    if (query := update.callback_query) and query.message:
        return Tap(query.id, query.data or "", query.message.message_id)
    if vote := update.poll_answer:
        chosen = vote.option_ids and not vote.voter_chat
        return Vote(vote.poll_id, vote.option_ids[0]) if chosen else None
    if change := update.my_chat_member:
        was, now = _is_present(change.old_chat_member), _is_present(change.new_chat_member)
        in_group = change.chat.type in (ChatType.GROUP, ChatType.SUPERGROUP)
        return Membership(now) if in_group and was != now else None
    if update.edited_message:
        return Edit() if update.edited_message.text else None
    return _posted(update.message, me) if update.message else None


def _is_present(member: telegram.ChatMember) -> bool:
    if isinstance(member, telegram.ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMemberStatus.LEFT, ChatMemberStatus.BANNED)


def _posted(message: telegram.Message, me: telegram.User) -> Content | None:
    if message.text:
        return _typed(message.text, message.reply_to_message, me)
    if message.migrate_to_chat_id:
        return Moved(message.chat_id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return Moved(message.migrate_from_chat_id, message.chat_id)
    # An animation fills in `document` too.
    if (file := message.document) and not message.animation:
        return Upload(
            file.file_id, file.file_name or "", file.file_size or 0, message.caption or ""
        )
    return Attachment() if message.effective_attachment else None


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
    question = message.poll.question if message.poll else ""
    return " ".join([*data, message.text or message.caption or question])
