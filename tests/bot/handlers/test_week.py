"""A class's whole week in each language: the real reader, guides, worker and typesetter."""

import csv
import io
from dataclasses import replace
from random import Random

import pytest

from bot.chat.catalogue import Catalogue
from bot.groups import timekeeper
from bot.lessons.appraising import appraise
from model.amounts import write_answer
from model.corpus import by_topic, corpus_of
from model.folders import offered_languages
from model.syllabus import Difficulty, Level
from model.teaching.options import wrong_options
from tests.bot.faults import eventually
from tests.bot.school import follow, jump, link_in, told

NAMES = ("Amaya Perera", "ශ්‍රීමාල් සිල්වා", "நிலா குமார்")


class Week:
    def __init__(self, room, clock, lang):
        self.room, self.clock, self.lang, self.words = room, clock, lang, Catalogue(lang)
        self.say = self.words.say
        self.tutor = room.sandbox.person("Mr Raj")
        self.students = [room.sandbox.person(name) for name in NAMES]
        self.book = {}

    async def open(self):
        """Each topic's first two easy problems, and one more that is kept for a rewrite."""
        topics = by_topic(corpus_of(self.lang, Level.ELEMENTARY)).values()
        easy = [[e for e in each if e.kind.difficulty is Difficulty.EASY] for each in topics]
        examples, self.spare = [e for each in easy[:8] for e in each[:2]], easy[0][2].text
        for example, read in zip(
            examples, appraise([(e.text, self.lang) for e in examples]), strict=True
        ):
            problem = replace(read.written.problem, kind=example.kind)
            self.book[problem.id] = problem, read.written.guide
        problems = [problem for problem, _ in self.book.values()]
        guides = {code: guide for code, (_, guide) in self.book.items()}
        await self.room.transact(lambda tx: tx.problems.add(problems, guides))
        await self.room.start(clock=self.clock)

    def code_in(self, text):
        return next(code for code in self.book if code in text)

    async def tap(self, person, button, **values):
        return await person.choose(self.say(f"button.{button}", **values))

    async def answer(self, student, shown, ways):
        """r: rightly. w: with its likeliest mistake. h: asking for a hint."""
        problem, guide = self.book[self.code_in(shown.text)]
        typed = {
            "r": write_answer(problem.answer, self.words),
            "w": write_answer(
                wrong_options(problem.answer, guide.mistakes, Random(1))[0], self.words
            ),
            "h": "/hint",
        }
        return [await student.ask(typed[way]) for way in ways][-1]

    async def work(self, student, *ways):
        """Answer a problem in each of these ways, and return the last one's code."""
        for place, way in enumerate(ways):
            shown = await self.tap(student, "next" if place else "do-homework")
            await self.answer(student, shown, way)
        return self.code_in(shown.text)


@pytest.mark.parametrize("lang", offered_languages())
async def test_a_week(empty_room, clock, lang, monkeypatch):
    monkeypatch.setattr(timekeeper, "CHECK_SECONDS", 0.02)
    week = Week(empty_room, clock, lang)
    await week.open()
    room, tutor, say, (amaya, srimal, nila) = empty_room, week.tutor, week.say, week.students

    # Monday: a tutor is invited, makes a class and sets homework.
    for person in (tutor, *week.students):
        await person.ask(f"/language {lang}")
    await follow(tutor, link_in(await room.tutor.ask("/invite")))
    await week.tap(tutor, "classes")
    await tutor.ask("5A")
    link = link_in(await tutor.choose(say("level.elementary")))
    for student in week.students:
        await follow(student, link)
        await student.ask(student.user.name)
    await told(tutor, NAMES[0])
    for button in ("see-requests", "approve-all", "set"):
        await week.tap(tutor, button)
    for label in (say("topic.mixed"), say("difficulty.easy"), "5"):
        asked = await tutor.choose(label)
    await tutor.choose(asked.labels[3])
    for student in week.students:
        await told(student, say("homework.new", name="5A"))

    # Tuesday: one finishes, and one gets halfway and disputes a mark.
    await jump(room, clock, 5, 17)
    await week.work(amaya, "r", "r", "hr", "r", "wr")
    disputed = await week.work(srimal, "hhr", "ww")
    await week.tap(srimal, "flag")
    await srimal.choose(say("cause.wording"))

    # Wednesday: the tutor rewrites that problem, and the two who have not finished are reminded.
    await told(tutor, say("review.news", count=1))
    await jump(room, clock, 6, 16)
    for student in (srimal, nila):
        await told(student, say("homework.reminder", name="5A"))
    assert NAMES[1] in (await week.tap(tutor, "review")).text
    await week.tap(tutor, "rewrite")
    await tutor.hear()
    await tutor.ask(week.spare)
    await week.tap(tutor, "accept")
    await told(srimal, say("decided.rewritten", code=disputed))
    assert await room.report("corpus", "text") == [(week.spare,)]

    # Thursday: a quiz in the class's group.
    await jump(room, clock, 7, 10)
    group = room.sandbox.group("5A")
    master, *players = (person.join(group) for person in (tutor, *week.students))
    await master.ask(f"/language {lang}")
    master.say("/quiz 1")
    question = await master.until(lambda: next((m for m in master.messages if m.poll), None))
    await eventually(
        lambda: room.transact(lambda tx: tx.quizzes.question_of_poll(question.poll.id))
    )
    marked = len(await room.marks())
    for player, miss in zip(players, (0, 0, 1), strict=True):
        player.vote(question, (question.poll.right_option + miss) % len(question.poll.options))

    async def all_counted():
        return len(await room.marks()) == marked + len(players)

    await eventually(all_counted)
    clock.set(7, 11)
    await told(master, NAMES[0])

    # Friday: the last student starts late. The tutor reads the report and prints a worksheet.
    await jump(room, clock, 8, 15)
    await week.work(nila, "ww")
    report = await tutor.ask("/report")
    picture, sheet = await tutor.hear(), await tutor.hear()
    assert say("report.finished", finished=1, total=3) in report.text
    assert say("report.slips") in report.text
    assert picture.file.is_photo
    rows = list(csv.reader(io.StringIO(sheet.file.content.decode("utf-8-sig"))))
    assert {row[0]: row[5:] for row in rows if row[1] == say("sheet.homework")} == {
        NAMES[0]: ["5", "3", "2", "0", "0", "0"],
        NAMES[1]: ["2", "0", "1", "0", "0", "0"],
        NAMES[2]: ["1", "0", "0", "1", "0", "1"],
    }
    quiz = {row[0]: row[6] for row in rows if row[1] == say("sheet.quiz")}
    assert quiz == dict(zip(NAMES, "110", strict=True))
    assert (await tutor.ask("/worksheet mixed easy 5 2")).file.content.startswith(b"%PDF")
    await room.stop()
    assert room.sandbox.refusals == []
