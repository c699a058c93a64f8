"""Classes and homework, as tutors and students see them."""

from collections.abc import Sequence

from bot.chat.layout import lines, paragraphs, rows_of
from bot.chat.presses import Action
from bot.chat.replies import Button, Message
from bot.chat.voice import Voice
from bot.lessons.classes import Duty
from bot.store.classes import Class, Member
from bot.store.homework import Homework

PAGE = 20
"""Names that have buttons in one message."""


def class_message(voice: Voice, group: Class, members: Sequence[Member], link: str) -> Message:
    button, it = voice.button, group.id
    waiting = sum(not member.approved for member in members)
    requests = voice.choice(voice.say("button.requests", count=waiting), Action.REQUESTS, it)
    return voice.message(
        paragraphs(
            lines(
                f"{group.name} · {voice.say(f'level.{group.level}')}",
                voice.say("class.size", count=len(members) - waiting),
            ),
            voice.say("class.link", link=link),
        ),
        [requests] if waiting else [],
        [button(Action.SET_HOMEWORK, it), button(Action.REPORT, it)],
        [button(Action.STUDENTS, it), button(Action.NEW_LINK, it)],
        [
            voice.choice(voice.say("button.rename"), Action.NAME_CLASS, it),
            button(Action.CLASS_LEVEL, it),
        ],
        [button(Action.CLOSE_CLASS, it), button(Action.CLASSES)],
    )


def classes_message(voice: Voice, classes: Sequence[Class]) -> Message:
    names = [voice.choice(each.name, Action.CLASS, each.id) for each in classes]
    new = [voice.button(Action.NAME_CLASS)]
    return voice.message(voice.say("class.which"), *rows_of(names), new)


def first_request_message(voice: Voice, group: Class, member: Member) -> Message:
    text = voice.say("class.first-request", student=member.name, name=group.name)
    look = voice.choice(voice.say("button.see-requests"), Action.REQUESTS, group.id)
    return voice.message(text, _verdicts(voice, member), [look])


def requests_message(voice: Voice, group: Class, waiting: Sequence[Member]) -> Message:
    """Approving all takes in only those listed here, whoever has asked since."""
    heading = voice.say("class.requests", count=len(waiting), name=group.name)
    rows = [_verdicts(voice, each) for each in waiting[:PAGE]]
    everybody = voice.button(Action.APPROVE_ALL, group.id, max(each.id for each in waiting))
    return voice.message(
        lines(heading, *(each.name for each in waiting)),
        [everybody] if len(waiting) > 1 else [],
        *rows,
        [voice.back(Action.CLASS, group.id)],
    )


def students_message(voice: Voice, group: Class, students: Sequence[Member], start: int) -> Message:
    shown = students[start : start + PAGE]
    names = [voice.choice(each.name, Action.EXPEL, each.id) for each in shown]
    following = start + PAGE if start + PAGE < len(students) else 0
    more = voice.choice(voice.say("button.more"), Action.STUDENTS, group.id, following)
    return voice.message(
        lines(
            group.name,
            voice.say("class.size", count=len(students)),
            voice.say("class.tap-to-remove") if students else None,
        ),
        *rows_of(names),
        [*[more] * (len(students) > PAGE), voice.back(Action.CLASS, group.id)],
    )


def homework_line(voice: Voice, homework: Homework) -> str:
    return voice.say(
        "homework.line",
        count=homework.count,
        topic=voice.topic_name(homework.task.topic),
        difficulty=voice.difficulty_name(homework.task.difficulty),
        day=voice.day(homework.due_on),
    )


def homework_button(voice: Voice, homework: Homework, action: Action) -> Button:
    label = f"{voice.topic_name(homework.task.topic)} · {voice.day(homework.due_on)}"
    return voice.choice(label, action, homework.id)


def duty_text(voice: Voice, heading: str, duty: Duty) -> str:
    done = voice.say("homework.done", done=duty.done, total=duty.homework.count)
    return lines(heading, homework_line(voice, duty.homework), done if duty.done else None)


def duty_message(voice: Voice, heading: str, duty: Duty) -> Message:
    start = voice.button(Action.DO_HOMEWORK, duty.homework.id)
    return voice.addressed(duty_text(voice, heading, duty), [start])


def _verdicts(voice: Voice, member: Member) -> list[Button]:
    approve = voice.choice(voice.say("button.approve", name=member.name), Action.APPROVE, member.id)
    return [approve, voice.button(Action.REFUSE, member.id)]
