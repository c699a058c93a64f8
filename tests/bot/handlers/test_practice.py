from dataclasses import replace
from fractions import Fraction

import pytest

from model.problem import Part
from model.syllabus import Level
from tests.bot.classroom import JOIN, code_in, problem


async def test_a_new_student_answers_a_problem_and_gets_the_next_with_one_tap(room, amaya):
    ages = replace(JOIN, level=Level.OL, topic="ages")
    stocked = await room.stock(problem(ages), problem(ages))
    assert (await amaya.ask("/start")).labels == ["English", "සිංහල", "தமிழ்"]
    assert (await amaya.choose("English")).labels == ["Elementary", "O/L"]
    first = await amaya.choose("O/L")
    heading, text, prompt = first.text.split("\n\n")
    assert heading == f"Problem {code_in(first)} · Ages · Easy"
    assert text == {each.id: each.text for each in stocked}[code_in(first)]
    assert prompt == "Type your answer."

    assert (await amaya.ask("12")).text == "Correct! Well done.\nAnswer: 12"
    second = await amaya.choose("Next problem")
    assert {code_in(first), code_in(second)} == {each.id for each in stocked}
    assert await room.report("answers", "user_id", "problem_id", "reply", "verdict") == [
        (amaya.id, code_in(first), "12", "correct")
    ]


async def test_a_typed_answer_costs_one_call(room, amaya):
    await room.stock(problem())
    await amaya.ask("/problem")
    before = room.sandbox.calls.copy()
    await amaya.ask("12")
    await room.stop()
    made = room.sandbox.calls - before
    del made["getUpdates"], made["setMyCommands"]
    assert made == {"sendMessage": 1}


@pytest.mark.parametrize(
    ("replies", "last_heard", "marks"),
    [
        (["11"], "Not quite.", ["wrong"]),
        (["11", "12"], "Correct!", ["wrong", "correct"]),
        (["11", "13"], "Not this time, but keep going.\nAnswer: 12", ["wrong", "wrong"]),
        (["11", "13", "12"], "There is no problem waiting", ["wrong", "wrong"]),
        (["12", "12"], "There is no problem waiting", ["correct"]),
        (["hello"], "I could not read a number", []),
        (["12 or 13"], "That is more than the question asks for", []),
        (["hello", "hmm", "11", "what?", "12"], "Correct!", ["wrong", "correct"]),
    ],
)
async def test_two_tries(room, amaya, replies, last_heard, marks):
    await room.stock(problem())
    await amaya.ask("/problem")
    heard = [await amaya.ask(reply) for reply in replies]
    assert heard[-1].text.startswith(last_heard)
    assert [verdict for _, verdict in await room.marks()] == marks


async def test_a_problem_with_two_answers_asks_for_both(room, amaya):
    await room.stock(problem(answer=(Part(Fraction(7)), Part(Fraction(9)))))
    assert (await amaya.ask("/problem")).text.endswith("Type the 2 answers in one message.")
    assert "all the numbers together" in (await amaya.ask("7")).text
    assert (await amaya.ask("7 and 9")).text == "Correct! Well done.\nAnswer: 7 and 9"


async def test_a_student_is_told_the_order_when_it_matters(room, amaya):
    await room.stock(
        problem(answer=(Part(Fraction(40), "Rs", "pen"), Part(Fraction(90), "Rs", "book")))
    )
    assert (await amaya.ask("/problem")).text.endswith("in this order: pen, book.")
    assert (await amaya.ask("40, 90")).text.startswith("Correct!")


async def test_the_open_problem_and_its_tries_outlast_a_restart(room, amaya):
    await room.stock(problem())
    await amaya.ask("/problem")
    await amaya.ask("11")
    await room.restart()
    assert (await amaya.ask("13")).text.endswith("Answer: 12")
    assert await room.marks() == [("11", "wrong"), ("13", "wrong")]


