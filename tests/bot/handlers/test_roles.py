from itertools import product

import pytest

from bot.chat.presses import Action
from bot.handlers.routes import TUTOR_BUTTONS, TUTOR_COMMANDS
from tests.bot.classroom import code_in
from tests.bot.school import follow, invited_tutor, jump, link_in, make_class, stock_guided, told


async def test_a_student_is_told_how_to_become_a_tutor(school, amaya):
    for name, argument in product(TUTOR_COMMANDS, ("", " Grade 5")):
        heard = await amaya.ask(f"/{name}{argument}")
        assert "/invite" in heard.text
        assert str(amaya.id) in heard.text
    for action in TUTOR_BUTTONS:
        assert "for tutors" in await amaya.toast(amaya.send_callback(f"{action}:1:1", on=heard))
    amaya.send_document("mine.txt", b"Ravi has 7 stamps and gets 2 more. How many?", "/add")
    assert "That is for tutors" in (await amaya.hear()).text


async def test_an_invitation_works_once(school, amaya, kumar):
    link = link_in(await school.tutor.ask("/invite"))
    assert "already" in (await follow(school.tutor, link)).text
    assert "You are a tutor" in (await follow(amaya, link)).text
    await amaya.until(lambda: len(amaya.menu) > len(kumar.menu))
    assert "has been used" in (await follow(kumar, link)).text
    assert "No flagged problem" in (await amaya.ask("/review")).text
    assert "for tutors" in (await kumar.ask("/review")).text


@pytest.mark.parametrize("ending", ["time", "cancelling"])
async def test_an_invitation_ends(school, clock, amaya, ending):
    link = link_in(await school.tutor.ask("/invite"))
    await (
        jump(school, clock, 6, 10) if ending == "time" else school.tutor.choose("Cancel my links")
    )
    assert "too old" in (await follow(amaya, link)).text


async def test_a_removed_tutor_loses_their_buttons_prompts_and_links(school, amaya, kumar):
    raj = await invited_tutor(school)
    invitation, class_link = link_in(await raj.ask("/invite")), await make_class(raj)
    assert "no invited tutor" in (await raj.ask("/invite list")).text
    await raj.ask("/add")
    for label in ("Tutors", "Mr Raj", "Yes"):
        await school.tutor.choose(label)
    await told(raj, "no longer a tutor")
    assert "for tutors" in (await raj.ask("Ravi has 7 stamps and gets 2 more. How many?")).text
    assert "for tutors" in await raj.toast(raj.tap("Report"))
    assert "too old" in (await follow(amaya, invitation)).text
    assert "no longer works" in (await follow(kumar, class_link)).text


async def test_no_forged_tap_reaches_another_tutors_class(empty_room, clock, kumar, caplog):
    school = empty_room
    await school.start(clock=clock)
    zorina = school.sandbox.person("Zorina")
    await stock_guided(school, 2)
    await follow(kumar, await make_class(school.tutor, zorina, name="Quinces"))
    await kumar.ask("Kumar")
    await school.tutor.ask("/homework join easy 2 friday")
    await told(zorina, "New homework")
    code = code_in(await zorina.choose("Do my homework"))
    await zorina.ask("11")
    raj = await invited_tutor(school)
    await make_class(raj, name="Other")
    menu = await raj.ask("/help")
    others = {Action.WITHDRAW, Action.WITHDRAW_WORDING, Action.FIX_KEY}
    for action in sorted(set(TUTOR_BUTTONS) - others):
        for argument in ("1.sure", "1.correct", "1.join.easy.5.20270108", "1", code):
            await raj.toast(raj.send_callback(f"{action}:1:{argument}", on=menu))
    await school.stop()
    assert not any(
        name in each.text for each in raj.messages for name in ("Zorina", "Kumar", "Quinces")
    )
    assert await school.marks() == [("11", "wrong")]
    assert zorina.unread == kumar.unread == []
    assert "failed" not in caplog.text
