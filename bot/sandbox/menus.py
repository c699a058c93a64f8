"""Command menus, by scope and language."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.sandbox.chats import Chat, User


@dataclass(frozen=True)
class Command:
    name: str
    description: str


@dataclass(frozen=True)
class Scope:
    type: str
    chat_id: int | None = None
    user_id: int | None = None


class Menus:
    def __init__(self) -> None:
        self._menus: dict[tuple[Scope, str], tuple[Command, ...]] = {}

    def put(self, scope: Scope, language: str, commands: tuple[Command, ...]) -> None:
        self._menus[scope, language] = commands

    def shown_to(self, user: User, chat: Chat) -> tuple[Command, ...]:
        """The menu of the narrowest scope that has one, in the user's language if possible."""
        for scope in _scopes(user, chat):
            for language in (user.language or "", ""):
                if menu := self._menus.get((scope, language)):
                    return menu
        return ()


def _scopes(user: User, chat: Chat) -> Iterator[Scope]:
    admin = user.id in chat.admins
    yield Scope("chat_member", chat.id, user.id)
    if admin:
        yield Scope("chat_administrators", chat.id)
    yield Scope("chat", chat.id)
    if admin:
        yield Scope("all_chat_administrators")
    yield Scope("all_group_chats" if chat.is_group else "all_private_chats")
    yield Scope("default")