async def test_asking_again_skips_and_never_repeats(room, amaya):
    await room.stock(problem(), problem())
    first, second = await amaya.ask("/problem"), await amaya.ask("/problem")
    assert code_in(first) != code_in(second)
    assert (await amaya.choose("Skip")).text.startswith("I am writing a new problem")
    assert (await amaya.ask("12")).text.startswith("I am writing a new problem")
    assert await room.marks() == []


async def test_a_reply_to_an_old_problem_is_not_marked_on_the_open_one(room, amaya):
    await room.stock(problem(), problem())
    old, new = await amaya.ask("/problem"), await amaya.ask("/problem")
    assert "different problem" in (await amaya.ask("12", reply_to=old)).text
    assert await room.marks() == []
    assert (await amaya.ask("12", reply_to=new)).text.startswith("Correct!")


async def test_a_double_tap_gives_one_problem(room, amaya):
    await room.stock(problem(), problem(), problem())
    await amaya.ask("/problem")
    praise = await amaya.ask("12")
    taps = [amaya.tap("Next problem", on=praise) for _ in range(2)]
    assert [await amaya.toast(tap) for tap in taps] == ["", "You have already tapped that."]
    await room.stop()
    assert len(amaya.unread) == 1


async def test_old_buttons_leave_the_open_problem_alone(room, amaya):
    await room.stock(problem(), problem(), problem())
    first = await amaya.ask("/problem")
    praise = await amaya.ask("12")
    second = await amaya.ask("/problem")
    assert "out of date" in await amaya.toast(amaya.tap("Skip", on=first))
    assert "already have a problem" in await amaya.toast(amaya.tap("Next problem", on=praise))
    await amaya.ask("12")
    assert await room.report("answers", "problem_id") == [(code_in(first),), (code_in(second),)]


async def test_forged_taps_change_nothing(room, amaya, kumar):
    await room.stock(problem(), problem())
    theirs = await kumar.ask("/problem")
    mine = await amaya.ask("/problem")
    _, kumars_id, kumars_serving = theirs.buttons[2].data.split(":")
    _, my_id, _ = mine.buttons[0].data.split(":")
    for data in [
        *(theirs.buttons[2].data, f"skip:{my_id}:{kumars_serving}", f"switch:{my_id}:{kumars_id}"),
        *(f"level:{my_id}:phd", f"begin:{my_id}:", f"welcome:{my_id}:xx", f"topic:{my_id}:zz"),
        *(f"flag:{my_id}:22222222", f"skip:{'9' * 30}:1", "explode:1:", "", "'; DROP TABLE flags"),
    ]:
        assert await amaya.toast(amaya.send_callback(data, on=mine)), data
    await amaya.ask("12")
    await kumar.ask("12")
    assert await room.report("answers", "user_id", "problem_id") == [
        (amaya.id, code_in(mine)),
        (kumar.id, code_in(theirs)),
    ]
    assert await room.report("flags", "problem_id") == []


async def test_edits_stickers_and_unknown_commands_get_a_kind_word_and_no_mark(room, amaya):
    await room.stock(problem())
    await amaya.ask("/problem")
    wrong = amaya.say("11")
    await amaya.hear()
    amaya.edit(wrong, "12")
    assert "I do not read edited messages" in (await amaya.hear()).text
    amaya.send_sticker()
    assert "only typed messages" in (await amaya.hear()).text
    assert "I do not know that command" in (await amaya.ask("/answer 12")).text
    assert "played in a group" in (await amaya.ask("/quiz")).text
    assert await room.marks() == [("11", "wrong")]
    assert (await amaya.ask("12")).text.startswith("Correct!")


async def test_an_answer_out_of_the_blue_offers_a_problem(room, amaya):
    [only] = await room.stock(problem())
    assert "no problem waiting" in (await amaya.ask("12")).text
    assert code_in(await amaya.choose("Next problem")) == only.id
