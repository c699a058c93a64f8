"""/help, the menu, and pointing the way when a message cannot be used."""

from bot.chat import menus
from bot.chat.presses import Action
from bot.handlers.turn import Turn


async def show_help(turn: Turn, _: str) -> None:
    text = turn.voice.say("help.student")
    if turn.school.is_tutor(turn.learner.user_id):
        text = f"{text}\n\n{turn.voice.say('help.tutor')}"
    turn.send(menus.main_menu(turn.voice, text))


async def show_menu(turn: Turn, _: str) -> None:
    turn.send(menus.main_menu(turn.voice, menus.settings_summary(turn.voice)))


async def unknown_command(turn: Turn, _: str) -> None:
    turn.send(menus.main_menu(turn.voice, turn.voice.say("unusable.command")))


def explain(turn: Turn, text: str) -> None:
    turn.send(turn.voice.message(text, [turn.voice.button(Action.MENU)]))
