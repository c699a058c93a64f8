"""The sandbox as a whole: one loopback server for the Bot API and the chat page."""

import asyncio
import os
import secrets
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Self

from aiohttp import web

from bot.sandbox import savefile, webhooks
from bot.sandbox.botapi import BotApi
from bot.sandbox.chats import BOT, Chat
from bot.sandbox.files import MAX_UPLOAD_BYTES
from bot.sandbox.flood import SENDS_A_SECOND
from bot.sandbox.guard import own_page_only
from bot.sandbox.page import Page
from bot.sandbox.person import Person
from bot.sandbox.world import World
from model.errors import GanithaError

HOST = "127.0.0.1"
MAX_REQUEST_BYTES = MAX_UPLOAD_BYTES + 2**20
# Long polls never end by themselves, so waiting for them at shutdown gains nothing.
SHUTDOWN_SECONDS = 0.01


def new_token() -> str:
    """Unguessable, since any web page can make a browser fetch a Bot API address."""
    return f"{BOT.id}:{secrets.token_urlsafe(26)}"


class Sandbox:
    """Point a bot at `api_url` with `token`, and talk to it as a `person`.

    async with Sandbox() as sandbox:
        amaya = sandbox.person("Amaya")
        welcome = await amaya.ask("/start")
        await amaya.choose(welcome.labels[0])
    """

    def __init__(
        self,
        *,
        port: int = 0,
        token: str | None = None,
        rate_limit: float = SENDS_A_SECOND,
        save_file: Path | None = None,
        clock: Callable[[], float] = time.time,
        random: Random | None = None,
    ) -> None:
        self.port = port
        self.token = token or new_token()
        self.world = World(clock, random or Random(), rate_limit)
        if save_file:
            savefile.restore(self.world, save_file)
            self.world.save = partial(savefile.save, self.world, save_file)
        self._api = BotApi(self.world, self.token)
        self._people = {
            user.name: Person(self.world, user, self.world.chats[user.id])
            for user in self.world.users.values()
        }

    @property
    def api_url(self) -> str:
        return f"http://{HOST}:{self.port}"

    @property
    def calls(self) -> Counter[str]:
        """How often the bot has called each method."""
        return self._api.calls

    @property
    def refusals(self) -> list[str]:
        """The latest calls that were refused, and why."""
        return list(self._api.refusals)

    def person(self, name: str, *, language: str = "en", user_id: int | None = None) -> Person:
        """The user of this name, made if new, in their private chat with the bot."""
        if name not in self._people:
            user = self.world.add_user(name, language, user_id)
            self._people[name] = Person(self.world, user, self.world.chats[user.id])
        return self._people[name]

    def group(self, title: str) -> Chat:
        """The group of this title, made if new. The bot is in it, and people `join` it."""
        for chat in self.world.chats.values():
            if chat.is_group and chat.title == title and not chat.moved_to:
                return chat
        return self.world.add_group(title)

    async def __aenter__(self) -> Self:
        app = web.Application(middlewares=[own_page_only], client_max_size=MAX_REQUEST_BYTES)
        app.add_routes([*self._api.routes(), *Page(self.world).routes()])
        # No access log: every Bot API address holds the token.
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=SHUTDOWN_SECONDS
        )
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, HOST, self.port).start()
        except OSError as error:
            await self._runner.cleanup()
            reason = os.strerror(error.errno or 0).lower()
            raise GanithaError(
                f"cannot listen on port {self.port} ({reason}); choose another with --port"
            ) from error
        self.port = self._runner.addresses[0][1]
        self._posting = asyncio.create_task(webhooks.deliver(self.world))
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._posting.cancel()
        await asyncio.wait([self._posting])
        await self._runner.cleanup()
