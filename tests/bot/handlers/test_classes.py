import csv
import io
from dataclasses import replace

import pytest
import typst

from model import typesetting
from tests.bot.classroom import JOIN, Orders, code_in
from tests.bot.school import follow, jump, link_in, make_class, stock_guided, told


async def test_a_class_is_made_and_joined_by_tapping(school, amaya, kumar):
    tutor = school.tutor
    await tutor.ask("/class")
    assert "at most 30" in (await tutor.ask("=1+1")).text
    await tutor.ask("10B")
    link = link_in(await tutor.choose("O/L"))
    assert "will see your name" in (await follow(amaya, link)).text
    assert "starts with a letter" in (await amaya.ask("12")).text
    await amaya.ask("අමායා පෙරේරා")
    await follow(kumar, link)
    assert "add your initials" in (await kumar.ask("අමායා  පෙරේරා")).text
    await kumar.ask("Kumar")
    assert "already asked" in (await follow(kumar, link)).text
    assert len(tutor.unread) == 1

    await tutor.choose("See who is waiting")
    await tutor.choose("Approve අමායා පෙරේරා")
    assert "1 student\n" in (await tutor.choose("Refuse")).text
    await told(amaya, "You are now in")
    await told(kumar, "has not let you in")
    assert "✓ O/L" in (await amaya.ask("/level")).labels

    assert link_in(await tutor.choose("New link")) != link
    assert "no longer works" in (await follow(kumar, link)).text


@pytest.mark.parametrize("way", ["leaving", "removal", "closing"])
async def test_a_student_who_is_out_of_a_class_is_out_of_its_homework(school, amaya, way):
    tutor = school.tutor
    await stock_guided(school, 3)
    await make_class(tutor, amaya)
    await tutor.ask("/homework join easy 3 friday")
    notice = await told(amaya, "New homework")
    await amaya.choose("Do my homework")
    await amaya.ask("12")
    person, labels = {
        "leaving": (amaya, ["Leave Grade 5"]),
        "removal": (tutor, ["Grade 5", "Students", "Amaya"]),
        "closing": (tutor, ["Grade 5", "Close class"]),
    }[way]
    await person.ask("/class")
    for label in (*labels, "Yes"):
        await person.choose(label)
    await amaya.until(lambda: "Homework" not in amaya.messages[-1].labels)
    assert "nothing left" in await amaya.toast(amaya.tap("Do my homework", on=notice))
    await school.restart()
    assert (await amaya.ask("/problem")).text.startswith("Problem")
    assert "Amaya" not in (await tutor.ask("/report")).text


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("money easy 5 3", "Money · Easy\n5 problems, due Thu 7 Jan"),
        (
            "Grade 5 12 hard parts and wholes Friday",
            "Parts and wholes · Hard\n12 problems, due Fri 8",
        ),
        ("2027-02-01, profit, medium, 1", "Profit and loss · Medium\n1 problem, due Mon 1 Feb"),
        ("all easy 5 mon", "All topics · Easy\n5 problems, due Mon 11 Jan"),
        ("money easy 5 tomorrow", "due Tue 5 Jan"),
    ],
)
async def test_homework_can_be_typed_in_any_order(school, typed, line):
    await make_class(school.tutor)
    heard = await school.tutor.ask(f"/homework {typed}")
    assert heard.text.startswith("New homework for Grade 5")
    assert line in heard.text


async def test_homework_that_is_unclear_is_asked_about_and_not_sent(school, amaya):
    await make_class(school.tutor, amaya)
    for typed, question in [
        ("", "Which topic"),
        ("money 5 friday", "Which difficulty"),
        ("money easy 500 friday", "How many"),
        ("money easy 5 2026-01-01", "When is it due"),
        ("money easy 5 8/1", "When is it due"),
        ("money easy 5 friday " + "9" * 300, "When is it due"),
    ]:
        assert question in (await school.tutor.ask(f"/homework {typed}")).text
    assert amaya.unread == []
    await school.tutor.choose("Fri 8 Jan")
    assert "Money · Easy\n5 problems" in (await amaya.hear()).text


async def test_no_two_students_share_a_homework_problem(school, clock, amaya, kumar):
    await stock_guided(school, 3)
    await make_class(school.tutor, amaya, kumar)
    await school.tutor.ask("/homework join easy 2 friday")
    codes = []
    for student in (amaya, kumar):
        await told(student, "New homework")
        codes.append(code_in(await student.choose("Do my homework")))
        await student.ask("12")
    codes.append(code_in(await amaya.choose("Next problem")))
    assert "I am writing" in (await kumar.choose("Next problem")).text
    workshop = Orders()
    workshop.working.set()
    await school.restart(workshop=workshop, clock=clock)
    codes.append(code_in(await told(kumar, "Homework: 2 of 2")))
    assert len(set(codes)) == 4
    assert "homework is done" in (await kumar.ask("12")).text


async def test_homework_can_be_put_aside_and_taken_up_again(school, clock, amaya):
    await stock_guided(school, 4)
    await stock_guided(school, 1, replace(JOIN, topic="money"))
    await make_class(school.tutor, amaya)
    await school.tutor.ask("/homework join easy 2 friday")
    await told(amaya, "New homework")
    await amaya.choose("Do my homework")
    await amaya.ask("12")
    await amaya.choose("Next problem")
    await amaya.ask("/topic money")
    assert (await amaya.ask("/problem")).text.startswith("Problem")
    await jump(school, clock, 6, 7)
    assert "You have done 1 of 2" in (await amaya.ask("/homework")).text
    assert (await amaya.choose("Adding on · Fri 8 Jan")).text.startswith("Homework: 2 of 2")
    assert "homework is done" in (await amaya.choose("Skip")).text
    assert "no homework" in (await amaya.ask("/homework")).text


