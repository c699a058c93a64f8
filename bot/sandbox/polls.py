"""The Bot API's methods for quiz polls."""

from dataclasses import replace

from bot.sandbox import wire
from bot.sandbox.chats import BOT, Poll
from bot.sandbox.formatting import plain
from bot.sandbox.keyboards import read_keyboard
from bot.sandbox.parameters import Parameters
from bot.sandbox.refusal import BadRequest, NotOffered
from bot.sandbox.sending import post, publish, writable_chat
from bot.sandbox.wire import Json
from bot.sandbox.world import World

MAX_QUESTION = 300
MAX_OPTIONS = 12
MAX_OPTION = 100
MAX_EXPLANATION = 200
MAX_EXPLANATION_LINE_FEEDS = 2
OPEN_SECONDS = range(5, 2_628_001)

_TEXTS_NOT_OFFERED = ("question_parse_mode", "explanation_parse_mode", "description", "close_date")
_FLAGS_NOT_OFFERED = ("allows_multiple_answers", "allows_revoting", "shuffle_options", "is_closed")


async def send_poll(world: World, call: Parameters) -> Json:
    if call.text("type") != "quiz":
        raise NotOffered("any poll but a quiz")
    for name in (*filter(call.text, _TEXTS_NOT_OFFERED), *filter(call.flag, _FLAGS_NOT_OFFERED)):
        raise NotOffered(name)
    question, explanation = call.text("question").strip(), call.text("explanation").strip()
    if not 0 < len(question) <= MAX_QUESTION:
        raise BadRequest(f"poll question length must be from 1 to {MAX_QUESTION}")
    if len(explanation) > MAX_EXPLANATION or explanation.count("\n") > MAX_EXPLANATION_LINE_FEEDS:
        raise BadRequest("message is too long")
    seconds = call.integer("open_period") if "open_period" in call else None
    if seconds is not None and seconds not in OPEN_SECONDS:
        raise BadRequest("invalid open_period specified")
    options = _options(call)
    right = call.array("correct_option_ids")
    if len(right) != 1 or right[0] not in range(len(options)):
        raise BadRequest("wrong correct option ID specified")
    if not writable_chat(world, call).polls_allowed:
        raise BadRequest("not enough rights to send polls to the chat")
    poll = Poll(
        id=world.new_id(),
        question=question,
        options=options,
        right_option=right[0],
        explanation=explanation,
        anonymous="is_anonymous" not in call or call.flag("is_anonymous"),
        closes=world.clock() + seconds if seconds else None,
    )
    return post(world, call, plain(""), poll=poll)


async def stop_poll(world: World, call: Parameters) -> Json:
    keyboard = read_keyboard(call.part("reply_markup"))
    chat = writable_chat(world, call)
    message = chat.messages.get(call.integer("message_id"))
    if not message or not message.poll or message.sender != BOT:
        raise BadRequest("message with poll to stop not found")
    if not message.poll.is_open(world.clock()):
        raise BadRequest("poll has already been closed")
    world.flood.admit(chat, world.clock())
    message.poll.stopped = True
    publish(world, chat, replace(message, keyboard=keyboard))
    return wire.poll(message.poll)


def _options(call: Parameters) -> tuple[str, ...]:
    given = call.array("options")
    options = tuple(Parameters.of(each, "InputPollOption").text("text").strip() for each in given)
    if not 0 < len(options) <= MAX_OPTIONS:
        raise BadRequest(f"poll must have from 1 to {MAX_OPTIONS} options")
    if not all(0 < len(option) <= MAX_OPTION for option in options):
        raise BadRequest(f"poll options length must be from 1 to {MAX_OPTION}")
    return options
