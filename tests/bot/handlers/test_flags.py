import pytest

from bot.lessons.flagging import MAX_REASON
from tests.bot.classroom import code_in, problem


@pytest.mark.parametrize(
    ("command", "reply_to", "flagged", "reason"),
    [
        ("/flag", None, "new", ""),
        ("/flag too many stamps", None, "new", "too many stamps"),
        ("/flag answered it rightly", None, "new", "answered it rightly"),
        ("/flag 15000kg is silly", None, "new", "15000kg is silly"),
        ("/flag {old}", None, "old", ""),
        ("/flag #{OLD}: no answer", None, "old", "no answer"),
        ("/flag unclear", "problem", "old", "unclear"),
        ("/flag", "praise", "old", ""),
    ],
)
async def test_saying_which_problem(room, amaya, command, reply_to, flagged, reason):
    await room.stock(problem(), problem())
    earlier = {"problem": await amaya.ask("/problem"), "praise": await amaya.ask("12")}
    codes = {"old": code_in(earlier["problem"]), "new": code_in(await amaya.ask("/problem"))}
    text = command.format(old=codes["old"], OLD=codes["old"].upper())
    thanks = await amaya.ask(text, reply_to=earlier.get(reply_to))
    assert thanks.text.startswith(f"Thank you. I have flagged problem {codes[flagged]}")
    assert await room.report("flags", "user_id", "problem_id", "reason", "withdrawn") == [
        (amaya.id, codes[flagged], reason, 0)
    ]


async def test_a_flag_counts_once_and_keeps_every_reason(room, amaya, kumar):
    await room.stock(problem())
    await amaya.ask("/problem")
    await amaya.choose("Flag")
    assert (await amaya.ask("12")).text.startswith("Correct!")
    assert "already flagged" in (await amaya.choose("Flag")).text
    assert "added that" in (await amaya.ask("/flag too easy")).text
    assert "already flagged" in (await amaya.ask("/flag too easy")).text
    await amaya.ask("/flag and dull")
    await kumar.ask("/problem")
    assert f"first {MAX_REASON} characters" in (await kumar.ask("/flag " + "so bad " * 99)).text
    assert await room.report("flags", "user_id", "reason") == [
        (amaya.id, "too easy\nand dull"),
        (kumar.id, ("so bad " * 99)[:MAX_REASON]),
    ]


async def test_a_mistyped_code_withdraws_nothing(room):
    await room.stock(problem())
    assert "Which problem" in (await room.tutor.ask("/flag")).text
    shown = await room.tutor.ask("/problem")
    for typed in ("k3f9a2x", "k3f9a2xy wrong key", "abcdefgh", "#abc"):
        assert "cannot find" in (await room.tutor.ask(f"/flag {typed}", reply_to=shown)).text
    assert await room.report("flags", "problem_id") == []


async def test_a_tutors_flag_withdraws_the_problem_from_everyone(room, amaya, kumar):
    [faulty] = await room.stock(problem())
    await amaya.ask("/problem")
    await room.tutor.ask("/problem")
    assert "is withdrawn" in (await room.tutor.choose("Flag")).text
    assert f"A tutor has withdrawn problem {faulty.id}" in (await amaya.hear()).text
    assert "has withdrawn" in (await amaya.ask("11")).text
    assert await room.marks() == []
    assert room.tutor.unread == []

    await room.restart()
    await room.stock(faulty)
    assert (await kumar.ask("/problem")).text.startswith("I am writing")
    assert await room.report("flags", "by_tutor", "withdrawn") == [(1, 1)]


async def test_a_learner_who_is_away_is_not_marked_on_a_withdrawn_problem(room, amaya):
    [faulty] = await room.stock(problem())
    await amaya.ask("/problem")
    await amaya.ask("/who Nimal")
    await room.tutor.ask(f"/flag {faulty.id}")
    assert (await amaya.hear()).text.startswith("For First learner\nA tutor has withdrawn")
    assert (await amaya.ask("/who First learner")).text == "First learner is practising now."
    assert "has withdrawn" in (await amaya.ask("12")).text
    assert await room.marks() == []
