"""/help, the menu, and pointing the way when a message cannot be used."""

from bot.chat import menus
from bot.chat.layout import paragraphs
from bot.chat.presses import Action
from bot.chat.replies import Button
from bot.handlers.turn import Turn


async def show_help(turn: Turn, _: str) -> None:
    for_tutors = turn.voice.say("help.tutor") if await turn.is_tutor() else None
    await _with_menu(turn, paragraphs(turn.voice.say("help.student"), for_tutors))


async def show_menu(turn: Turn, _: str) -> None:
    await _with_menu(turn, menus.settings_summary(turn.voice))


async def show_tools(turn: Turn, _: str) -> None:
    turn.send(menus.tools_menu(turn.voice, turn.voice.say("help.tutor")))


async def unknown_command(turn: Turn, _: str) -> None:
    await _with_menu(turn, turn.voice.say("unusable.command"))


async def groups_only(turn: Turn, _: str) -> None:
    link = Button(turn.voice.say("button.add-to-group"), url=f"{turn.bot_link}?startgroup=quiz")
    turn.send(turn.voice.message(turn.voice.say("unusable.quiz"), [link]))


async def cancel(turn: Turn, _: str) -> None:
    voice = turn.voice
    turn.send_in_place(voice.message(voice.say("menu.cancelled"), [voice.button(Action.MENU)]))


def explain(turn: Turn, text: str) -> None:
    turn.send(turn.voice.message(text, [turn.voice.button(Action.MENU)]))


def how_to_become_a_tutor(turn: Turn) -> str:
    return turn.voice.say("role.how", user_id=turn.user_id)


async def _with_menu(turn: Turn, text: str) -> None:
    in_class = bool(await turn.tx.classes.memberships(turn.learner.id))
    turn.send(menus.main_menu(turn.voice, text, is_tutor=await turn.is_tutor(), in_class=in_class))
