from dataclasses import replace

from model.syllabus import Difficulty
from tests.bot.classroom import JOIN, code_in, problem
from tests.bot.school import GUIDE, jump, stock_guided

MONEY = replace(JOIN, topic="money")


async def test_hints_come_one_at_a_time_and_outlast_a_restart(room, amaya):
    await stock_guided(room, 1)
    await amaya.ask("/problem")
    assert (await amaya.choose("Hint")).text == f"Hint 1 of 2\n{GUIDE.hints[0]}"
    await room.restart()
    last = await amaya.ask("/hint")
    assert last.text == f"Hint 2 of 2\n{GUIDE.hints[1]}"
    assert "Hint" not in last.labels
    assert "last hint" in (await amaya.ask("/hint")).text
    assert (await amaya.ask("12")).text.startswith("Correct!")
    assert await room.report("answers", "hints", "verdict") == [(2, "correct")]


async def test_a_likely_mistake_is_named_and_the_second_brings_the_solution(room, amaya):
    await stock_guided(room, 1)
    await amaya.ask("/problem")
    assert (await amaya.ask("26 stamps")).text == "Not quite. You may have added.\nTry once more."
    assert (await amaya.ask("5")).text.endswith(f"Answer: 12\n\n{GUIDE.solution}")
    assert await room.report("answers", "mistake") == [("opposite_operation",), (None,)]


async def test_the_same_button_works_again_after_a_pause(school, clock, amaya):
    await stock_guided(school, 1)
    shown = await amaya.ask("/problem")
    await amaya.choose("Hint")
    assert "already tapped" in await amaya.toast(amaya.tap("Hint", on=shown))
    clock.set(4, 10)
    assert (await amaya.choose("Hint", on=shown)).text.startswith("Hint 2")


async def test_seeing_the_solution_ends_the_problem(room, amaya):
    await stock_guided(room, 1)
    await amaya.ask("/problem")
    assert (await amaya.ask("/solution")).text.endswith(GUIDE.solution)
    assert "no problem waiting" in (await amaya.ask("12")).text
    assert "no problem waiting" in (await amaya.ask("/hint")).text
    assert await room.marks() == []


async def test_an_old_problems_buttons_leave_the_open_one_alone(room, amaya):
    await stock_guided(room, 2)
    old = await amaya.ask("/problem")
    await amaya.ask("12")
    new = await amaya.ask("/problem")
    assert "out of date" in await amaya.toast(amaya.tap("Hint", on=old))
    worked = await amaya.choose("Solution", on=old)
    assert worked.text.startswith(f"Solution to problem {code_in(old)}")
    assert f"still answer problem {code_in(new)}" in worked.text
    await amaya.ask("12")
    assert await room.report("answers", "hints", "verdict") == [(0, "correct")] * 2


async def test_only_a_tutor_sees_the_solution_to_a_problem_that_they_were_not_given(room, amaya):
    [printed] = await stock_guided(room, 1)
    assert "12" not in (await amaya.ask(f"/solution {printed.id}")).text
    assert (await room.tutor.ask(f"/solution {printed.id}")).text.endswith(GUIDE.solution)


async def test_a_problem_with_no_guide_says_so(room, amaya):
    await room.stock(problem())
    await amaya.ask("/problem")
    assert "no hints" in (await amaya.ask("/hint")).text
    assert "Answer: 12\n\nI have no working" in (await amaya.ask("/solution")).text


async def test_right_answers_bring_harder_problems(room, amaya):
    for difficulty in Difficulty:
        await stock_guided(room, 12, replace(JOIN, difficulty=difficulty))
    await amaya.ask("/topic join")
    headings = []
    for _ in range(12):
        headings.append((await amaya.ask("/problem")).text.splitlines()[0])
        await amaya.ask("12")
    assert headings[0].endswith("Easy")
    assert headings[-1].endswith("Hard")


async def test_mistakes_shows_what_went_wrong_and_offers_more_of_the_kind(room, amaya):
    await stock_guided(room, 3, MONEY)
    assert "no mistakes" in (await amaya.ask("/mistakes")).text
    missed = await amaya.ask("/problem")
    await amaya.ask("26")
    assert "no mistakes" in (await amaya.ask("/mistakes")).text, "the open one's answer is secret"
    await amaya.ask("12")
    await stock_guided(room, 1)
    await amaya.ask("/topic join")
    shown = await amaya.ask("/mistakes")
    assert "You answered: 26\nYou may have added.\nAnswer: 12" in shown.text
    fresh = await amaya.choose("Money")
    assert " · Money · " in fresh.text
    assert code_in(fresh) != code_in(missed)
    await amaya.ask("12")
    assert " · Money · " in (await amaya.choose("Another like it")).text
    assert " · Adding on · " in (await amaya.ask("/problem")).text


async def test_progress_counts_the_week_from_monday_in_sri_lanka(school, clock, amaya):
    await stock_guided(school, 3)
    await stock_guided(school, 2, MONEY)
    for day, hour, topic, replies in [
        (3, 23, "join", ["12"]),
        (4, 0, "join", ["12"]),
        (5, 17, "money", ["1", "2"]),
    ]:
        await jump(school, clock, day, hour)
        for text in (f"/topic {topic}", "/problem", *replies):
            await amaya.ask(text)
    week, mastery, advice = (await amaya.ask("/progress")).text.split("\n\n")
    assert week == "This week you solved 1 of 2, over 2 days."
    assert [line[6:] for line in mastery.splitlines()[1:3]] == ["Adding on · 2/2", "Money · 0/1"]
    assert advice == "Practise next: Money"
    assert " · Money · " in (await amaya.choose("Practise: Money")).text


async def test_the_hint_button_does_not_come_back_after_the_last_hint(empty_room):
    await stock_guided(empty_room, 1)
    await empty_room.start()
    amaya = empty_room.sandbox.person("Amaya")
    for text in ("/problem", "/hint", "no idea"):
        assert "Hint" in (await amaya.ask(text)).labels
    for text in ("/hint", "no idea", "26"):
        assert "Hint" not in (await amaya.ask(text)).labels
