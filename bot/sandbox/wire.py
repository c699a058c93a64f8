"""The sandbox's records as Bot API objects."""

from typing import Any

from bot.sandbox.chats import BOT, BOT_USERNAME, Button, Chat, Message, Tap, User

Json = dict[str, Any]


def user(user: User) -> Json:
    return _present(
        id=user.id,
        is_bot=user == BOT,
        first_name=user.name,
        username=BOT_USERNAME if user == BOT else None,
        language_code=user.language,
    )


def chat(chat: Chat) -> Json:
    if chat.is_group:
        return {"id": chat.id, "type": "supergroup", "title": chat.title}
    return {"id": chat.id, "type": "private", "first_name": chat.title}


def message(message: Message, place: Chat) -> Json:
    fields = _message_alone(message, place)
    if original := place.replied_to(message):
        fields["reply_to_message"] = _message_alone(original, place)
    return fields


def callback_query(tap: Tap, sender: User, tapped: Message, place: Chat, data: str) -> Json:
    return {
        "id": tap.id,
        "from": user(sender),
        "message": message(tapped, place),
        "chat_instance": str(place.id),
        "data": data,
    }


def membership_change(place: Chat, sender: User, date: int) -> Json:
    member = {"user": user(BOT), "status": "member"}
    kicked = {"user": user(BOT), "status": "kicked", "until_date": 0}
    return {
        "chat": chat(place),
        "from": user(sender),
        "date": date,
        "old_chat_member": member if place.blocked else kicked,
        "new_chat_member": kicked if place.blocked else member,
    }


def _message_alone(message: Message, place: Chat) -> Json:
    rows = [[_button(button) for button in row] for row in message.keyboard]
    return {"from": user(message.sender)} | _present(
        message_id=message.id,
        chat=chat(place),
        date=message.date,
        edit_date=message.edit_date,
        text=message.text or None,
        entities=[_present(**vars(entity)) for entity in message.entities] or None,
        sticker=_sticker(message.sticker) if message.sticker else None,
        reply_markup={"inline_keyboard": rows} if rows else None,
    )


def _button(button: Button) -> Json:
    return _present(text=button.label, callback_data=button.data, url=button.url)


def _sticker(emoji: str) -> Json:
    file_id = f"sticker-{emoji.encode().hex()}"
    return {
        "file_id": file_id,
        "file_unique_id": file_id,
        "type": "regular",
        "width": 512,
        "height": 512,
        "is_animated": False,
        "is_video": False,
        "emoji": emoji,
    }


def _present(**fields: Any) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
