"""Run the bot on Telegram, with the token in GANITHA_TOKEN."""

import argparse
import asyncio
import logging

from bot.logs import log_to_standard_error
from bot.settings import Settings
from model.errors import GanithaError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Other settings: GANITHA_DB (the SQLite file), GANITHA_TUTORS (user ids, separated by "
        "commas), GANITHA_API_URL (another Bot API server), GANITHA_RATE_LIMIT (messages a "
        "second), GANITHA_TIME_ZONE, and for a webhook GANITHA_WEBHOOK_URL, "
        "GANITHA_WEBHOOK_SECRET and GANITHA_WEBHOOK_LISTEN."
    )


def run(args: argparse.Namespace) -> None:
    settings = Settings.from_environment()
    log_to_standard_error(settings.token)
    try:
        asyncio.run(_serve(settings))
    except GanithaError:
        raise
    except Exception as error:
        # Through the log, which hides the token. Python's own traceback would not.
        logging.getLogger(__name__).exception("The bot stopped unexpectedly")
        raise GanithaError(f"stopped by an unexpected {type(error).__name__}") from None


async def _serve(settings: Settings) -> None:
    from bot.app import serve, stop_on_signals

    await serve(settings, stop_on_signals())
