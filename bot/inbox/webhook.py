"""Telegram posts each update to us. It is told that one arrived only once it is stored."""

import asyncio
import logging
import os
import secrets
from contextlib import suppress
from functools import partial

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest

from bot.connection import keep_trying
from bot.inbox.dispatcher import Dispatcher
from bot.inbox.events import ALLOWED_UPDATES, is_update
from bot.settings import Webhook
from model.errors import GanithaError

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
MAX_UPDATE_BYTES = 2**20
CATCHING_UP_SECONDS = 60
"""On a busy day something is always on its way, so the wait for the backlog must end."""
_BACKLOG_CHECK_SECONDS = 0.5
_SHUTDOWN_SECONDS = 1


async def receive(bot: Bot, dispatcher: Dispatcher, webhook: Webhook) -> None:
    """The webhook stays set when we stop, and Telegram keeps trying until we are back."""
    app = web.Application(client_max_size=MAX_UPDATE_BYTES)
    # Any path, since the proxy in front may add or strip a prefix.
    app.router.add_post("/{path:.*}", partial(_take, dispatcher, webhook.secret))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_SHUTDOWN_SECONDS)
    await runner.setup()
    try:
        await _open(runner, webhook)
        await keep_trying(partial(_register, bot, webhook))
        log.info("Taking updates on %s port %d", webhook.host, webhook.port)
        await _catch_up(bot)
        dispatcher.caught_up = True
        await asyncio.Event().wait()
    finally:
        await runner.cleanup()


async def _take(dispatcher: Dispatcher, secret: str, request: web.Request) -> web.Response:
    given = request.headers.get(SECRET_HEADER, "")
    if not given.isascii() or not secrets.compare_digest(given, secret):
        raise web.HTTPForbidden
    try:
        payload = await request.json()
    except (ValueError, LookupError, RecursionError):
        raise web.HTTPBadRequest from None
    if not is_update(payload):
        raise web.HTTPBadRequest
    await dispatcher.accept([payload])
    return web.Response()


async def _open(runner: web.AppRunner, webhook: Webhook) -> None:
    try:
        await web.TCPSite(runner, webhook.host, webhook.port).start()
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise GanithaError(
            f"cannot listen on {webhook.host} port {webhook.port} ({cause}): "
            "set GANITHA_WEBHOOK_LISTEN"
        ) from None


async def _register(bot: Bot, webhook: Webhook) -> None:
    try:
        await bot.set_webhook(
            webhook.url, allowed_updates=ALLOWED_UPDATES, secret_token=webhook.secret
        )
    except BadRequest as refusal:
        raise GanithaError(f"Telegram refused GANITHA_WEBHOOK_URL: {refusal.message}") from None


async def _catch_up(bot: Bot) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(CATCHING_UP_SECONDS):
            while True:
                if not (await keep_trying(bot.get_webhook_info)).pending_update_count:
                    return
                await asyncio.sleep(_BACKLOG_CHECK_SECONDS)
    log.warning("Updates are still waiting at Telegram: check that GANITHA_WEBHOOK_URL leads here")
