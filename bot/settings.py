"""What the host sets, in the environment."""

import math
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from platformdirs import user_data_path

from model.errors import GanithaError

TELEGRAM_RATE_LIMIT = 30.0
"""The messages a second that Telegram allows a bot that does not pay for more."""
DEFAULT_TIME_ZONE = "Asia/Colombo"
DEFAULT_WEBHOOK_LISTEN = "127.0.0.1:8080"


@dataclass(frozen=True)
class Webhook:
    url: str
    secret: str = field(repr=False)
    host: str
    port: int


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Path
    tutors: frozenset[int] = frozenset()
    api_url: str | None = None
    rate_limit: float = TELEGRAM_RATE_LIMIT
    time_zone: ZoneInfo = field(default_factory=lambda: ZoneInfo(DEFAULT_TIME_ZONE))
    webhook: Webhook | None = None
    """With none, the bot polls."""

    @property
    def allowance(self) -> float:
        """The factor by which one chat's limits grow with the overall rate limit."""
        return max(1.0, self.rate_limit / TELEGRAM_RATE_LIMIT)

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        return cls(
            token=_token(environment.get("GANITHA_TOKEN", "").strip()),
            database=database_path(environment),
            tutors=_tutors(environment.get("GANITHA_TUTORS", "")),
            api_url=_api_url(environment.get("GANITHA_API_URL", "").strip()),
            rate_limit=_rate_limit(environment.get("GANITHA_RATE_LIMIT", "").strip()),
            time_zone=_time_zone(environment.get("GANITHA_TIME_ZONE", "").strip()),
            webhook=_webhook(environment),
        )


def data_folder() -> Path:
    return user_data_path("ganitha", appauthor=False)


def database_path(environment: Mapping[str, str] = os.environ) -> Path:
    chosen = environment.get("GANITHA_DB")
    return Path(chosen).expanduser() if chosen else data_folder() / "ganitha.db"


def _token(text: str) -> str:
    if not text:
        raise GanithaError(
            "GANITHA_TOKEN is not set: get a token from @BotFather, or try `ganitha sandbox`"
        )
    if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", text):
        raise GanithaError("GANITHA_TOKEN is not a bot token: one looks like 123456:ABC-def")
    return text


def _tutors(text: str) -> frozenset[int]:
    ids = text.replace(",", " ").split()
    if not all(re.fullmatch(r"[0-9]{1,18}", each) for each in ids):
        raise GanithaError("GANITHA_TUTORS must be numeric Telegram user ids, separated by commas")
    return frozenset(map(int, ids))


def _api_url(text: str) -> str | None:
    if text and not _is_address(text):
        raise GanithaError("GANITHA_API_URL must be an address such as http://127.0.0.1:8081")
    return text.rstrip("/") or None


def _webhook(environment: Mapping[str, str]) -> Webhook | None:
    url, secret, listen = (
        environment.get(f"GANITHA_WEBHOOK_{name}", "").strip()
        for name in ("URL", "SECRET", "LISTEN")
    )
    if not url:
        return None
    if not _is_address(url):
        raise GanithaError("GANITHA_WEBHOOK_URL must be an address such as https://example.org/bot")
    if not re.fullmatch(r"[A-Za-z0-9_-]{16,256}", secret):
        raise GanithaError(
            "a webhook needs GANITHA_WEBHOOK_SECRET: 16 to 256 letters, digits, _ or -"
        )
    place = re.fullmatch(r"\[?([\w.:-]+?)\]?:([0-9]{1,5})", listen or DEFAULT_WEBHOOK_LISTEN)
    if not place or not 0 < int(place[2]) < 2**16:
        raise GanithaError(
            f"GANITHA_WEBHOOK_LISTEN must be a host and a port, such as {DEFAULT_WEBHOOK_LISTEN}"
        )
    return Webhook(url, secret, place[1], int(place[2]))


def _is_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
        return bool(parts.scheme in ("http", "https") and parts.hostname and parts.port != 0)
    except ValueError:
        return False


def _rate_limit(text: str) -> float:
    try:
        rate = float(text or TELEGRAM_RATE_LIMIT)
    except ValueError:
        rate = math.nan
    if not 1 <= rate < math.inf:
        raise GanithaError("GANITHA_RATE_LIMIT must be a number of messages a second, at least 1")
    return rate


def _time_zone(text: str) -> ZoneInfo:
    try:
        return ZoneInfo(text or DEFAULT_TIME_ZONE)
    except (KeyError, ValueError, OSError):
        raise GanithaError(
            f"GANITHA_TIME_ZONE must be the name of a time zone, such as {DEFAULT_TIME_ZONE}"
        ) from None
