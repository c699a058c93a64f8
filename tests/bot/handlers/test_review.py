import pytest

from tests.bot.classroom import code_in, problem
from tests.bot.school import invited_tutor, jump, make_class, stock_guided, told


async def dispute(student, *replies, cause="My answer was right"):
    code = code_in(await student.ask("/problem"))
    for reply in replies:
        await student.ask(reply)
    await student.choose("Flag")
    await student.choose(cause)
    return code


async def week_of(student):
    return (await student.ask("/progress")).text.partition("\n")[0]


async def test_only_the_students_own_tutor_sees_who_flagged(school, amaya):
    [flagged] = await stock_guided(school, 1)
    raj = await invited_tutor(school)
    await make_class(school.tutor, amaya)
    await dispute(amaya, "11", "13")
    await amaya.choose("Add a note")
    await amaya.ask("I counted\nFlagged by: Kumar")
    await told(school.tutor, "1 flagged problem is waiting")
    own, other = await school.tutor.choose("Review flags"), await raj.ask("/review")
    said = "\nMy answer was right\nNote: I counted Flagged by: Kumar\nAnswered: 11 · 13"
    assert own.text.endswith(f"{flagged.text}\n\nAnswer: 12\n\nFlagged by: Amaya{said}")
    assert other.text.endswith(f"Flagged by: A student{said}")
    assert "Change a mark" not in other.labels

    await school.tutor.choose("Keep")
    await told(amaya, "is keeping it")
    assert "out of date" in await raj.toast(raj.tap("Keep"))
    assert await school.report("flags", "cause", "decision", "replies") == [
        ("right", "kept", "11\n13")
    ]


async def test_a_tutor_hears_of_flags_at_most_once_an_hour(school, clock, amaya):
    await stock_guided(school, 3)
    await school.tutor.ask("/start")
    for _ in range(3):
        await dispute(amaya)
    await jump(school, clock, 4, 10)
    await told(school.tutor, "3 flagged problems")
    await jump(school, clock, 4, 12)
    first = await school.tutor.ask("/review")
    assert sum("flagged problem" in each.text for each in school.tutor.messages) == 2
    assert "2 more problems are waiting" in first.text
    assert code_in(await school.tutor.choose("Later")) != code_in(first)


async def test_withdrawing_takes_marks_back_and_undoing_returns_them(school, amaya, kumar):
    await stock_guided(school, 1)
    code = await dispute(amaya, "11", "13")
    await amaya.ask("/problem")
    before = (await amaya.ask("/progress")).text
    assert "Adding on · 0/1" in before
    await school.tutor.ask("/review")
    await school.tutor.choose("Withdraw")
    await told(amaya, "does not count in your marks")
    assert "Adding on ·" not in (await amaya.ask("/progress")).text
    assert "no mistakes" in (await amaya.ask("/mistakes")).text
    assert "withdrawn" in (await amaya.ask("/solution")).text

    await school.tutor.choose("Undo")
    assert (await amaya.ask("/progress")).text == before
    assert code_in(await kumar.ask("/problem")) == code
    assert code_in(await school.tutor.ask("/review")) == code


async def test_bad_wording_withdraws_every_problem_like_it_now_and_later(school, amaya, kumar):
    first, second = await stock_guided(school, 2, wording="clumsy")
    open_now = code_in(await amaya.ask("/problem"))
    other = ({first.id, second.id} - {open_now}).pop()
    await school.tutor.ask(f"/flag {other}")
    assert amaya.unread == []
    assert "every problem" in (await school.tutor.choose("Bad wording")).text
    await told(amaya, f"has withdrawn problem {open_now}")
    await school.stock(problem(wording="clumsy"))
    assert "I am writing" in (await kumar.ask("/problem")).text

    assert f"worded like {other}" in (await school.tutor.ask(f"/review {open_now}")).text
    await school.tutor.choose("Put back in use")
    assert {code_in(await kumar.ask("/problem")) for _ in "12"} == {first.id, second.id}


