"""Keeps other web pages out. Loopback is not enough, since the visitor browses from there too."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

# Any port, so that a forwarded one works.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


@web.middleware
async def own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    host = request.headers.get("Host", "")
    # A site that points its own name at 127.0.0.1 still sends that name as the host.
    if not _OWN_HOST.fullmatch(host):
        raise web.HTTPForbidden(text="The sandbox answers only as 127.0.0.1 or localhost.")
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        raise web.HTTPForbidden(text="The sandbox answers only its own page.")
    response = await handler(request)
    response.headers.update(_HEADERS)
    return response
