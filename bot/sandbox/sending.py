"""What all the methods that write in a chat have in common."""

from dataclasses import replace
from http import HTTPStatus

from bot.sandbox import wire
from bot.sandbox.chats import BOT, Chat, File, Message, Poll
from bot.sandbox.formatting import Formatted, from_html, plain
from bot.sandbox.keyboards import read_keyboard
from bot.sandbox.parameters import Parameters
from bot.sandbox.refusal import BadRequest, NotOffered, Refusal
from bot.sandbox.wire import Json
from bot.sandbox.world import World

MAX_SOURCE_BYTES = 32_768


def chat_of(world: World, call: Parameters) -> Chat:
    if not (chat := world.chats.get(call.integer("chat_id"))):
        raise BadRequest("chat not found")
    return chat


def writable_chat(world: World, call: Parameters) -> Chat:
    chat = chat_of(world, call)
    if chat.moved_to:
        raise Refusal(
            HTTPStatus.BAD_REQUEST,
            "group chat was upgraded to a supergroup chat",
            moved_to=chat.moved_to,
        )
    if chat.blocked and chat.is_group:
        raise Refusal(HTTPStatus.FORBIDDEN, "bot was kicked from the supergroup chat")
    if chat.blocked:
        raise Refusal(HTTPStatus.FORBIDDEN, "bot was blocked by the user")
    if not chat.started and not chat.is_group:
        raise Refusal(HTTPStatus.FORBIDDEN, "bot can't initiate conversation with a user")
    return chat


def read_text(call: Parameters, name: str) -> Formatted:
    source, mode = call.text(name), call.text("parse_mode").lower()
    if call.array("entities") or call.array("caption_entities") or mode.startswith("markdown"):
        raise NotOffered("any formatting but HTML")
    if mode not in ("", "html"):
        raise BadRequest("unsupported parse_mode")
    if len(source.encode()) > MAX_SOURCE_BYTES:
        raise BadRequest("text is too long")
    return from_html(source) if mode else plain(source)


def post(
    world: World,
    call: Parameters,
    content: Formatted,
    *,
    file: File | None = None,
    poll: Poll | None = None,
) -> Json:
    markup = call.part("reply_markup")
    keyboard = read_keyboard(markup)
    chat = writable_chat(world, call)
    thread_id = call.integer("message_thread_id", 0) or None
    if thread_id and thread_id not in chat.topics:
        raise BadRequest("message thread not found")
    draft = Message(
        0,
        BOT,
        int(world.clock()),
        content.text,
        content.entities,
        keyboard,
        reply_to=_reply_target(chat, call),
        force_reply=markup.flag("force_reply"),
        thread_id=thread_id,
        file=file,
        poll=poll,
    )
    world.flood.admit(chat, world.clock())
    message = replace(draft, id=chat.next_message_id(), revision=chat.next_revision())
    return publish(world, chat, message)


def publish(world: World, chat: Chat, message: Message) -> Json:
    chat.keep(message)
    world.changed(chat)
    return wire.message(message, chat)


def _reply_target(chat: Chat, call: Parameters) -> int | None:
    if not (reply := call.part("reply_parameters")):
        return None
    if reply.integer("chat_id", chat.id) != chat.id:
        raise NotOffered("replies to another chat")
    if (message_id := reply.integer("message_id")) in chat.messages:
        return message_id
    if reply.flag("allow_sending_without_reply"):
        return None
    raise BadRequest("message to be replied not found")
