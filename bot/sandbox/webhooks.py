"""The Bot API's methods for a webhook, and posting updates to one."""

import asyncio
import re
from contextlib import suppress

import aiohttp

from bot.retries import growing_pauses
from bot.sandbox.parameters import Parameters
from bot.sandbox.refusal import BadRequest, NotOffered
from bot.sandbox.updates import Update, Webhook
from bot.sandbox.wire import Json
from bot.sandbox.world import World

_LOOPBACK = re.compile(r"http://127\.0\.0\.1:[0-9]{1,5}(/[\w/.-]*)?")
_SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")
_LONGEST_PAUSE_SECONDS = 1


async def set_webhook(world: World, call: Parameters) -> bool:
    url, secret = call.text("url"), call.text("secret_token")
    if not _LOOPBACK.fullmatch(url):
        raise NotOffered("a webhook anywhere but http://127.0.0.1")
    if not _SECRET.fullmatch(secret):
        raise BadRequest("secret token contains unallowed characters")
    if "allowed_updates" in call:
        world.updates.allow(map(str, call.array("allowed_updates")))
    world.updates.set_webhook(Webhook(url, secret))
    return True


async def delete_webhook(world: World, call: Parameters) -> bool:
    world.updates.set_webhook(None)
    if call.flag("drop_pending_updates"):
        world.updates.pending.clear()
        world.save()
    return True


async def get_webhook_info(world: World, call: Parameters) -> Json:
    return {
        "url": world.updates.webhook.url if world.updates.webhook else "",
        "has_custom_certificate": False,
        "pending_update_count": len(world.updates.pending),
    }


async def deliver(world: World) -> None:
    """Post the updates one at a time, each until it is answered with success."""
    pauses = growing_pauses(longest=_LONGEST_PAUSE_SECONDS)
    async with aiohttp.ClientSession() as session:
        while True:
            webhook, update = await world.updates.next_for_webhook()
            if await _post(session, webhook, update):
                world.updates.confirm(update.id + 1)
                world.save()
                pauses = growing_pauses(longest=_LONGEST_PAUSE_SECONDS)
            else:
                await asyncio.sleep(next(pauses))


async def _post(session: aiohttp.ClientSession, webhook: Webhook, update: Update) -> bool:
    headers = {"X-Telegram-Bot-Api-Secret-Token": webhook.secret} if webhook.secret else {}
    with suppress(aiohttp.ClientError, TimeoutError):
        async with session.post(
            webhook.url, json=update.as_json(), headers=headers, allow_redirects=False
        ) as response:
            return 200 <= response.status < 300
    return False
