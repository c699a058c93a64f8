"""/privacy and /forget."""

from bot.chat.layout import paragraphs
from bot.chat.presses import SURE, Action
from bot.chat.replies import CommandMenu
from bot.handlers.learners import handing_over
from bot.handlers.turn import StaleTap, Turn
from bot.lessons.classes import disband
from bot.store.accounts import Learner

EVERYONE = "everyone"


async def privacy(turn: Turn, _: str) -> None:
    voice = turn.voice
    buttons = [voice.button(Action.FORGET), voice.button(Action.MENU)]
    turn.send(voice.message(voice.say("privacy.text"), buttons))


async def forget(turn: Turn, argument: str) -> None:
    """Only a tap can confirm, so that nothing typed in haste loses a learner's marks."""
    if not (turn.is_tap and argument):
        await _ask(turn)
        return
    if argument not in (SURE, EVERYONE):
        raise StaleTap
    tx = turn.tx
    others = [each for each in await tx.accounts.learners(turn.user_id) if each != turn.learner]
    if others and argument == SURE:
        await _forget_learner(turn, others[0])
    else:
        await _forget_account(turn)
    # A vote belongs to the account, so it cannot be told whose it was.
    await tx.quizzes.forget(turn.user_id)
    await tx.scrubs.request()


async def _forget_learner(turn: Turn, next_one: Learner) -> None:
    tx, voice = turn.tx, turn.voice
    await tx.accounts.switch(turn.user_id, next_one.id)
    await tx.erasure.learner(turn.learner.id)
    turn.learner = await tx.accounts.learner(next_one.id)
    text = voice.say("forget.done-one", name=turn.voice.name_of(turn.learner))
    turn.send_in_place(await handing_over(turn, text))


async def _forget_account(turn: Turn) -> None:
    if await turn.is_tutor():
        turn.send(CommandMenu(turn.user_id, ()))
    for group in await turn.tx.classes.taught_by(turn.user_id):
        await disband(turn.tx, group)
    await turn.tx.erasure.account(turn.user_id)
    turn.send_in_place(turn.voice.message(turn.voice.say("forget.done")))


async def _ask(turn: Turn) -> None:
    voice, name = turn.voice, turn.voice.name_of(turn.learner)
    everyone = voice.choice(voice.say("button.forget-everyone"), Action.FORGET, EVERYONE)
    if turn.learner.shares_account:
        question = voice.say("forget.ask-shared", name=name)
        one = voice.choice(voice.say("button.forget-one", name=name), Action.FORGET, SURE)
        rows = [[one], [everyone]]
    else:
        question = voice.say("forget.ask")
        rows = [[voice.choice(voice.say("button.forget-me"), Action.FORGET, SURE)]]
    warning = voice.say("forget.tutor") if await turn.is_tutor() else None
    turn.send(voice.message(paragraphs(question, warning), *rows, [voice.button(Action.CANCEL)]))
