"""The chat page's files, and the endpoints through which it acts as a `Person`."""

import asyncio
import base64
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.sandbox.botapi import read_parameters
from bot.sandbox.chats import BOT, BOT_USERNAME, Message, Poll
from bot.sandbox.parameters import Parameters
from bot.sandbox.person import Person
from bot.sandbox.refusal import Refusal
from bot.sandbox.wire import Json
from bot.sandbox.world import World
from model.errors import GanithaError

STATIC = Path(__file__).with_name("static")
WATCH_SECONDS = 25
MAX_FILE_BYTES = 5_000_000


class Page:
    def __init__(self, world: World) -> None:
        self._world = world

    def routes(self) -> list[web.AbstractRouteDef]:
        return [
            web.get("/", self._index),
            web.static("/static", STATIC),
            web.post("/page/chats", _endpoint(self._chats)),
            web.post("/page/watch", _endpoint(self._watch)),
            web.post("/page/say", _endpoint(self._say)),
            web.post("/page/tap", _endpoint(self._tap)),
            web.post("/page/vote", _endpoint(self._vote)),
            web.post("/page/attach", _endpoint(self._attach)),
            web.get("/page/file/{id}", self._file),
        ]

    async def _index(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(STATIC / "index.html")

    async def _file(self, request: web.Request) -> web.Response:
        if not (file := self._world.file(request.match_info["id"])):
            raise web.HTTPNotFound
        # Never a type that a browser would run, whatever the file holds.
        kind = "image/png" if file.is_photo else "application/octet-stream"
        return web.Response(body=file.content, content_type=kind)

    async def _chats(self, call: Parameters) -> Json:
        chats = sorted(self._world.chats.values(), key=lambda chat: chat.is_group)
        roles = {admin: "Tutor" for chat in chats for admin in chat.admins}
        return {
            "botUsername": BOT_USERNAME,
            "chats": [
                {
                    "id": chat.id,
                    "title": chat.title,
                    "role": "Group" if chat.is_group else roles.get(chat.id, "Student"),
                    "members": sorted(chat.members),
                }
                for chat in chats
            ],
        }

    async def _watch(self, call: Parameters) -> Json:
        """What a person sees, as soon as anything differs from the version that the page has."""
        person, changes, seen = self._person(call), self._world.changes, call.integer("seen", -1)
        with suppress(TimeoutError):
            async with asyncio.timeout(WATCH_SECONDS):
                await changes.until(lambda: changes.count != seen)
        now = self._world.clock()
        return {
            "version": changes.count,
            "started": person.chat.started,
            "messages": [_shown(message, person, now) for message in person.messages],
            "taps": [asdict(tap) for tap in person.taps],
            "menu": [asdict(command) for command in person.menu],
            "revisions": {chat.id: chat.revision for chat in self._world.chats.values()},
        }

    async def _say(self, call: Parameters) -> Json:
        person = self._person(call)
        reply_to = _message(person, call.integer("reply_to")) if "reply_to" in call else None
        return {"message": person.say(call.text("text"), reply_to=reply_to).id}

    async def _tap(self, call: Parameters) -> Json:
        person = self._person(call)
        tapped = _message(person, call.integer("message"))
        return {"tap": person.send_callback(call.text("data"), on=tapped).id}

    async def _vote(self, call: Parameters) -> Json:
        person = self._person(call)
        person.vote(_message(person, call.integer("message")), call.integer("option"))
        return {}

    async def _attach(self, call: Parameters) -> Json:
        try:
            content = base64.b64decode(call.text("content"), validate=True)
        except ValueError:
            raise GanithaError("That file could not be read.") from None
        if len(content) > MAX_FILE_BYTES:
            raise GanithaError(f"The sandbox takes files of up to {MAX_FILE_BYTES // 10**6} MB.")
        sent = self._person(call).send_document(call.text("name"), content, call.text("caption"))
        return {"message": sent.id}

    def _person(self, call: Parameters) -> Person:
        user_id, chat = call.integer("user"), self._world.chats.get(call.integer("chat"))
        if not chat or user_id not in chat.members:
            raise GanithaError("That person is not in that chat.")
        return Person(self._world, self._world.users[user_id], chat)


def _endpoint(action: Callable[[Parameters], Awaitable[Json]]) -> Handler:
    async def handle(request: web.Request) -> web.Response:
        # A form on another site cannot send JSON, even from a browser that names no origin.
        if request.content_type != "application/json":
            raise web.HTTPUnsupportedMediaType
        try:
            return web.json_response(await action(await read_parameters(request)))
        except (GanithaError, Refusal) as error:
            return web.json_response({"error": str(error)}, status=400)

    return handle


def _message(person: Person, message_id: int) -> Message:
    if not (message := person.chat.messages.get(message_id)):
        raise GanithaError("That message is too old.")
    return message


def _shown(message: Message, person: Person, now: float) -> Json:
    original, file = person.chat.replied_to(message), message.file
    return {
        "id": message.id,
        "sender": vars(message.sender),
        "fromBot": message.sender == BOT,
        "date": message.date,
        "text": message.sticker or message.text,
        "entities": [vars(entity) for entity in message.entities],
        "keyboard": [[vars(button) for button in row] for row in message.keyboard],
        "forceReply": message.force_reply,
        "quote": original and {"name": original.sender.name, "text": _gist(original)},
        "gist": _gist(message),
        "file": file
        and {"id": file.id, "name": file.name, "size": len(file.content), "isPhoto": file.is_photo},
        "poll": message.poll and _shown_poll(message.poll, person, now),
    }


def _gist(message: Message) -> str:
    if message.poll:
        return message.poll.question
    return message.text or (message.file.name if message.file else "")


def _shown_poll(poll: Poll, person: Person, now: float) -> Json:
    return {
        "question": poll.question,
        "options": [{"text": text, "votes": poll.count(i)} for i, text in enumerate(poll.options)],
        "right": poll.right_option,
        "chosen": poll.votes.get(person.id),
        "explanation": poll.explanation,
        "open": poll.is_open(now),
        "closes": poll.closes,
    }
