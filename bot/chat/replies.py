"""What the bot can send. Text is always plain, so nothing that a user wrote can become markup."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True)
class Message:
    chat_id: int
    text: str
    keyboard: Keyboard = ()
    thread_id: int | None = None
    replaces: int | None = None
    """The id of an earlier message, to be reworded in place."""


@dataclass(frozen=True)
class Toast:
    """The answer to a tap. With no text, it only stops the button's spinner."""

    tap_id: str
    text: str | None = None


Reply = Message | Toast
