"""All that Telegram would know. The bot acts on it through `methods`, users through `person`."""

from collections.abc import Callable
from itertools import count
from random import Random

from bot.sandbox.changes import Changes
from bot.sandbox.chats import Chat, File, Tap, User
from bot.sandbox.flood import FloodControl
from bot.sandbox.menus import Menus
from bot.sandbox.updates import UpdateQueue

# Wider than 32 bits, as real ids are.
FIRST_USER_ID = 7_000_000_001
FIRST_GROUP_ID = -1_002_000_000_001
TAP_ANSWER_SECONDS = 15


class World:
    def __init__(self, clock: Callable[[], float], random: Random, rate_limit: float) -> None:
        self.clock = clock
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.updates = UpdateQueue(clock, random)
        self.menus = Menus()
        self.flood = FloodControl(rate_limit)
        self.changes = Changes()
        self.save: Callable[[], None] = lambda: None
        self._random = random
        self._open_taps: dict[str, Tap] = {}

    def add_user(self, name: str, language: str, user_id: int | None = None) -> User:
        if user_id is None:
            user_id = self._free_id(FIRST_USER_ID + len(self.users), step=1)
        user = self.users[user_id] = User(user_id, name, language)
        self.chats[user_id] = Chat(user_id, name, members={user_id})
        return user

    def add_group(self, title: str) -> Chat:
        group = Chat(self._free_id(FIRST_GROUP_ID, step=-1), title)
        self.chats[group.id] = group
        return group

    def new_id(self) -> str:
        return str(self._random.getrandbits(63))

    def file(self, file_id: str) -> File | None:
        files = (message.file for chat in self.chats.values() for message in chat.messages.values())
        return next((file for file in files if file and file.id == file_id), None)

    def open_tap(self, user: User, chat: Chat) -> Tap:
        self._expire_taps()
        tap = Tap(self.new_id(), user.id, chat.id, self.clock())
        self._open_taps[tap.id] = tap
        chat.taps.append(tap)
        return tap

    def close_tap(self, tap_id: str) -> Tap | None:
        """The tap with this id, if it can still be answered. It can be answered once."""
        self._expire_taps()
        return self._open_taps.pop(tap_id, None)

    def changed(self, *chats: Chat) -> None:
        """Saves first, so that nobody ever sees an id that a restart could hand out again."""
        self.save()
        for chat in chats:
            chat.changes.announce()
        self.changes.announce()

    def _free_id(self, first: int, step: int) -> int:
        return next(number for number in count(first, step) if number not in self.chats)

    def _expire_taps(self) -> None:
        oldest = self.clock() - TAP_ANSWER_SECONDS
        self._open_taps = {key: tap for key, tap in self._open_taps.items() if tap.time >= oldest}
