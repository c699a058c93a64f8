"""What a button means, and how that fits in Telegram's 64 bytes."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Self


class Action(StrEnum):
    """Old chats hold these values, so they must keep their meanings."""

    WELCOME = "welcome"
    BEGIN = "begin"
    PRACTISE = "practise"
    NEXT = "next"
    SKIP = "skip"
    FLAG = "flag"
    LANGUAGE = "language"
    LEVEL = "level"
    DIFFICULTY = "difficulty"
    TOPIC = "topic"
    WHO = "who"
    SWITCH = "switch"
    ADD_LEARNER = "add"
    RENAME = "rename"
    MENU = "menu"
    HELP = "help"


@dataclass(frozen=True)
class Press:
    action: Action
    learner_id: int
    """Who was practising when the button was made."""
    argument: str = ""

    @property
    def data(self) -> str:
        return f"{self.action}:{self.learner_id}:{self.argument}"

    @classmethod
    def parse(cls, data: str) -> Self | None:
        """A client can send anything at all."""
        match = re.fullmatch(r"([a-z]+):([0-9]{1,18}):([a-z0-9-]{0,30})", data)
        if not match or match[1] not in tuple(Action):
            return None
        return cls(Action(match[1]), int(match[2]), match[3])
