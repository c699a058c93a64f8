"""A class's report: in words, as a picture, and as a spreadsheet."""

import csv
import io
from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.cells import as_text
from bot.chat.classes import homework_button, homework_line
from bot.chat.layout import lines, paragraphs
from bot.chat.presses import Action
from bot.chat.replies import Message
from bot.chat.voice import Voice
from bot.lessons.reporting import ClassWork, Tally
from bot.store.classes import Class, Member
from bot.store.homework import Homework
from bot.store.results import Finish, Result
from bot.store.servings import Purpose

PERIODS = (7, 30, 120)
"""In days: a week, a month and a term."""
SLIPS_SHOWN = 3
NAMES_SHOWN = 12
HOMEWORK_SHOWN = 5
PICTURE = Path(__file__).with_name("report.typ")


def report_message(voice: Voice, group: Class, work: ClassWork, days: int) -> Message:
    by_student, whole = work.by_student(), work.tally(work.results)
    homework = list(work.homework.values())[-HOMEWORK_SHOWN:]
    idle = [student for student, results in by_student.items() if not results]
    struggling = work.struggling()
    text = paragraphs(
        lines(
            voice.say("report.heading", name=group.name, count=days),
            voice.say("report.active", active=len(by_student) - len(idle), total=len(by_student)),
        ),
        _tally_lines(voice, whole) if whole.total else None,
        *(_homework_summary(voice, work, each) for each in homework),
        _slips(voice, work),
        lines(
            voice.say("report.struggling", names=_names(voice, struggling)) if struggling else None,
            voice.say("report.idle", names=_names(voice, idle)) if idle else None,
        ),
    )
    periods = [
        voice.choice(
            voice.say("button.days", count=n), Action.REPORT, group.id, n, ticked=n == days
        )
        for n in PERIODS
    ]
    return voice.message(
        text,
        [voice.button(Action.BY_STUDENT, group.id, days)] if whole.total else [],
        *([homework_button(voice, each, Action.HOMEWORK_REPORT)] for each in homework),
        periods,
    )


def students_message(voice: Voice, group: Class, work: ClassWork, days: int) -> Message:
    each = (
        _student_line(voice, student.name, work.tally(results))
        for student, results in work.by_student().items()
    )
    heading = voice.say("report.heading", name=group.name, count=days)
    return voice.message(paragraphs(heading, lines(*each)), [voice.back(Action.CLASS, group.id)])


def homework_message(voice: Voice, group: Class, work: ClassWork, homework: Homework) -> Message:
    by_student, done = work.by_student(), work.done[homework.id]
    each = (
        _student_line(
            voice,
            f"{student.name} ({done[student.learner_id]}/{homework.count})",
            work.tally(r for r in by_student[student] if r.homework_id == homework.id),
        )
        for student in work.given(homework)
    )
    return voice.message(
        paragraphs(lines(group.name, homework_line(voice, homework)), lines(*each)),
        [voice.button(Action.UNSET_HOMEWORK, homework.id), voice.back(Action.CLASS, group.id)],
    )


def picture_data(voice: Voice, group: Class, work: ClassWork, days: int) -> dict[str, object]:
    """For the template: the topics that went worst come first."""
    tallies = work.by_topic(work.results)
    worst_first = sorted(tallies, key=lambda topic: tallies[topic].strength)
    return {
        "title": voice.say("report.heading", name=group.name, count=days),
        "legend": [voice.say(f"finish.{finish}") for finish in Finish],
        "topics": [
            {
                "name": voice.topic_name(topic),
                "size": voice.say("report.problems", count=tallies[topic].total),
                "counts": [tallies[topic].finishes[finish] for finish in Finish],
            }
            for topic in worst_first
        ],
    }


def spreadsheet(voice: Voice, work: ClassWork) -> bytes:
    """Excel takes a file for UTF-8 only if it starts with a byte-order mark."""
    about = [voice.say(f"sheet.{each}") for each in ("student", "work", "topic", "due", "set")]
    finishes = [voice.say(f"finish.{each}") for each in Finish]
    counts = [voice.say("sheet.done"), *finishes, voice.say("report.late")]
    rows: list[Sequence[str | int]] = [[*about, *counts]]
    for student, results in work.by_student().items():
        own = list(_sheet_rows(voice, work, student, results))
        rows += own or [[student.name, "", "", "", "", *[0] * len(counts)]]
    sheet = io.StringIO()
    csv.writer(sheet).writerows([as_text(str(cell)) for cell in row] for row in rows)
    return sheet.getvalue().encode("utf-8-sig")


def _sheet_rows(
    voice: Voice, work: ClassWork, student: Member, results: list[Result]
) -> Iterator[Sequence[str | int]]:
    def counts(tally: Tally) -> list[int]:
        return [*(tally.finishes[each] for each in Finish), tally.late]

    for homework in work.homework.values():
        if student.joined_at < homework.due_at:
            yield [
                student.name,
                voice.say("sheet.homework"),
                voice.topic_name(homework.task.topic),
                homework.due_on.isoformat(),
                homework.count,
                work.done[homework.id][student.learner_id],
                *counts(work.tally(each for each in results if each.homework_id == homework.id)),
            ]
    for name, purposes in (
        (voice.say("sheet.quiz"), [Purpose.QUIZ]),
        (voice.say("sheet.practice"), [Purpose.PRACTICE, Purpose.REVISION]),
    ):
        for topic, tally in work.by_topic([r for r in results if r.purpose in purposes]).items():
            yield [student.name, name, voice.topic_name(topic), "", "", tally.total, *counts(tally)]


def _tally_lines(voice: Voice, tally: Tally) -> str:
    def line(name: str, number: int) -> str:
        percent = round(100 * number / tally.total)
        return voice.say("report.share", name=name, number=number, percent=percent)

    return lines(
        voice.say("report.problems", count=tally.total),
        *(line(voice.say(f"finish.{each}"), tally.finishes[each]) for each in Finish),
        line(voice.say("report.late"), tally.late),
    )


def _student_line(voice: Voice, name: str, tally: Tally) -> str:
    counts = [voice.say(f"tally.{f}", number=n) for f in Finish if (n := tally.finishes[f])]
    counts += [voice.say("tally.late", number=tally.late)] if tally.late else []
    return f"{name}: {voice.listed(counts) or voice.say('report.nothing')}"


def _homework_summary(voice: Voice, work: ClassWork, homework: Homework) -> str:
    given, unfinished = work.given(homework), work.unfinished(homework)
    return lines(
        homework_line(voice, homework),
        voice.say("report.finished", finished=len(given) - len(unfinished), total=len(given)),
        voice.say("report.unfinished", names=_names(voice, unfinished)) if unfinished else None,
    )


def _slips(voice: Voice, work: ClassWork) -> str | None:
    commonest = [
        voice.say(
            "report.slip", slip=voice.say(f"slip.{slip}"), topic=voice.topic_name(topic), count=n
        )
        for (topic, slip), n in work.slips.most_common(SLIPS_SHOWN)
    ]
    return lines(voice.say("report.slips"), *commonest) if commonest else None


def _names(voice: Voice, students: Sequence[Member]) -> str:
    names, more = voice.listed(s.name for s in students[:NAMES_SHOWN]), len(students) - NAMES_SHOWN
    return voice.say("report.and-more", names=names, count=more) if more > 0 else names
