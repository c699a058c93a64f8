"""Logs that hold neither the token nor what users wrote."""

import logging
import traceback
import warnings


class _WithoutToken(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        # The part before the colon is the bot's public id, and a URL may escape the colon.
        self._secret = token.rpartition(":")[2]

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._secret, "<token>")


def log_to_standard_error(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutToken(token))
    logging.basicConfig(level=logging.INFO, handlers=[handler])


def silence_libraries() -> None:
    """Below warnings, these log URLs with the token in them, and users' messages."""
    for name in ("telegram", "aiosqlite"):
        logging.getLogger(name).setLevel(logging.WARNING)
    # We make two raw calls on purpose, and read `retry_after` in both its old and its new form.
    warnings.filterwarnings("ignore", message="Please use 'Bot.(getUpdates|sendMessage)'")
    warnings.filterwarnings("ignore", message=".*`retry_after`")


def without_message(error: BaseException) -> str:
    """An error's type and place. Its message might quote a user."""
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}".rstrip()
