from fractions import Fraction

from bot.lessons.names import MAX_LEARNERS
from model.problem import Part
from tests.bot.classroom import code_in, problem


async def test_a_family_shares_a_phone(room, amaya):
    [shared] = await room.stock(problem())
    await amaya.ask("/who")
    await amaya.choose("Change name")
    assert "✓ Amaya" in (await amaya.ask("Amaya")).labels
    await amaya.ask("/problem")
    await amaya.ask("11")

    await amaya.choose("Add a learner")
    assert (await amaya.ask("නිමල්")).text.startswith("Welcome, නිමල්!")
    assert (await amaya.choose("Elementary")).text.startswith(f"For නිමල්\nProblem {shared.id}")
    assert (await amaya.ask("13")).text.startswith("Not quite")

    await room.restart()
    await amaya.ask("/who")
    assert code_in(await amaya.choose("Amaya")) == shared.id
    await amaya.ask("12")
    assert await room.report("answers", "learner", "attempt", "verdict") == [
        ("Amaya", 1, "wrong"),
        ("නිමල්", 1, "wrong"),
        ("Amaya", 2, "correct"),
    ]


async def test_settings_and_buttons_belong_to_the_learner(room, amaya):
    await amaya.ask("/difficulty hard")
    old_menu = await amaya.ask("/level")
    await amaya.ask("/who Nimal")
    assert "another learner" in await amaya.toast(amaya.tap("O/L", on=old_menu))
    assert "✓ Elementary" in (await amaya.ask("/level")).labels
    assert "✓ Auto" in (await amaya.ask("/difficulty")).labels
    assert (await amaya.ask("/who first LEARNER")).text == "First learner is practising now."
    assert "✓ Hard" in (await amaya.ask("/difficulty")).labels


async def test_an_answer_is_never_taken_for_a_name(room, amaya):
    await room.stock(problem(answer=(Part(Fraction(5)),)))
    await amaya.ask("/problem")
    await amaya.ask("/who")
    await amaya.choose("Add a learner")
    assert "starts with a letter" in (await amaya.ask("5")).text
    assert (await amaya.choose("Cancel")).labels[0] == "✓ First learner"
    assert (await amaya.ask("5")).text.startswith("Correct!")


async def test_two_learners_cannot_have_one_name(room, amaya):
    await amaya.ask("/who Nimal")
    await amaya.ask("/who Sara")
    await amaya.ask("/who")
    await amaya.choose("Change name")
    assert "already a learner called nimal" in (await amaya.ask("nimal")).text
    assert (await amaya.ask("Zara")).labels[:3] == ["First learner", "Nimal", "✓ Zara"]


async def test_an_account_has_room_for_only_so_many(room, amaya):
    heard = [await amaya.ask(f"/who Child {number}") for number in range(MAX_LEARNERS)]
    assert heard[-2].text.startswith("Welcome")
    assert f"at most {MAX_LEARNERS}" in heard[-1].text
    await amaya.ask("/who")
    assert f"at most {MAX_LEARNERS}" in await amaya.toast(amaya.tap("Add a learner"))
