import pytest

from model.errors import GanithaError
from tests.bot.classroom import Orders, problem


async def test_a_student_who_finds_the_pool_empty_is_served_first_even_after_a_restart(
    empty_room, amaya
):
    workshop = Orders()
    await empty_room.start(workshop)
    await amaya.ask("/topic tax")
    assert (await amaya.ask("/problem")).text.startswith("I am writing a new problem")
    await empty_room.restart(workshop=workshop)
    workshop.working.set()
    assert "· Tax and duty · Easy" in (await amaya.hear()).text
    assert {kind.topic for kind in await workshop.batches.get()} == {"tax"}
    assert (await amaya.ask("12")).text.startswith("Correct!")


async def test_a_late_problem_does_not_go_to_whoever_has_the_phone_now(empty_room, amaya, kumar):
    workshop = Orders()
    await empty_room.start(workshop)
    await amaya.ask("/problem")
    await amaya.ask("/who Nimal")
    await kumar.ask("/problem")
    workshop.working.set()
    await kumar.hear()
    await empty_room.stop()
    assert amaya.unread == []


async def test_a_lost_batch_is_made_again(empty_room, amaya):
    faults = [OSError("the worker died")]

    def make(kinds):
        if faults:
            raise faults.pop()
        return [problem(kinds[0])]

    workshop = Orders(make)
    await empty_room.start(workshop)
    await amaya.ask("/problem")
    workshop.working.set()
    assert (await amaya.hear()).text.startswith("Problem ")
    assert faults == []


async def test_a_damaged_checkpoint_stops_the_bot_with_its_own_error(empty_room):
    class Damaged(Orders):
        async def open(self):
            raise GanithaError("the checkpoint is damaged")

    await empty_room.start(Damaged())
    with pytest.raises(GanithaError, match="the checkpoint is damaged"):
        await empty_room.ended()
