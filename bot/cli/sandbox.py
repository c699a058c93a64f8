"""Run the bot behind a local chat page, with no token."""

import argparse
import asyncio
import os
import sys
from dataclasses import replace
from pathlib import Path

DEFAULT_PORT = 8765
LAST_PORT = 65535


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help="the port on 127.0.0.1, or 0 for any free one (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> None:
    asyncio.run(_serve(args.port))


async def _serve(port: int) -> None:
    from bot.app import serve, stop_on_signals
    from bot.logs import log_to_standard_error
    from bot.sandbox.cast import gather_class
    from bot.sandbox.server import HOST, Sandbox, new_token
    from bot.settings import Settings, data_folder
    from bot.store.lock import sole_use

    stop = stop_on_signals()
    # A school's proxy could not reach this machine's loopback, and should not see the chats.
    os.environ["no_proxy"] = HOST
    settings = Settings.from_environment(
        {
            "GANITHA_TOKEN": new_token(),
            "GANITHA_DB": str(_database(default=data_folder() / "sandbox.db")),
            "GANITHA_RATE_LIMIT": os.environ.get("GANITHA_RATE_LIMIT", ""),
            "GANITHA_TIME_ZONE": os.environ.get("GANITHA_TIME_ZONE", ""),
        }
    )
    log_to_standard_error(settings.token)
    with sole_use(settings.database):
        pass  # Or a second sandbox would write over the first one's chats before it was refused.
    async with Sandbox(
        port=port,
        token=settings.token,
        rate_limit=settings.rate_limit,
        save_file=_chats_beside(settings.database),
    ) as sandbox:
        tutor = gather_class(sandbox)
        print(f"Open {sandbox.api_url}/ to chat with Ganitha. Ctrl+C stops it.", flush=True)
        await serve(replace(settings, api_url=sandbox.api_url, tutors=frozenset({tutor.id})), stop)


def _database(default: Path) -> Path:
    """GANITHA_DB, unless it is a real bot's: the sandbox's tutor could withdraw real problems."""
    path = Path(os.environ.get("GANITHA_DB") or default).expanduser()
    if (
        path != default
        and path.is_file()
        and path.stat().st_size
        and not _chats_beside(path).exists()
    ):
        print(f"{path} is not a sandbox's database, so {default} is used.", file=sys.stderr)
        return default
    return path


def _chats_beside(database: Path) -> Path:
    return database.parent / f"{database.name}-chats.json"


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > LAST_PORT:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to {LAST_PORT}")
    return int(text)
