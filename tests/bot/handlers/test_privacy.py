import pytest

from tests.bot.classroom import code_in
from tests.bot.school import make_class, stock_guided, told

USER_ID = 7_391_846_205_117


def stored_bytes(room):
    database = room.settings.database
    return b"".join(file.read_bytes() for file in database.parent.glob(f"{database.name}*"))


def traces_of(user_id):
    return [str(user_id).encode(), user_id.to_bytes(6)]


@pytest.fixture
def zorina(school):
    return school.sandbox.person("Zorina", user_id=USER_ID)


async def test_forgetting_leaves_no_byte_in_the_files(school, zorina):
    await stock_guided(school, 2)
    await make_class(school.tutor, zorina)
    await school.tutor.ask("/homework join easy 2 friday")
    await told(zorina, "New homework")
    await zorina.choose("Do my homework")
    await zorina.ask("98761 quinces")
    await zorina.ask("/flag it has xylophones")
    traces = [b"Zorina", b"98761 quinces", b"xylophones", USER_ID.to_bytes(6)]
    assert all(trace in stored_bytes(school) for trace in traces)

    assert "cannot be undone" in (await zorina.ask("/forget sure")).text
    assert len(await school.marks()) == 1
    question = zorina.messages[-1]
    await zorina.choose("Yes, forget me")
    assert "out of date" in await zorina.toast(zorina.tap("Yes, forget me", on=question))
    await school.stop()
    assert [each for each in traces + traces_of(USER_ID) if each in stored_bytes(school)] == []

    await school.start()
    assert code_in(await zorina.ask("/problem"))
    assert "not practised" in (await zorina.ask("/progress")).text


async def test_one_learner_can_be_forgotten_without_the_others(school, amaya):
    [still_open] = await stock_guided(school, 1)
    for text in ("/problem", "11", "/who Zorina", "/problem", "13", "/flag xylophones", "/forget"):
        await amaya.ask(text)
    handed_over = await amaya.choose("Forget Zorina")
    assert "First learner is practising" in handed_over.text
    assert still_open.text in handed_over.text
    await amaya.ask("12")
    await school.stop()
    assert await school.marks() == [("11", "wrong"), ("12", "correct")]
    assert [each for each in (b"Zorina", b"xylophones") if each in stored_bytes(school)] == []


async def test_a_forgotten_tutors_classes_go_and_their_students_keep_their_marks(
    school, zorina, amaya
):
    await stock_guided(school, 3)
    await zorina.ask("/start " + (await school.tutor.ask("/invite")).text.partition("=")[2])
    await make_class(zorina, amaya, name="Quinces")
    await zorina.ask("/homework join easy 2 friday")
    await told(amaya, "New homework")
    await amaya.choose("Do my homework")
    await zorina.ask("/invite")
    assert "classes are closed" in (await zorina.ask("/forget")).text
    await zorina.choose("Yes, forget me")
    assert (await amaya.ask("12")).text.startswith("Correct!")
    assert "not in a class" in (await amaya.ask("/class")).text
    await school.stop()
    traces = [b"Zorina", b"Quinces", *traces_of(USER_ID)]
    assert [each for each in traces if each in stored_bytes(school)] == []


async def test_privacy_leads_to_forgetting_which_can_be_called_off(school, amaya):
    await amaya.ask("/level ol")
    assert "Who sees it" in (await amaya.ask("/privacy")).text
    await amaya.choose("Remove my data")
    await amaya.choose("Cancel")
    assert "✓ O/L" in (await amaya.ask("/level")).labels
