"""A group's buttons, and the messages that offer them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from bot.chat.catalogue import Catalogue
from bot.chat.layout import rows_of
from bot.chat.options import Option
from bot.chat.replies import Button, Keyboard


class Order(StrEnum):
    """What a tutor or an admin can ask for. Each is both a command and a button."""

    QUIZ = "quiz"
    STOP = "stop"
    LEVEL = "level"
    DIFFICULTY = "difficulty"
    TOPIC = "topic"
    LANGUAGE = "language"


@dataclass(frozen=True)
class GroupPress:
    order: Order
    argument: str = ""

    @property
    def data(self) -> str:
        return f"group/{self.order}/{self.argument}"

    @classmethod
    def parse(cls, data: str) -> Self | None:
        """A client can send anything at all."""
        match = re.fullmatch(r"group/([a-z]+)/([a-z-]{0,30})", data)
        return cls(Order(match[1]), match[2]) if match and match[1] in tuple(Order) else None


def options_keyboard(
    words: Catalogue, order: Order, options: Sequence[Option], current: str
) -> Keyboard:
    buttons = tuple(
        Button(
            words.say("button.ticked", label=each.name) if each.value == current else each.name,
            GroupPress(order, each.value).data,
        )
        for each in options
    )
    return tuple(tuple(row) for row in rows_of(buttons) if row)


def main_keyboard(words: Catalogue) -> Keyboard:
    rows = ((Order.QUIZ,), (Order.LEVEL, Order.DIFFICULTY), (Order.TOPIC, Order.LANGUAGE))
    return tuple(tuple(order_button(words, order) for order in row) for row in rows)


def after_quiz(words: Catalogue, bot_link: str) -> Keyboard:
    return (order_button(words, Order.QUIZ),), (private_chat_button(words, bot_link),)


def order_button(words: Catalogue, order: Order) -> Button:
    return Button(words.say(f"group-button.{order}"), GroupPress(order).data)


def private_chat_button(words: Catalogue, bot_link: str) -> Button:
    return Button(words.say("button.private-chat"), url=f"{bot_link}?start=group")
