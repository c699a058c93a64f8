"""Every table, as one transaction sees it."""

from collections.abc import Callable

import aiosqlite

from bot.store.accounts import Accounts
from bot.store.attempts import Attempts
from bot.store.classes import Classes
from bot.store.erasure import Erasure
from bot.store.flags import Flags
from bot.store.groups import Groups
from bot.store.homework import Assignments
from bot.store.inbox import Inbox
from bot.store.outbox import Outbox
from bot.store.problems import Problems
from bot.store.proposals import Proposals
from bot.store.quizzes import Quizzes
from bot.store.results import Results
from bot.store.scrubs import Scrubs
from bot.store.servings import Servings
from bot.store.sheets import Sheets
from bot.store.tutors import Tutors
from bot.store.votes import Votes
from bot.store.withdrawals import Withdrawals


class Transaction:
    def __init__(self, connection: aiosqlite.Connection, now: float) -> None:
        self.now = now
        self.inbox = Inbox(connection, now)
        self.outbox = Outbox(connection, now)
        self.scrubs = Scrubs(connection, now)
        self.accounts = Accounts(connection, now)
        self.problems = Problems(connection, now)
        self.servings = Servings(connection, now)
        self.attempts = Attempts(connection, now)
        self.results = Results(connection, now)
        self.flags = Flags(connection, now)
        self.withdrawals = Withdrawals(connection, now)
        self.tutors = Tutors(connection, now)
        self.proposals = Proposals(connection, now)
        self.classes = Classes(connection, now)
        self.homework = Assignments(connection, now)
        self.sheets = Sheets(connection, now)
        self.erasure = Erasure(connection, now)
        self.groups = Groups(connection, now)
        self.quizzes = Quizzes(connection, now)
        self.votes = Votes(connection, now)
        self.after_commit: list[Callable[[], None]] = []
