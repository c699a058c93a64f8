"""What tests of teaching and of classes share: a clock, problems with guides, and a class."""

import re
from datetime import datetime
from fractions import Fraction
from zoneinfo import ZoneInfo

from model.problem import Part
from model.teaching.guide import Guide, Mistake, Slip
from tests.bot.classroom import JOIN, problem

COLOMBO = ZoneInfo("Asia/Colombo")
GUIDE = Guide(
    hints=("Find the difference.", "Take the smaller from the larger."),
    solution="Subtract.\nAmaya has 12 more.",
    mistakes=(Mistake(Slip.OPPOSITE, (Part(Fraction(26)),), "You may have added."),),
)


class Clock:
    """It stands still until it is set. 4 January 2027 is a Monday."""

    def __init__(self):
        self.set(4, 9)

    def set(self, day, hour):
        self._now = datetime(2027, 1, day, hour, tzinfo=COLOMBO).timestamp()

    def __call__(self):
        return self._now


async def jump(room, clock, day, hour):
    """Timed work is looked for at every start, so nobody has to wait for it."""
    await room.stop()
    clock.set(day, hour)
    await room.start(clock=clock)


async def stock_guided(room, count, kind=JOIN, **options):
    problems = [problem(kind, **options) for _ in range(count)]
    await room.transact(lambda tx: tx.problems.add(problems, {p.id: GUIDE for p in problems}))
    return problems


def link_in(message):
    return re.search(r"https://\S+", message.text)[0]


async def told(person, words):
    """The next message that holds these words."""
    while words not in (message := await person.hear()).text:
        pass
    return message


async def follow(person, link):
    return await person.ask("/start " + link.partition("=")[2])


async def make_class(tutor, *students, name="Grade 5"):
    """Returns the link to join it."""
    link = link_in(await tutor.ask(f"/class {name} elementary"))
    for student in students:
        await follow(student, link)
        await student.ask(student.user.name)
    if students:
        await told(tutor, "asks to join")
        await tutor.choose("See who is waiting")
        await tutor.choose("Approve all" if students[1:] else f"Approve {students[0].user.name}")
    for student in students:
        await told(student, "You are now in")
    return link


async def invited_tutor(room, name="Mr Raj"):
    newcomer = room.sandbox.person(name)
    await follow(newcomer, link_in(await room.tutor.ask("/invite")))
    await told(room.tutor, "has accepted")
    return newcomer
