"""The Bot API call for each kind of reply."""

from dataclasses import dataclass

import telegram
from telegram import Bot, BotCommandScopeChat, InlineKeyboardButton, InlineKeyboardMarkup

from bot.chat.replies import (
    ClosePoll,
    CommandMenu,
    Document,
    Keyboard,
    Message,
    Outgoing,
    Photo,
    QuizPoll,
)

UPLOAD_SECONDS = 60


@dataclass(frozen=True)
class Receipt:
    """Where a poll now stands, and the id by which its votes will name it."""

    chat_id: int
    message_id: int
    poll_id: str


async def send(bot: Bot, reply: Outgoing) -> Receipt | None:
    match reply:
        case Message(chat_id, text, keyboard, thread_id, replaces=None):
            # `send_message` would parse the message that it gets back, which nothing here needs.
            fields = {"text": text, "reply_markup": _markup(keyboard)}
            await bot.do_api_request(
                "sendMessage", {"chat_id": chat_id, "message_thread_id": thread_id, **fields}
            )
        case Message(chat_id, text, keyboard, replaces=message_id):
            await bot.edit_message_text(text, chat_id, message_id, reply_markup=_markup(keyboard))
        case Document(chat_id, filename, content, caption, keyboard):
            await bot.send_document(
                chat_id,
                content,
                caption,
                reply_markup=_markup(keyboard),
                filename=filename,
                read_timeout=UPLOAD_SECONDS,
            )
        case Photo(chat_id, content, caption, keyboard):
            await bot.send_photo(
                chat_id,
                content,
                caption,
                reply_markup=_markup(keyboard),
                read_timeout=UPLOAD_SECONDS,
            )
        case ClosePoll(chat_id, message_id):
            await bot.stop_poll(chat_id, message_id)
        case CommandMenu(chat_id, ()):
            await bot.delete_my_commands(BotCommandScopeChat(chat_id))
        case CommandMenu(chat_id, commands):
            await bot.set_my_commands(commands, BotCommandScopeChat(chat_id))
        case QuizPoll():
            return await _send_poll(bot, reply)
    return None


async def _send_poll(bot: Bot, poll: QuizPoll) -> Receipt | None:
    sent = await bot.send_poll(
        poll.chat_id,
        poll.question,
        poll.options,
        is_anonymous=False,
        type=telegram.Poll.QUIZ,
        correct_option_ids=[poll.right_option],  # type: ignore[list-item]
        explanation=poll.explanation,
        open_period=poll.seconds,
        reply_markup=_markup(poll.keyboard),
        message_thread_id=poll.thread_id,
    )
    return Receipt(sent.chat_id, sent.message_id, sent.poll.id) if sent.poll else None


def _markup(keyboard: Keyboard) -> InlineKeyboardMarkup | None:
    rows = [
        [InlineKeyboardButton(each.label, each.url, callback_data=each.data) for each in row]
        for row in keyboard
    ]
    return InlineKeyboardMarkup(rows) if rows else None
