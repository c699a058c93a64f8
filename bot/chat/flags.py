"""What is said to somebody who flags a problem, in private or in a group."""

from bot.chat.catalogue import Catalogue
from bot.chat.layout import lines
from bot.chat.options import Option, option
from bot.chat.presses import Action, Press
from bot.chat.replies import Button
from bot.lessons.codes import starts_like_code
from bot.lessons.flagging import MAX_REASON, Flagged
from bot.store.flags import Cause

ANYBODY = 0
"""In place of a learner, on a button that is the same for all."""


def cause_options(words: Catalogue) -> list[Option]:
    return [option(words, cause, f"cause.{cause}") for cause in Cause]


def flag_button(words: Catalogue, code: str) -> Button:
    return Button(words.say("button.flag"), Press(Action.FLAG, ANYBODY, code).data)


def cause_buttons(words: Catalogue, code: str) -> list[tuple[Button, ...]]:
    buttons = [
        Button(option.name, Press(Action.CAUSE, ANYBODY, f"{code}.{option.value}").data)
        for option in cause_options(words)
    ]
    return [tuple(buttons[at : at + 2]) for at in range(0, len(buttons), 2)]


def thanks(words: Catalogue, flagged: Flagged) -> str:
    return lines(
        words.say(f"flagged.{flagged.effect}", code=flagged.flag.problem_id),
        words.say("flag.reason-cut", limit=MAX_REASON) if flagged.reason_cut else None,
    )


def not_found(words: Catalogue, argument: str) -> str:
    return words.say("flag.unknown-code") if starts_like_code(argument) else words.say("flag.which")