async def test_there_is_one_reminder_in_the_daytime_for_those_who_need_it(
    school, clock, amaya, kumar
):
    await stock_guided(school, 1)
    await make_class(school.tutor, amaya, kumar)
    await school.tutor.ask("/homework join easy 1 friday")
    await told(kumar, "New homework")
    await kumar.choose("Do my homework")
    await kumar.ask("12")
    counts = []
    for day, hour in [(7, 15), (7, 23), (8, 5), (8, 8), (8, 16)]:
        await jump(school, clock, day, hour)
        await kumar.ask("/level")
        await school.stop()
        counts.append(sum("reminder" in each.text for each in amaya.messages + kumar.messages))
    assert counts == [0, 0, 0, 1, 1]


async def test_cancelled_homework_is_called_off(school, amaya):
    await make_class(school.tutor, amaya)
    await school.tutor.ask("/homework join easy 2 friday")
    await school.tutor.choose("Cancel homework")
    await school.tutor.choose("Yes")
    await told(amaya, "is cancelled")
    assert "no homework" in (await amaya.ask("/homework")).text


async def test_the_report_tells_the_ways_of_finishing_apart(school, clock, amaya):
    tutor, idle = school.tutor, school.sandbox.person("නිමල්")
    await stock_guided(school, 8)
    await amaya.ask("/problem")
    await amaya.ask("12")
    await jump(school, clock, 4, 10)
    await make_class(tutor, amaya, idle)
    await tutor.ask("/homework join easy 6 tomorrow")
    await told(amaya, "New homework")
    await amaya.choose("Do my homework")
    for text in [
        "12",
        "/problem",
        "/hint",
        "12",
        "/problem",
        "26",
        "12",
        "/problem",
        "26",
        "1",
        "/problem",
        "/problem",
    ]:
        await amaya.ask(text)
    await jump(school, clock, 6, 0)
    await amaya.ask("12")

    text = (await tutor.ask("/report")).text
    assert (
        "6 problems\nRight first time: 2 (33%)\nRight with help: 2 (33%)\n"
        "Solution shown: 1 (17%)\nSkipped: 1 (17%)\nLate: 1 (17%)"
    ) in text
    assert "Finished: 1 of 2\nNot yet: නිමල්" in text
    assert "Used the opposite operation (Adding on): 2 times" in text
    assert (await tutor.hear()).file.content.startswith(b"\x89PNG")
    sheet = (await tutor.hear()).file.content
    assert sheet.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(sheet.decode("utf-8-sig"))))[1:] == [
        ["Amaya", "Homework", "Adding on", "2027-01-05", "6", "6", "2", "2", "1", "1", "1"],
        ["නිමල්", "Homework", "Adding on", "2027-01-05", "6", "0", "0", "0", "0", "0", "0"],
    ]
    assert (await tutor.choose("Adding on · Tue 5 Jan")).text.endswith(
        "Amaya (6/6): 2 first time, 2 with help, 1 shown, 1 skipped, 1 late\nනිමල් (0/6): nothing yet"
    )


async def test_with_no_fonts_the_tutor_is_told_what_is_missing(school, amaya, monkeypatch):
    fonts = typst.Fonts(include_system_fonts=False)
    monkeypatch.setattr(typesetting, "_system_fonts", lambda: fonts)
    await stock_guided(school, 1)
    await make_class(school.tutor, amaya)
    await amaya.ask("/problem")
    await amaya.ask("12")
    assert "Right first time: 1" in (await school.tutor.ask("/report")).text
    assert "fonts-noto-core" in (await school.tutor.hear()).text
    assert (await school.tutor.hear()).file.name.endswith(".csv")
    assert "fonts-noto-core" in (await school.tutor.ask("/worksheet join easy 1")).text


async def test_a_worksheet_waits_for_its_problems_and_their_codes_go_on_working(school, clock):
    tutor = school.tutor
    await tutor.ask("/worksheet")
    for label in ("English", "Elementary", "Money", "Easy", "5"):
        await tutor.choose(label)
    assert "I am writing" in (await tutor.choose("2")).text
    workshop = Orders()
    workshop.working.set()
    await school.restart(workshop=workshop, clock=clock)
    await told(tutor, "are ready")
    await school.restart(clock=clock)
    assert (await tutor.choose("Get the worksheet")).file.content.startswith(b"%PDF")
    money = replace(JOIN, topic="money")
    assert (await school.transact(lambda tx: tx.problems.stock()))[money].used == 10
    assert (await tutor.ask("/worksheet money easy 3")).file.name == "money-easy-en.pdf"


async def test_a_new_class_gives_its_link_at_once_and_one_tap_approves(school, amaya):
    await follow(amaya, link_in(await school.tutor.ask("/class 5A")))
    await amaya.ask("Amaya")
    await told(school.tutor, "asks to join")
    assert "1 student" in (await school.tutor.choose("Approve Amaya")).text
    await told(amaya, "You are now in")
