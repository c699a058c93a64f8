"""The Bot API's methods. To offer another, write its function and add it to METHODS."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from http import HTTPStatus

from bot.sandbox import files, polls, webhooks, wire
from bot.sandbox.chats import BOT, Keyboard
from bot.sandbox.formatting import MAX_TEXT, Formatted
from bot.sandbox.keyboards import read_keyboard
from bot.sandbox.menus import Command, Scope
from bot.sandbox.parameters import Parameters
from bot.sandbox.refusal import BadRequest, Refusal
from bot.sandbox.sending import chat_of, post, publish, read_text, writable_chat
from bot.sandbox.wire import Json
from bot.sandbox.world import World

MAX_TOAST = 200
MAX_UPDATES = 100
MAX_POLL_SECONDS = 50
MAX_COMMANDS = 100
MAX_DESCRIPTION = 256

_COMMAND_NAME = re.compile(r"[a-z0-9_]{1,32}")
_LANGUAGE_CODE = re.compile(r"([a-z]{2})?")
_WIDE_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
_CHAT_SCOPES = ("chat", "chat_administrators", "chat_member")


async def get_me(world: World, call: Parameters) -> Json:
    return wire.user(BOT) | {"can_join_groups": True, "can_read_all_group_messages": False}


async def get_updates(world: World, call: Parameters) -> list[Json]:
    queue = world.updates
    if queue.webhook:
        raise Refusal(
            HTTPStatus.CONFLICT,
            "can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first",
        )
    limit = min(max(call.integer("limit", MAX_UPDATES), 1), MAX_UPDATES)
    seconds = min(call.integer("timeout", 0), MAX_POLL_SECONDS)
    before = queue.allowed, len(queue.pending)
    if "allowed_updates" in call:
        queue.allow(map(str, call.array("allowed_updates")))
    queue.confirm(call.integer("offset", 0))
    if (queue.allowed, len(queue.pending)) != before:
        world.save()
    updates = await queue.poll(limit, seconds)
    return [update.as_json() for update in updates]


async def send_message(world: World, call: Parameters) -> Json:
    content = _content(call, too_long="message is too long")
    return post(world, call, content)


async def edit_message_text(world: World, call: Parameters) -> Json:
    return _edit(world, call, _content(call, too_long="MESSAGE_TOO_LONG"))


async def edit_message_reply_markup(world: World, call: Parameters) -> Json:
    return _edit(world, call, None)


async def answer_callback_query(world: World, call: Parameters) -> bool:
    text = call.text("text")
    if len(text) > MAX_TOAST:
        raise BadRequest("MESSAGE_TOO_LONG")
    if not (tap := world.close_tap(call.text("callback_query_id"))):
        raise BadRequest("query is too old and response timeout expired or query ID is invalid")
    tap.answer, tap.alert = text, call.flag("show_alert")
    world.changed(world.chats[tap.chat_id])
    return True


async def get_chat_member(world: World, call: Parameters) -> Json:
    chat = writable_chat(world, call)
    if not (user := world.users.get(call.integer("user_id"))):
        raise BadRequest("member not found")
    return wire.member(user, chat)


async def set_my_commands(world: World, call: Parameters) -> bool:
    commands = call.array("commands")
    if len(commands) > MAX_COMMANDS:
        raise BadRequest("BOT_COMMANDS_TOO_MUCH")
    menu = tuple(_command(Parameters.of(command, "BotCommand")) for command in commands)
    language = call.text("language_code")
    if not _LANGUAGE_CODE.fullmatch(language):
        raise BadRequest("invalid language code specified")
    world.menus.put(_scope(world, call.part("scope")), language, menu)
    world.changed(*world.chats.values())
    return True


async def delete_my_commands(world: World, call: Parameters) -> bool:
    world.menus.put(_scope(world, call.part("scope")), call.text("language_code"), ())
    world.changed(*world.chats.values())
    return True


METHODS: dict[str, Callable[[World, Parameters], Awaitable[object]]] = {
    "getMe": get_me,
    "setWebhook": webhooks.set_webhook,
    "deleteWebhook": webhooks.delete_webhook,
    "getWebhookInfo": webhooks.get_webhook_info,
    "getUpdates": get_updates,
    "sendMessage": send_message,
    "sendDocument": files.send_document,
    "sendPhoto": files.send_photo,
    "getFile": files.get_file,
    "sendPoll": polls.send_poll,
    "stopPoll": polls.stop_poll,
    "getChatMember": get_chat_member,
    "editMessageText": edit_message_text,
    "editMessageReplyMarkup": edit_message_reply_markup,
    "answerCallbackQuery": answer_callback_query,
    "setMyCommands": set_my_commands,
    "deleteMyCommands": delete_my_commands,
}


def _content(call: Parameters, too_long: str) -> Formatted:
    content = read_text(call, "text")
    if not content.text:
        raise BadRequest("message text is empty")
    if len(content.text) > MAX_TEXT:
        raise BadRequest(too_long)
    return content


def _edit(world: World, call: Parameters, content: Formatted | None) -> Json:
    """An edit that names no keyboard removes the one that was there."""
    keyboard = _inline_keyboard(call.part("reply_markup"))
    chat = writable_chat(world, call)
    if not (old := chat.messages.get(call.integer("message_id"))):
        raise BadRequest("message to edit not found")
    if old.sender != BOT or old.force_reply:
        raise BadRequest("message can't be edited")
    if content and (old.file or old.poll):
        raise BadRequest("there is no text in the message to edit")
    new = replace(old, keyboard=keyboard)
    if content:
        new = replace(new, text=content.text, entities=content.entities)
    if new == old:
        raise BadRequest(
            "message is not modified: specified new message content and reply markup are "
            "exactly the same as a current content and reply markup of the message"
        )
    world.flood.admit(chat, world.clock())
    revision = old.revision if new.text == old.text else chat.next_revision()
    return publish(world, chat, replace(new, edit_date=int(world.clock()), revision=revision))


def _inline_keyboard(markup: Parameters) -> Keyboard:
    if markup and "inline_keyboard" not in markup:
        raise BadRequest("inline keyboard expected")
    return read_keyboard(markup)


def _command(fields: Parameters) -> Command:
    command = Command(fields.text("command"), fields.text("description").strip())
    if not _COMMAND_NAME.fullmatch(command.name):
        raise BadRequest("BOT_COMMAND_INVALID")
    if not 0 < len(command.description) <= MAX_DESCRIPTION:
        raise BadRequest("BOT_COMMAND_DESCRIPTION_INVALID")
    return command


def _scope(world: World, fields: Parameters) -> Scope:
    kind = fields.text("type") if fields else "default"
    if kind in _WIDE_SCOPES:
        return Scope(kind)
    if kind not in _CHAT_SCOPES:
        raise BadRequest("can't parse BotCommandScope: Unsupported type specified")
    chat = chat_of(world, fields)
    if not chat.is_group and not chat.started:
        raise BadRequest("chat not found")
    if not chat.is_group and kind != "chat":
        raise BadRequest("can't use specified scope in private chats")
    return Scope(kind, chat.id, fields.integer("user_id") if kind == "chat_member" else None)
