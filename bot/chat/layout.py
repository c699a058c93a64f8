"""Fitting text and buttons to a phone, and to Telegram's limits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from telegram.constants import MessageLimit

from bot.chat.replies import Button, Message
from model.textfile import tidy

SHORT_LABEL = 12


def paragraphs(*texts: str | None) -> str:
    return "\n\n".join(filter(None, texts))


def lines(*texts: str | None) -> str:
    return "\n".join(filter(None, texts))


def clipped(text: str, most: int) -> str:
    """On one line, so that what a user typed cannot pass for a line of ours."""
    text = tidy(text).strip()
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def rows_of(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    """A phone fits up to four short labels side by side, or two long ones. An odd one leads."""
    if len(buttons) <= 4 and sum(len(each.label) for each in buttons) <= 3 * SHORT_LABEL:
        return [buttons]
    odd = len(buttons) % 2
    return [buttons[:odd], *(buttons[at : at + 2] for at in range(odd, len(buttons), 2))]


def within_limit(message: Message) -> Iterator[Message]:
    """A long message as several, cut between lines. The last has the buttons."""
    most = MessageLimit.MAX_TEXT_LENGTH
    while len(message.text) > most:
        cut = message.text.rfind("\n", most // 2, most)
        cut = most if cut < 0 else cut
        yield replace(message, text=message.text[:cut], keyboard=())
        message = replace(message, text=message.text[cut:].lstrip(), replaces=None)
    yield message
