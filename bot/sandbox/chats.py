"""Users, messages and chats."""

from collections import deque
from dataclasses import dataclass, field

from bot.sandbox.changes import Changes

KEPT_MESSAGES = 300
KEPT_TAPS = 50


@dataclass(frozen=True)
class User:
    id: int
    name: str
    language: str | None = None


BOT = User(8_000_000_000, "Ganitha")
ANONYMOUS_ADMIN = User(1_087_968_824, "Group")
BOT_USERNAME = "ganitha_sandbox_bot"


@dataclass(frozen=True)
class Entity:
    """A marked stretch of a text, measured in UTF-16 code units."""

    type: str
    offset: int
    length: int
    url: str | None = None


@dataclass(frozen=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True)
class File:
    id: str
    name: str
    content: bytes = field(repr=False)
    is_photo: bool = False

    @property
    def sides(self) -> tuple[int, int]:
        """A photo's width and height, from its PNG header."""
        return int.from_bytes(self.content[16:20]), int.from_bytes(self.content[20:24])


@dataclass
class Poll:
    id: str
    question: str
    options: tuple[str, ...]
    right_option: int
    explanation: str
    anonymous: bool
    closes: float | None
    stopped: bool = False
    votes: dict[int, int] = field(default_factory=dict)
    """Each voter's option."""

    def is_open(self, now: float) -> bool:
        return not self.stopped and (self.closes is None or now < self.closes)

    def count(self, option: int) -> int:
        return list(self.votes.values()).count(option)


@dataclass(frozen=True)
class Message:
    id: int
    sender: User
    date: int
    text: str = ""
    """For a file, its caption."""
    entities: tuple[Entity, ...] = ()
    keyboard: Keyboard = ()
    sticker: str | None = None
    reply_to: int | None = None
    force_reply: bool = False
    edit_date: int | None = None
    revision: int = 0
    """Orders the texts of a chat by when they were written. An edited text is written anew."""
    thread_id: int | None = None
    file: File | None = None
    poll: Poll | None = None

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    @property
    def labels(self) -> list[str]:
        return [button.label for button in self.buttons]


@dataclass
class Tap:
    """A callback query. `answer` is None until the bot answers, and empty if it shows nothing."""

    id: str
    user_id: int
    chat_id: int
    time: float
    answer: str | None = None
    alert: bool = False


@dataclass
class Chat:
    """A user's private chat with the bot, which shares the user's id, or a group with the bot."""

    id: int
    title: str
    members: set[int] = field(default_factory=set)
    admins: set[int] = field(default_factory=set)
    started: bool = False
    """Someone has written here. Until then a bot may not, in a private chat."""
    blocked: bool = False
    """The user has blocked the bot, or the group has removed it."""
    is_supergroup: bool = True
    moved_to: int | None = None
    """The supergroup that a basic group became."""
    topics: set[int] = field(default_factory=set)
    polls_allowed: bool = True
    last_message_id: int = 0
    revision: int = 0
    messages: dict[int, Message] = field(default_factory=dict)
    taps: deque[Tap] = field(default_factory=lambda: deque(maxlen=KEPT_TAPS))
    changes: Changes = field(default_factory=Changes)

    @property
    def is_group(self) -> bool:
        return self.id < 0

    def next_message_id(self) -> int:
        self.last_message_id += 1
        return self.last_message_id

    def next_revision(self) -> int:
        self.revision += 1
        return self.revision

    def keep(self, message: Message) -> None:
        self.messages[message.id] = message
        if len(self.messages) > KEPT_MESSAGES:
            del self.messages[next(iter(self.messages))]

    def replied_to(self, message: Message) -> Message | None:
        return self.messages.get(message.reply_to) if message.reply_to else None
