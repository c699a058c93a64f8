"""/homework, for a tutor."""

from contextlib import suppress
from datetime import date

from babel.dates import get_day_names

from bot.chat import classes
from bot.chat.catalogue import english
from bot.chat.layout import lines, paragraphs
from bot.chat.options import Option, difficulty_options, exact_option, level_of, topic_options
from bot.chat.presses import SURE, Action
from bot.chat.voice import MIXED_TOPICS, Voice
from bot.handlers.guidance import explain
from bot.handlers.turn import StaleTap, Turn, fields_of, number_in
from bot.handlers.tutors.forms import Form, Words, class_options, numbers, own_classes
from bot.lessons.calendar import DAY
from bot.lessons.classes import (
    MAX_HOMEWORK_DAYS,
    MAX_HOMEWORK_PROBLEMS,
    MAX_OPEN_HOMEWORK,
    Duty,
    assign,
)
from bot.store.accounts import Task
from bot.store.classes import Class
from bot.store.homework import Homework
from model.syllabus import Difficulty, Level

COUNTS = (5, 10, 15, 20)
DAYS_OFFERED = 8
_COMPACT = "%Y%m%d"


async def homework(turn: Turn, argument: str) -> None:
    own = await own_classes(turn)
    if not own:
        return
    voice, today = turn.voice, turn.school.calendar.day_of(turn.tx.now)
    form = _form(turn, argument, own, today)
    if not (class_id := form.value(voice.say("class.which"), class_options(own))):
        return
    group = next(each for each in own if str(each.id) == class_id)
    topics, any_topic = topic_options(voice.words, group.level), topic_options(voice.words, *Level)
    any_count = numbers(range(1, MAX_HOMEWORK_PROBLEMS + 1))
    ask_count = voice.say("homework.ask-count", limit=MAX_HOMEWORK_PROBLEMS)
    days = [_day_option(voice, today + n * DAY) for n in range(MAX_HOMEWORK_DAYS + 1)]
    if (
        (topic := form.value(voice.say("homework.ask-topic"), topics, any_topic))
        and (
            hardness := form.value(
                voice.say("homework.ask-difficulty"), difficulty_options(voice.words)
            )
        )
        and (count := form.value(ask_count, numbers(COUNTS), any_count))
        and (due := form.value(voice.say("homework.ask-due"), days[:DAYS_OFFERED], days))
    ):
        only = None if topic == MIXED_TOPICS else topic
        task = Task(level_of(topic, group.level), only, Difficulty(hardness))
        await _set(turn, group, task, int(count), date.fromisoformat(due))


async def unset(turn: Turn, argument: str) -> None:
    tx, voice, (homework_id, sure) = turn.tx, turn.voice, fields_of(argument, 2)
    group, found = await own_homework(turn, homework_id)
    line = classes.homework_line(voice, found)
    if sure != SURE:
        yes = voice.choice(voice.say("button.yes"), Action.UNSET_HOMEWORK, found.id, SURE)
        text = paragraphs(line, voice.say("homework.ask-unset"))
        turn.send(voice.message(text, [yes, voice.back(Action.CLASS, group.id)]))
        return
    done = await tx.homework.done(found.id)
    await tx.homework.remove(found.id)
    text = lines(voice.say("homework.unset", name=group.name), line)
    turn.send_in_place(voice.message(text, [voice.back(Action.CLASS, group.id)]))
    for student in await tx.classes.students(group.id) if tx.now < found.due_at else ():
        if done[student.learner_id] < found.count:
            theirs = await turn.school.voice_for(tx, student.learner_id)
            heading = theirs.say("homework.unset", name=group.name)
            turn.send(theirs.addressed(lines(heading, classes.homework_line(theirs, found))))


async def own_homework(turn: Turn, homework_id: str) -> tuple[Class, Homework]:
    found = await turn.tx.homework.find(number_in(homework_id))
    group = await turn.tx.classes.get(found.class_id) if found else None
    if not (found and group and group.tutor_id == turn.user_id):
        raise StaleTap
    return group, found


async def _set(turn: Turn, group: Class, task: Task, count: int, due: date) -> None:
    tx, voice = turn.tx, turn.voice
    if len(await tx.homework.of_class(group.id, due_after=tx.now)) >= MAX_OPEN_HOMEWORK:
        explain(turn, voice.say("homework.too-much", limit=MAX_OPEN_HOMEWORK))
        return
    new = await assign(tx, turn.school.calendar, group, task, count, due)
    students = await tx.classes.students(group.id)
    text = paragraphs(
        lines(voice.say("homework.new", name=group.name), classes.homework_line(voice, new)),
        voice.say("homework.sent", count=len(students))
        if students
        else voice.say("homework.nobody-yet"),
    )
    buttons = [
        voice.button(Action.HOMEWORK_REPORT, new.id),
        voice.button(Action.UNSET_HOMEWORK, new.id),
    ]
    turn.send_in_place(voice.message(text, buttons))
    for student in students:
        theirs = await turn.school.voice_for(tx, student.learner_id)
        heading = theirs.say("homework.new", name=group.name)
        turn.send(classes.duty_message(theirs, heading, Duty(new, done=0)))


def _form(turn: Turn, argument: str, own: list[Class], today: date) -> Form:
    if turn.is_tap:
        return Form(turn, Action.SET_HOMEWORK, fields_of(argument, 5))
    words = Words(argument)
    class_id = words.class_among(own)
    due = words.take(lambda text: _day_named(turn.voice, text, today))
    difficulty = words.option(difficulty_options(turn.voice.words))
    count = words.number()
    if not due and (days := words.number()):
        due = (today + int(days) * DAY).strftime(_COMPACT)
    values = [class_id, words.topic(turn), difficulty, count, due]
    if words.left:
        # It goes to a whole class, so what was only half understood waits for a last tap.
        warning = turn.voice.say("menu.unread", words=" ".join(words.left)[:100])
        return Form(turn, Action.SET_HOMEWORK, [*values[:-1], ""], warning)
    return Form(turn, Action.SET_HOMEWORK, values)


def _day_named(voice: Voice, text: str, today: date) -> str | None:
    """2027-01-08, today, tomorrow, or the next Friday. 8/1 could be January or August."""
    with suppress(ValueError):
        return date.fromisoformat(text).strftime(_COMPACT)
    week = [today + n * DAY for n in range(1, 8)]
    named = []
    for words in (english(), voice.words):
        named += [(today, words.say("day.today")), (week[0], words.say("day.tomorrow"))]
        for width in ("wide", "abbreviated"):
            names = get_day_names(width, locale=words.lang)
            named += [(day, names[day.weekday()]) for day in week]
    return exact_option(text, [Option(day.strftime(_COMPACT), name) for day, name in named])


def _day_option(voice: Voice, day: date) -> Option:
    return Option(day.strftime(_COMPACT), voice.day(day))
