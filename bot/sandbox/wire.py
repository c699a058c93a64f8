"""The sandbox's records as Bot API objects."""

from typing import Any

from bot.sandbox.chats import (
    ANONYMOUS_ADMIN,
    BOT,
    BOT_USERNAME,
    Button,
    Chat,
    File,
    Message,
    Poll,
    Tap,
    User,
)

Json = dict[str, Any]

_ADMIN_RIGHTS = (
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
)


def user(user: User) -> Json:
    return _present(
        id=user.id,
        is_bot=user in (BOT, ANONYMOUS_ADMIN),
        first_name=user.name,
        username=BOT_USERNAME if user == BOT else None,
        language_code=user.language,
    )


def chat(chat: Chat) -> Json:
    if chat.is_group:
        kind = "supergroup" if chat.is_supergroup else "group"
        return _present(id=chat.id, type=kind, title=chat.title, is_forum=bool(chat.topics) or None)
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


def migration(place: Chat, sender: User, date: int, **direction: int) -> Json:
    fields = {"message_id": place.next_message_id(), "date": date, **direction}
    return {"from": user(sender), "chat": chat(place), **fields}


def member(who: User, place: Chat) -> Json:
    if who.id not in place.admins:
        return {"user": user(who), "status": "member" if who.id in place.members else "left"}
    rights = dict.fromkeys(_ADMIN_RIGHTS, True) | {"can_be_edited": False, "is_anonymous": False}
    return {"user": user(who), "status": "administrator", **rights}


def file(file: File) -> Json:
    return {"file_id": file.id, "file_unique_id": file.id, "file_size": len(file.content)}


def poll(poll: Poll) -> Json:
    return _present(
        id=poll.id,
        question=poll.question,
        options=[
            {"persistent_id": str(index), "text": text, "voter_count": poll.count(index)}
            for index, text in enumerate(poll.options)
        ],
        total_voter_count=len(poll.votes),
        is_closed=poll.stopped,
        is_anonymous=poll.anonymous,
        type="quiz",
        allows_multiple_answers=False,
        allows_revoting=False,
        members_only=False,
        correct_option_ids=[poll.right_option],
        explanation=poll.explanation or None,
    )


def vote(poll: Poll, voter: User, option: int, on_behalf_of: Chat | None) -> Json:
    return _present(
        poll_id=poll.id,
        user=user(voter),
        voter_chat=on_behalf_of and chat(on_behalf_of),
        option_ids=[option],
        option_persistent_ids=[str(option)],
    )


def _message_alone(message: Message, place: Chat) -> Json:
    rows = [[_button(button) for button in row] for row in message.keyboard]
    return {"from": user(message.sender), **_content(message)} | _present(
        message_id=message.id,
        chat=chat(place),
        date=message.date,
        edit_date=message.edit_date,
        sender_chat=chat(place) if message.sender == ANONYMOUS_ADMIN else None,
        message_thread_id=message.thread_id,
        is_topic_message=bool(message.thread_id) or None,
        reply_markup={"inline_keyboard": rows} if rows else None,
    )


def _content(message: Message) -> Json:
    text = message.text or None
    entities = [_present(**vars(entity)) for entity in message.entities] or None
    if message.sticker:
        return {"sticker": _sticker(message.sticker)}
    if message.poll:
        return {"poll": poll(message.poll)}
    if not (sent := message.file):
        return _present(text=text, entities=entities)
    caption = _present(caption=text, caption_entities=entities)
    if not sent.is_photo:
        return caption | {"document": file(sent) | {"file_name": sent.name}}
    width, height = sent.sides
    return caption | {"photo": [file(sent) | {"width": width, "height": height}]}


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
