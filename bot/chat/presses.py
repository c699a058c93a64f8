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
    HINT = "hint"
    SOLUTION = "solution"
    MISTAKES = "mistakes"
    REVISE = "revise"
    PROGRESS = "progress"
    FOCUS = "focus"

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
    CANCEL = "cancel"
    PRIVACY = "privacy"
    FORGET = "forget"

    FLAG = "flag"
    CAUSE = "cause"
    NOTE = "note"

    JOIN = "join"
    MY_CLASSES = "my-classes"
    LEAVE = "leave"
    MY_HOMEWORK = "my-homework"
    DO_HOMEWORK = "do-homework"
    PAUSE = "pause"

    TOOLS = "tools"
    REVIEW = "review"
    KEEP = "keep"
    WITHDRAW = "withdraw"
    WITHDRAW_WORDING = "withdraw-wording"
    RESTORE = "restore"
    REWRITE = "rewrite"
    FIX_KEY = "fix-key"
    MARKS = "marks"
    OVERRULE = "overrule"

    ADD_PROBLEM = "add-problem"
    PROPOSAL = "proposal"
    ACCEPT = "accept"
    ACCEPT_ALL = "accept-all"
    GO_THROUGH = "go-through"
    USE_MENDED = "use-mended"
    KEEP_TEXT = "keep-text"
    OWN_KEY = "own-key"
    READERS_KEY = "readers-key"
    REFILE = "refile"
    REGRADE = "regrade"
    DISCARD = "discard"

    INVITE = "invite"
    REVOKE = "revoke"
    TUTORS = "tutors"
    DISMISS = "dismiss"

    CLASSES = "classes"
    CLASS = "class"
    NAME_CLASS = "name-class"
    CLASS_LEVEL = "class-level"
    NEW_LINK = "new-link"
    CLOSE_CLASS = "close-class"
    REQUESTS = "requests"
    APPROVE = "approve"
    APPROVE_ALL = "approve-all"
    REFUSE = "refuse"
    STUDENTS = "students"
    EXPEL = "expel"
    SET_HOMEWORK = "set"
    UNSET_HOMEWORK = "unset"
    REPORT = "report"
    BY_STUDENT = "by-student"
    HOMEWORK_REPORT = "homework-report"
    WORKSHEET = "sheet"


SURE = "sure"
"""The last field of a button that confirms what cannot be undone."""


@dataclass(frozen=True)
class Press:
    action: Action
    learner_id: int
    """Who was practising when the button was made."""
    argument: str = ""
    """Its fields are separated by dots."""

    @property
    def data(self) -> str:
        return f"{self.action}:{self.learner_id}:{self.argument}"

    @classmethod
    def parse(cls, data: str) -> Self | None:
        """A client can send anything at all."""
        match = re.fullmatch(r"([a-z-]+):([0-9]{1,18}):([a-z0-9.-]{0,48})", data)
        if not match or match[1] not in tuple(Action):
            return None
        return cls(Action(match[1]), int(match[2]), match[3])
