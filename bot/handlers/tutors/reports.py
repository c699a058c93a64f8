"""/report. The reading is done outside the transaction, so a big class holds up nobody."""

import logging

from bot.chat import reports
from bot.chat.presses import Action
from bot.chat.replies import Document, Outgoing, Photo
from bot.handlers.turn import Turn, fields_of, number_in
from bot.handlers.tutors.classes import own_class
from bot.handlers.tutors.forms import Form, Words, class_options, own_classes
from bot.handlers.tutors.homework import own_homework
from bot.inbox.errands import ErrandFailed
from bot.lessons.calendar import DAY
from bot.lessons.printing import print_picture
from bot.lessons.reporting import ClassWork, class_work
from bot.store.classes import Class
from model.errors import GanithaError

log = logging.getLogger(__name__)

MAX_DAYS = 366


async def report(turn: Turn, argument: str) -> None:
    own, voice, typed = await own_classes(turn), turn.voice, Words(argument)
    if not own:
        return
    values = fields_of(argument, 2) if turn.is_tap else [typed.class_among(own), typed.number()]
    form = Form(turn, Action.REPORT, values)
    if class_id := form.value(voice.say("class.which"), class_options(own)):
        group, days = await own_class(turn, class_id), _days(values[1])
        work = _work(turn, group, days)
        turn.send(reports.report_message(voice, group, work, days))
        if work.results:
            turn.send(_picture(turn, group, work, days))
        if work.students:
            name = f"report-{turn.school.calendar.day_of(turn.tx.now)}.csv"
            caption = voice.say("report.heading", name=group.name, count=days)
            turn.send(Document(turn.user_id, name, reports.spreadsheet(voice, work), caption))


async def by_student(turn: Turn, argument: str) -> None:
    class_id, typed_days = fields_of(argument, 2)
    group, days = await own_class(turn, class_id), _days(typed_days)
    turn.send(reports.students_message(turn.voice, group, _work(turn, group, days), days))


async def homework_report(turn: Turn, homework_id: str) -> None:
    group, homework = await own_homework(turn, homework_id)
    work = turn.errands.read(class_work, group.id, homework.due_at - 1)
    turn.send(reports.homework_message(turn.voice, group, work, homework))


def _days(typed: str) -> int:
    return min(number_in(typed), MAX_DAYS) or reports.PERIODS[0]


def _work(turn: Turn, group: Class, days: int) -> ClassWork:
    calendar = turn.school.calendar
    since = calendar.start_of(calendar.day_of(turn.tx.now) - (days - 1) * DAY)
    return turn.errands.read(class_work, group.id, turn.errands.keep("since", since))


def _picture(turn: Turn, group: Class, work: ClassWork, days: int) -> Outgoing:
    voice = turn.voice
    data = reports.picture_data(voice, group, work, days)
    try:
        picture = turn.errands.in_worker(print_picture, reports.PICTURE, data, voice.words.lang)
    except (GanithaError, ErrandFailed) as error:
        log.error("A report's picture could not be made: %s", error)
        return voice.message(voice.say("report.no-picture", error=error))
    return Photo(turn.user_id, picture, voice.say("report.picture"))
