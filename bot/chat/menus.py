"""The messages that offer choices."""

from collections.abc import Sequence

from bot.chat.layout import rows_of
from bot.chat.options import Option
from bot.chat.presses import Action
from bot.chat.replies import Message
from bot.chat.voice import Voice
from bot.store.accounts import Learner


def options_menu(
    voice: Voice,
    text: str,
    action: Action,
    options: Sequence[Option],
    current: str | None = None,
    about: Sequence[object] = (),
) -> Message:
    buttons = [
        voice.choice(option.name, action, *about, option.value, ticked=option.value == current)
        for option in options
    ]
    return voice.message(text, *rows_of(buttons))


def settings_summary(voice: Voice) -> str:
    chosen = voice.learner.preferences
    summary = voice.say(
        "menu.settings",
        level=voice.say(f"level.{chosen.level}"),
        difficulty=voice.difficulty_name(chosen.difficulty),
        topic=voice.topic_name(chosen.topic),
    )
    if voice.learner.shares_account:
        return voice.say("menu.for", name=voice.name_of(voice.learner), settings=summary)
    return summary


def main_menu(voice: Voice, text: str, *, is_tutor: bool, in_class: bool) -> Message:
    button = voice.button
    return voice.message(
        text,
        [button(Action.PRACTISE)],
        [button(Action.LEVEL), button(Action.DIFFICULTY), button(Action.TOPIC)],
        [button(Action.PROGRESS), button(Action.MISTAKES)],
        [button(Action.MY_HOMEWORK), button(Action.MY_CLASSES)] if in_class else [],
        [button(Action.LANGUAGE), button(Action.WHO)],
        [button(Action.HELP), button(Action.PRIVACY)],
        [button(Action.TOOLS)] if is_tutor else [],
    )


def tools_menu(voice: Voice, text: str) -> Message:
    button = voice.button
    return voice.message(
        text,
        [button(Action.CLASSES), button(Action.SET_HOMEWORK)],
        [button(Action.REPORT), button(Action.REVIEW)],
        [button(Action.ADD_PROBLEM), button(Action.WORKSHEET)],
        [button(Action.INVITE), button(Action.TUTORS)],
    )


def who_menu(voice: Voice, learners: Sequence[Learner]) -> Message:
    names = [
        voice.choice(voice.name_of(one), Action.SWITCH, one.id, ticked=one.id == voice.learner.id)
        for one in learners
    ]
    changes = [voice.button(Action.ADD_LEARNER), voice.button(Action.RENAME)]
    return voice.message(voice.say("who.ask"), *rows_of(names), changes)


def name_prompt(voice: Voice, text: str) -> Message:
    return voice.message(text, [voice.choice(voice.say("button.cancel"), Action.WHO)])


def prompt(voice: Voice, text: str) -> Message:
    """A request to type something."""
    return voice.message(text, [voice.button(Action.CANCEL)])
