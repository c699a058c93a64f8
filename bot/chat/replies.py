"""What the bot can send. Text is always plain, so nothing that a user wrote can become markup."""

from dataclasses import dataclass, field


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
    minor: bool = False
    """A busy group may go without it, so that its quiz keeps moving."""


@dataclass(frozen=True)
class Document:
    chat_id: int
    filename: str
    content: bytes = field(repr=False)
    caption: str = ""
    keyboard: Keyboard = ()


@dataclass(frozen=True)
class Photo:
    chat_id: int
    content: bytes = field(repr=False)
    caption: str = ""
    keyboard: Keyboard = ()


@dataclass(frozen=True)
class QuizPoll:
    chat_id: int
    question_id: int
    question: str
    options: tuple[str, ...]
    right_option: int
    seconds: int
    explanation: str | None = None
    keyboard: Keyboard = ()
    thread_id: int | None = None


@dataclass(frozen=True)
class ClosePoll:
    chat_id: int
    message_id: int


@dataclass(frozen=True)
class CommandMenu:
    """One chat's own commands, each with its description. With none, it has everyone's again."""

    chat_id: int
    commands: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Toast:
    """The answer to a tap. With no text, it only stops the button's spinner."""

    tap_id: str
    text: str | None = None


Outgoing = Message | Document | Photo | QuizPoll | ClosePoll | CommandMenu
Reply = Outgoing | Toast
