"""/who: several learners on one account."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import menus
from bot.chat.layout import paragraphs
from bot.chat.presses import Action
from bot.chat.replies import Message
from bot.handlers.choices import first_level_menu
from bot.handlers.practice import shown
from bot.handlers.turn import StaleTap, Turn
from bot.lessons.names import MAX_LEARNERS, MAX_NAME, read_name
from bot.store.accounts import Expecting, Learner, Preferences, Prompt


async def who(turn: Turn, typed: str) -> None:
    if typed and not turn.is_tap:
        await switch_or_add(turn, typed)
    else:
        turn.send(menus.who_menu(turn.voice, await _learners(turn)))


async def switch(turn: Turn, learner_id: str) -> None:
    for learner in await _learners(turn):
        if str(learner.id) == learner_id:
            await _switch(turn, learner)
            return
    raise StaleTap


async def ask_new_learner(turn: Turn, _: str) -> None:
    if len(await _learners(turn)) >= MAX_LEARNERS:
        turn.toast = turn.voice.say("who.full", limit=MAX_LEARNERS)
    else:
        _ask(turn, Expecting.NEW_LEARNER, turn.voice.say("who.ask-new"))


async def ask_new_name(turn: Turn, _: str) -> None:
    text = turn.voice.say("who.ask-name", name=turn.voice.name_of(turn.learner))
    _ask(turn, Expecting.NEW_NAME, text)


async def switch_or_add(turn: Turn, typed: str) -> None:
    name, learners = read_name(typed), await _learners(turn)
    if not name:
        _ask(turn, Expecting.NEW_LEARNER, turn.voice.say("who.bad-name", limit=MAX_NAME))
    elif known := _called(turn, name, learners):
        await _switch(turn, known)
    elif len(learners) >= MAX_LEARNERS:
        text = turn.voice.say("who.full", limit=MAX_LEARNERS)
        turn.send(turn.voice.message(text, [turn.voice.button(Action.WHO)]))
    else:
        preferences = Preferences(turn.learner.preferences.lang)
        turn.learner = await turn.tx.accounts.add_learner(turn.learner.user_id, name, preferences)
        turn.send(first_level_menu(turn, turn.voice.say("who.added", name=name)))


async def rename(turn: Turn, typed: str) -> None:
    name = read_name(typed)
    if not name:
        _ask(turn, Expecting.NEW_NAME, turn.voice.say("who.bad-name", limit=MAX_NAME))
    elif _called(turn, name, await _learners(turn)) not in (None, turn.learner):
        _ask(turn, Expecting.NEW_NAME, turn.voice.say("who.name-taken", name=name))
    else:
        turn.learner = replace(turn.learner, name=name)
        await turn.tx.accounts.save(turn.learner)
        turn.send(menus.who_menu(turn.voice, await _learners(turn)))


async def handing_over(turn: Turn, text: str) -> Message:
    """The last problem on the screen must be the one that a typed answer is marked on."""
    voice = turn.voice
    if current := await turn.tx.servings.current(turn.learner.id):
        problem = await shown(turn.tx, voice, current)
        return replace(problem, text=paragraphs(text, problem.text))
    return voice.message(text, [voice.button(Action.PRACTISE), voice.button(Action.MENU)])


async def _learners(turn: Turn) -> list[Learner]:
    return await turn.tx.accounts.learners(turn.learner.user_id)


def _called(turn: Turn, name: str, learners: Sequence[Learner]) -> Learner | None:
    by_name = {turn.voice.name_of(learner).casefold(): learner for learner in learners}
    return by_name.get(name.casefold())


def _ask(turn: Turn, expecting: Expecting, text: str) -> None:
    turn.prompt = Prompt(expecting)
    turn.send(menus.name_prompt(turn.voice, text))


async def _switch(turn: Turn, learner: Learner) -> None:
    turn.learner = await turn.tx.accounts.switch(learner.user_id, learner.id)
    text = turn.voice.say("who.switched", name=turn.voice.name_of(learner))
    turn.send(await handing_over(turn, text))
