"""The file that carries the chats, the waiting updates and their counters over a restart."""

import base64
import json
import os
from pathlib import Path

from bot.sandbox.chats import Button, Chat, Entity, File, Message, Poll, User
from bot.sandbox.updates import Update
from bot.sandbox.wire import Json
from bot.sandbox.world import World
from model.errors import GanithaError

FORMAT = 1


def save(world: World, path: Path) -> None:
    """Replace the file in one step, so that a kill leaves the old one or the new one."""
    record = {
        "format": FORMAT,
        "users": list(world.users.values()),
        "chats": [_chat_record(chat) for chat in world.chats.values()],
        "updates": {
            "pending": world.updates.pending,
            "last_id": world.updates.last_id,
            "last_time": world.updates.last_time,
            "allowed": sorted(world.updates.allowed),
        },
    }
    draft = path.with_name(f"{path.name}.new")
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft.touch(mode=0o600)
        with draft.open("w", encoding="utf-8") as file:
            file.write(json.dumps(record, default=_as_json, ensure_ascii=False))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise GanithaError(f"cannot write {path}: {error.strerror}") from error


def restore(world: World, path: Path) -> None:
    """Fill an empty world from the file, if there is one. A refused file is left as it is."""
    try:
        record = json.loads(path.read_bytes())
        if record["format"] != FORMAT:
            raise GanithaError(f"{path} is from another version of Ganitha; move it away")
        world.users = {user["id"]: User(**user) for user in record["users"]}
        world.chats = {chat["id"]: _chat(chat) for chat in record["chats"]}
        updates = record["updates"]
        world.updates.pending = [Update(**update) for update in updates["pending"]]
        world.updates.last_id = updates["last_id"]
        world.updates.last_time = updates["last_time"]
        world.updates.allow(updates["allowed"])
    except FileNotFoundError:
        return
    except OSError as error:
        raise GanithaError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise GanithaError(f"{path} is damaged; move it away to start with empty chats") from error


def _as_json(value: object) -> object:
    return base64.b64encode(value).decode() if isinstance(value, bytes) else vars(value)


def _chat_record(chat: Chat) -> Json:
    return {
        "id": chat.id,
        "title": chat.title,
        "members": sorted(chat.members),
        "admins": sorted(chat.admins),
        "started": chat.started,
        "blocked": chat.blocked,
        "is_supergroup": chat.is_supergroup,
        "moved_to": chat.moved_to,
        "topics": sorted(chat.topics),
        "polls_allowed": chat.polls_allowed,
        "last_message_id": chat.last_message_id,
        "revision": chat.revision,
        "messages": list(chat.messages.values()),
    }


def _chat(record: Json) -> Chat:
    rebuilt: Json = {
        "members": set(record["members"]),
        "admins": set(record["admins"]),
        "topics": set(record["topics"]),
        "messages": {message["id"]: _message(message) for message in record["messages"]},
    }
    return Chat(**record | rebuilt)


def _message(record: Json) -> Message:
    rebuilt: Json = {
        "sender": User(**record["sender"]),
        "entities": tuple(Entity(**entity) for entity in record["entities"]),
        "keyboard": tuple(tuple(Button(**button) for button in row) for row in record["keyboard"]),
    }
    if file := record["file"]:
        rebuilt["file"] = File(**file | {"content": base64.b64decode(file["content"])})
    if poll := record["poll"]:
        votes = {int(voter): option for voter, option in poll["votes"].items()}
        rebuilt["poll"] = Poll(**poll | {"options": tuple(poll["options"]), "votes": votes})
    return Message(**record | rebuilt)
