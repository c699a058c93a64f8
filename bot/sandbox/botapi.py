"""The Bot API over HTTP."""

from collections import Counter, deque
from http import HTTPStatus

from aiohttp import web

from bot.sandbox.methods import METHODS
from bot.sandbox.parameters import Parameters
from bot.sandbox.refusal import BadRequest, Refusal
from bot.sandbox.wire import Json
from bot.sandbox.world import World
from model.errors import GanithaError

KEPT_REFUSALS = 100
MAX_BYTES_WITHOUT_FILE = 2**20
_NAMES = {name.lower(): name for name in METHODS}


class BotApi:
    def __init__(self, world: World, token: str) -> None:
        self.calls: Counter[str] = Counter()
        self.refusals: deque[str] = deque(maxlen=KEPT_REFUSALS)
        self._world = world
        self._token = token

    def routes(self) -> list[web.RouteDef]:
        return [
            *(route("/bot{token}/{method}", self._answer) for route in (web.get, web.post)),
            web.get("/file/bot{token}/documents/{id}", self._download),
        ]

    async def _download(self, request: web.Request) -> web.Response:
        file = self._world.file(request.match_info["id"])
        if not file or request.match_info["token"] != self._token:
            raise web.HTTPNotFound
        return web.Response(body=file.content)

    async def _answer(self, request: web.Request) -> web.Response:
        try:
            return web.json_response({"ok": True, "result": await self._call(request)})
        except Refusal as refusal:
            self.refusals.append(f"{request.match_info['method']}: {refusal}")
            body = {"ok": False, "error_code": refusal.status, "description": refusal.description}
            if refusal.retry_after:
                body["parameters"] = {"retry_after": refusal.retry_after}
            if refusal.moved_to:
                body["parameters"] = {"migrate_to_chat_id": refusal.moved_to}
            return web.json_response(body, status=refusal.status)

    async def _call(self, request: web.Request) -> object:
        if request.match_info["token"] != self._token:
            raise Refusal(HTTPStatus.UNAUTHORIZED)
        if not (name := _NAMES.get(request.match_info["method"].lower())):
            raise Refusal(HTTPStatus.NOT_FOUND)
        self.calls[name] += 1
        has_file = request.content_type == "multipart/form-data"
        if not has_file and (request.content_length or 0) > MAX_BYTES_WITHOUT_FILE:
            raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        try:
            return await METHODS[name](self._world, await read_parameters(request))
        except GanithaError as unsaved:
            raise Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, str(unsaved)) from unsaved


async def read_parameters(request: web.Request) -> Parameters:
    """Take the parameters from the query string and from a form or a JSON body."""
    fields: Json = dict(request.query)
    try:
        is_json = request.content_type == "application/json"
        fields.update(await request.json() if is_json else await request.post())
    except web.HTTPRequestEntityTooLarge:
        raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE) from None
    except (ValueError, TypeError, LookupError, RecursionError):
        raise BadRequest("can't parse the request's body") from None
    return Parameters(fields)