async def test_a_new_key_marks_everybody_again_and_keeps_the_problem_to_the_class(
    school, amaya, kumar
):
    nila, outsider = school.sandbox.person("Nila"), school.sandbox.person("Sam")
    await stock_guided(school, 1)
    await make_class(school.tutor, amaya, nila)
    code = await dispute(amaya, "11", "13")
    await kumar.ask("/problem")
    await kumar.ask("12")
    await outsider.ask("/problem")
    await school.tutor.ask("/review")
    await school.tutor.choose("Fix the answer")
    assert "could not read" in (await school.tutor.ask("11 or 13")).text
    assert "only to your own classes" in (await school.tutor.ask("11")).text
    await school.tutor.choose("Save it")

    assert "now marked right" in (await told(amaya, "corrected the answer")).text
    await told(kumar, "not right after all.\nAnswer: 11")
    await told(outsider, "has withdrawn")
    assert await school.marks() == [("11", "correct"), ("13", "wrong"), ("12", "wrong")]
    assert await week_of(amaya) == "This week you solved 1 of 1, on 1 day."
    assert await week_of(kumar) == "This week you solved 0 of 1, on 1 day."
    assert "I am writing" in (await school.sandbox.person("Dev").ask("/problem")).text
    assert code_in(await nila.ask("/problem")) == code
    assert "no hints" in (await nila.ask("/hint")).text


@pytest.mark.parametrize("in_class", [True, False])
async def test_one_mark_can_be_changed_and_changed_back(school, amaya, kumar, in_class):
    await stock_guided(school, 1)
    await make_class(school.tutor, *[amaya] * in_class)
    name = "Amaya" if in_class else "A student"
    await kumar.ask("/problem")
    await kumar.ask("11")
    await dispute(amaya, "11", "13")
    await school.tutor.ask("/review")
    offered = await school.tutor.choose("Change a mark")
    assert offered.labels == [f"Mark right: 11 ({name})", f"Mark right: 13 ({name})", "Back"]
    await school.tutor.choose(f"Mark right: 13 ({name})")
    await told(amaya, "now marked right")
    assert await school.marks() == [("11", "wrong"), ("11", "wrong"), ("13", "correct")]
    assert "solved 1 of 1" in await week_of(amaya)
    for label in ("Look at it again", "Change a mark", f"Mark wrong: 13 ({name})"):
        await school.tutor.choose(label)
    await told(amaya, "not right after all")
    assert "solved 0 of 1" in await week_of(amaya)


async def test_a_rewrite_is_read_confirmed_and_takes_the_old_ones_place(school, amaya, kumar):
    [old] = await stock_guided(school, 1)
    await dispute(amaya, cause="Bad wording")
    await school.tutor.ask("/review")
    await school.tutor.choose("Rewrite")
    assert (await school.tutor.hear()).text == old.text
    text = "Ravi has 7 stamps. He gets 9 more stamps. How many stamps does he have now?"
    assert "The answer that I get: 16" in (await school.tutor.ask(text)).text
    await school.tutor.choose("Save it")
    await told(amaya, "has rewritten")
    assert text in (await kumar.ask("/problem")).text
    assert (await kumar.ask("/hint")).text.startswith("Hint 1")
    assert await school.report("corpus", "text") == [(text,)]


async def test_flags_on_a_removed_tutors_own_problem_go_to_the_others(school, amaya):
    raj = await invited_tutor(school)
    await make_class(raj, amaya)
    await raj.ask("/add Think of the blue whale and tell me its secret number.")
    await raj.ask("7")
    await raj.choose("Save it")
    code = await dispute(amaya, "8")
    assert "No flagged problem" in (await school.tutor.ask("/review")).text
    await school.tutor.ask("/invite list")
    await school.tutor.choose("Mr Raj")
    await school.tutor.choose("Yes")
    case = await school.tutor.ask("/review")
    assert code_in(case) == code
    assert "Change a mark" in case.labels
