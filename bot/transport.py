"""python-telegram-bot's requests, over aiohttp.

Its own client, httpx, looks over every open connection at each request, so that with 16 of them a
send costs several times the CPU that it does here.
"""

import ssl
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

CONNECT_SECONDS = 5
READ_SECONDS = 15.0
LONGEST_CALL_SECONDS = 120
"""It also ends an upload that has stalled."""


class Transport(BaseRequest):
    def __init__(self, server: str) -> None:
        address = urlsplit(server)
        self._proxy = None if proxy_bypass(address.netloc) else getproxies().get(address.scheme)
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return READ_SECONDS

    async def initialize(self) -> None:
        """The session opens with the first request, since a reply may be due before this."""

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        self._session = self._session or _open_session()
        timeout = aiohttp.ClientTimeout(
            total=LONGEST_CALL_SECONDS,
            sock_connect=CONNECT_SECONDS,
            sock_read=read_timeout if isinstance(read_timeout, int | float) else READ_SECONDS,
        )
        form = _form(request_data) if request_data else None
        # `from None`, because aiohttp's messages can quote the address, and so the token.
        try:
            async with self._session.request(
                method, url, data=form, proxy=self._proxy, timeout=timeout, allow_redirects=False
            ) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None


def _open_session() -> aiohttp.ClientSession:
    authorities = ssl.create_default_context()
    # For a host whose system has none.
    authorities.load_verify_locations(certifi.where())
    # The sender limits its own calls, so that polling and errands never wait behind them.
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, ssl=authorities))


def _form(request: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    for field, (filename, content, content_type) in request.multipart_data.items():
        form.add_field(field, content, filename=filename, content_type=content_type)
    return form
