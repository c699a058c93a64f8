from dataclasses import replace
from fractions import Fraction

import pytest

from bot.groups.quizmaster import POOL_PATIENCE_SECONDS
from model.problem import Part
from model.syllabus import Difficulty, Kind, Level
from model.teaching.guide import Guide, Mistake, Slip
from tests.bot.classroom import JOIN, Orders, problem
from tests.bot.groups.playing import code_of, right, wrong

TAX = Kind("en", Level.OL, "tax", Difficulty.HARD)
MONEY = replace(JOIN, topic="money")


async def test_a_whole_quiz(club):
    club.tutor.say("/quiz 2")
    assert "There are 2 questions" in (await club.tutor.hear()).text
    first = await club.question()
    assert first.poll.question.startswith("Question 1 of 2 · ")
    assert len(set(first.poll.options)) == 4
    assert first.poll.right_option == right(first)
    club.amaya.vote(first, right(first))
    club.kumar.vote(first, right(first))
    club.rizwan.vote(first, wrong(first))
    club.time_up()
    second = await club.question()
    club.amaya.vote(second, right(second))
    club.rizwan.vote(second, wrong(second))

    assert (await club.results()).text.splitlines() == [
        "The quiz is over. Thank you to all 3 players!",
        "",
        "Well done to:",
        "Amaya – 2 right answers",
        "Kumar – 1 right answer",
    ]
    worked = await club.hear(f"the hardest one, problem {code_of(second)}")
    assert worked.text.endswith("Answer: 12")
    marks = await club.room.report("answers", "user_id", "problem_id", "verdict")
    assert len(marks) == 5
    assert [m[1:] for m in marks if m[0] == club.kumar.id] == [(code_of(first), "correct")]
    assert [m[2] for m in marks if m[0] == club.rizwan.id] == ["wrong", "wrong"]


async def test_it_moves_on_with_no_votes_and_never_repeats(club):
    club.admin.say("/quiz 3 20")
    codes = set()
    for _ in range(3):
        question = await club.question()
        assert question.poll.closes - question.date == pytest.approx(20, abs=1)
        codes.add(code_of(question))
        club.time_up(20)
    assert "Nobody answered" in (await club.hear("is over")).text
    club.admin.tap("Start a quiz")
    assert len(codes | {code_of(await club.question())}) == 4


async def test_the_options_are_the_likely_mistakes_and_the_solution_ends_the_quiz(club):
    taught = problem(MONEY)
    slips = tuple(Mistake(Slip.OPPOSITE, (Part(Fraction(n)),), "Hm.") for n in (70, 80, 90))
    guide = Guide(("Take away.",), "One\nTwo\nThree\nSo it is 12.", slips)
    await club.room.transact(lambda tx: tx.problems.add([taught], {taught.id: guide}))
    club.tutor.say("/topic money")
    club.tutor.say("/quiz 1")
    poll = (await club.question()).poll
    assert sorted(poll.options) == ["12", "70", "80", "90"]
    assert poll.explanation == "One; Two; Three; So it is 12."
    await club.results()
    assert (await club.hear("hardest")).text.endswith(f"{taught.text}\n\n{guide.solution}")


async def test_a_long_problem_comes_whole_and_gets_more_time(club):
    long = replace(problem(TAX), text="A shop sells a radio. " * 40 + "What is the tax?")
    await club.room.stock(long)
    for order in ("/topic tax", "/difficulty hard", "/quiz 1"):
        club.tutor.say(order)
    await club.hear(f"\n\n{long.text}")
    question = await club.question()
    assert code_of(question) == long.id
    assert question.poll.closes - question.date > 300


async def test_only_tutors_and_admins_give_orders(club):
    for order in ("/quiz", "/stop", "/level ol"):
        assert (await club.amaya.ask(order)).text.startswith("Only a tutor or an admin")
    await club.amaya.ask("/help")
    assert (await club.amaya.toast(club.amaya.tap("Start a quiz"))).startswith("Only a tutor")
    forged = club.admin.send_callback("group/drop/", on=club.admin.messages[-1])
    assert "out of date" in await club.admin.toast(forged)
    assert await club.room.transact(lambda tx: tx.groups.find(club.chat.id)) is None


async def test_an_anonymous_admin_runs_a_quiz_in_a_topic_but_has_no_score(club):
    club.chat.topics.add(9)
    club.admin.anonymous, club.admin.topic = True, 9
    club.admin.say("/quiz 1")
    question = await club.question()
    club.admin.vote(question, right(question))
    assert "Nobody answered" in (await club.results()).text
    await club.hear("hardest")
    assert {message.thread_id for message in club.admin.messages} == {9}


async def test_the_groups_choices_are_made_by_tapping_and_are_its_own(club):
    await club.admin.ask("/help")
    await club.admin.choose("Level")
    assert "O/L · Easy · All topics" in (await club.admin.choose("O/L")).text
    assert "✓ All topics" in (await club.admin.choose("Topic")).labels
    assert "O/L · Easy · Ages" in (await club.admin.choose("Ages")).text
    assert "Elementary · Easy · All" in (await club.admin.ask("/level elem")).text
    assert "not one of the choices" in (await club.admin.ask("/language klingon")).text
    assert "Saved" in (await club.admin.choose("✓ English")).text
    assert {"quiz", "stop", "flag"} <= {command.name for command in club.amaya.menu}


async def test_a_quiz_that_cannot_be_is_explained(club):
    for typed in ("0", "31", "5 4", "5 601", "five", "5 60 7", "-1"):
        assert "1 to 30 questions, of 5 to 600" in (await club.tutor.ask(f"/quiz {typed}")).text


async def test_stop_closes_the_poll_and_counts_its_votes(club):
    assert "No quiz is running" in (await club.tutor.ask("/stop")).text
    club.tutor.say("/quiz")
    question = await club.question()
    assert "already running" in (await club.admin.ask("/quiz")).text
    club.amaya.vote(question, right(question))
    club.admin.tap("Stop the quiz")
    await club.admin.until(lambda: question.poll.stopped)
    assert "Amaya – 1 right answer" in (await club.results()).text


async def test_a_new_quiz_may_follow_a_stop_at_once(club):
    club.tutor.say("/quiz")
    await club.question()
    club.tutor.say("/stop")
    club.tutor.say("/quiz 1")
    await club.hear("is over")
    assert (await club.question()).poll.question.startswith("Question 1 of 1")


async def test_a_quiz_that_finds_the_pool_empty_is_stocked_first(club):
    workshop = Orders()
    await club.room.restart(workshop=workshop, clock=club.clock)
    club.tutor.say("/topic tax")
    club.tutor.say("/quiz")
    await club.hear("I am writing the next question")
    workshop.working.set()
    await club.question()
    assert {kind.topic for kind in await workshop.batches.get()} == {"tax"}


async def test_a_quiz_does_not_wait_for_ever(club):
    club.tutor.say("/topic tax")
    club.tutor.say("/quiz")
    await club.hear("I am writing the next question")
    club.time_up(POOL_PATIENCE_SECONDS)
    await club.hear("could not write a new question")
    assert "No quiz is running" in (await club.tutor.ask("/stop")).text


async def test_a_typed_answer_is_pointed_to_the_poll_and_other_talk_is_left_alone(club):
    club.tutor.say("/quiz")
    question = await club.question()
    club.amaya.say("12")
    club.amaya.say("/dance")
    pointer = await club.amaya.ask("12", reply_to=question)
    assert "tap your answer in the poll" in pointer.text
    assert len(club.tutor.unread) == 1
    assert await club.room.marks() == []
