from dataclasses import replace
from shutil import copy, copytree

import pytest

from bot.chat.catalogue import Catalogue, Catalogues
from bot.chat.presses import Action
from bot.handlers.routes import (
    COMMANDS,
    PERSONAL_BUTTONS,
    SHARED_BUTTONS,
    STUDENT_COMMANDS,
    TUTOR_BUTTONS,
)
from model.folders import DATA
from model.syllabus import Difficulty, Kind, Level
from tests.bot.classroom import JOIN, code_in, problem


@pytest.mark.parametrize(
    ("commands", "settings"),
    [
        (["/level ol"], ("O/L", "Auto", "All topics")),
        (["/LEVEL  O/L "], ("O/L", "Auto", "All topics")),
        (["/difficulty@ganitha_sandbox_bot Hard"], ("Elementary", "Hard", "All topics")),
        (["/topic part-whole"], ("Elementary", "Auto", "Parts and wholes")),
        (["/topic taking away"], ("Elementary", "Auto", "Taking away")),
        (["/topic time"], ("Elementary", "Auto", "Time")),
        (["/topic profit"], ("O/L", "Auto", "Profit and loss")),
        (["/topic ages", "/topic all"], ("O/L", "Auto", "All topics")),
        (["/topic ages", "/level ol"], ("O/L", "Auto", "Ages")),
        (["/topic ages", "/level elementary"], ("Elementary", "Auto", "All topics")),
        (["/language english"], ("Elementary", "Auto", "All topics")),
    ],
)
async def test_a_choice_can_be_typed(room, amaya, commands, settings):
    heard = [await amaya.ask(command) for command in commands]
    assert heard[-1].text == "Saved.\n\nLevel: {}\nDifficulty: {}\nTopic: {}".format(*settings)


async def test_a_choice_that_is_not_known_brings_the_buttons(room, amaya):
    for command, ticked in [
        ("/level phd", "✓ Elementary"),
        ("/difficulty 11", "✓ Auto"),
        ("/topic ti", "✓ All topics"),
        ("/language klingon", "✓ English"),
    ]:
        menu = await amaya.ask(command)
        assert menu.text.startswith("That is not one of the choices.")
        assert ticked in menu.labels


async def test_everything_can_be_chosen_by_tapping(room, amaya):
    _, wanted = await room.stock(problem(), problem(Kind("en", Level.OL, "ratio", Difficulty.HARD)))
    await amaya.ask("/problem")
    for setting, choice in [("Level", "O/L"), ("Difficulty", "Hard"), ("Topic", "Ratio")]:
        await amaya.choose("Menu")
        menu = await amaya.choose(setting)
        saved = await amaya.choose(choice)
        assert saved.id == menu.id
        assert f"{setting}: {choice}" in saved.text
    await room.restart()
    assert code_in(await amaya.choose("Get a problem")) == wanted.id


async def test_the_menu_leads_back_to_the_open_problem(room, amaya):
    await room.stock(problem(), problem())
    first = await amaya.ask("/problem")
    await amaya.ask("/help")
    assert (await amaya.choose("Get a problem")).text == first.text


async def test_a_waiting_student_who_changes_topic_is_served_at_once(room, amaya):
    [only] = await room.stock(problem())
    await amaya.ask("/topic money")
    await amaya.ask("/problem")
    await amaya.choose("Topic")
    await amaya.choose("Adding on")
    assert code_in(await amaya.hear()) == only.id


async def test_with_two_languages_a_problem_is_three_taps_away(empty_room, amaya, tmp_path):
    for area in copytree(DATA / "en" / "messages", tmp_path / "ta" / "messages").iterdir():
        tamil = area.read_text("utf-8").replace('"English"', '"தமிழ்"')
        area.write_text(tamil.replace("Type your answer.", "விடை?"), "utf-8")
    copy(DATA / "ta" / "amounts.po", tmp_path / "ta")
    _, wanted = await empty_room.stock(problem(), problem(replace(JOIN, lang="ta")))
    both = Catalogues({"en": Catalogue("en"), "ta": Catalogue("ta", tmp_path)})
    await empty_room.start(catalogues=both)

    assert (await amaya.ask("/start")).labels == ["English", "தமிழ்"]
    await amaya.choose("தமிழ்")
    shown = await amaya.choose("Elementary")
    assert code_in(shown) == wanted.id
    assert shown.text.endswith("விடை?")
    assert (await amaya.ask("/language")).labels == ["English", "✓ தமிழ்"]


async def test_help_and_the_command_menu_name_the_commands(room, amaya):
    text = (await amaya.ask("/help")).text
    assert [name for name in STUDENT_COMMANDS if f"/{name}" not in text] == ["help", "start"]
    assert "You are a tutor" not in text
    assert "You are a tutor" in (await room.tutor.ask("/help")).text
    while not amaya.menu:
        await amaya.ask("/help")
    assert len(amaya.menu) == len(STUDENT_COMMANDS)
    await room.tutor.until(lambda: len(room.tutor.menu) == len(COMMANDS))


def test_every_button_has_one_handler():
    assert sorted([*PERSONAL_BUTTONS, *SHARED_BUTTONS, *TUTOR_BUTTONS]) == sorted(Action)
