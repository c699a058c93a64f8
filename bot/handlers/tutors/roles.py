"""/invite: making tutors, and removing them."""

from bot.chat import menus
from bot.chat.layout import clipped, rows_of
from bot.chat.options import Option, find_option
from bot.chat.presses import SURE, Action
from bot.chat.replies import CommandMenu
from bot.handlers.guidance import explain
from bot.handlers.turn import StaleTap, Turn, fields_of, number_in
from bot.lessons.classes import new_token
from bot.lessons.names import MAX_NAME
from bot.store.tutors import Tutor

INVITE_LINK = "tutor-"
INVITATION_HOURS = 48
MAX_INVITATIONS = 10
"""Unused ones, for one tutor."""
MAX_LISTED = 80


async def invite(turn: Turn, typed: str) -> None:
    voice, token = turn.voice, new_token()
    if find_option(typed, [Option("list", voice.say("button.tutors"))]):
        await list_tutors(turn, "")
        return
    await turn.tx.tutors.invite(token, turn.user_id, INVITATION_HOURS * 60 * 60, MAX_INVITATIONS)
    text = voice.say("role.invitation", hours=INVITATION_HOURS, link=turn.link(INVITE_LINK + token))
    turn.send(voice.message(text, [voice.button(Action.REVOKE), voice.button(Action.TUTORS)]))


async def accept(turn: Turn, token: str) -> None:
    """For anybody who opens the link. A tutor who tries their own does not use it up."""
    tx, voice = turn.tx, turn.voice
    if await turn.is_tutor():
        turn.send(menus.tools_menu(voice, voice.say("role.already")))
        return
    inviter = await tx.tutors.use_invitation(token)
    if inviter is None or not await turn.school.is_tutor(tx, inviter):
        explain(turn, voice.say("role.bad-link"))
        return
    name = clipped(turn.origin.name, MAX_NAME) or str(turn.user_id)
    await tx.tutors.add(Tutor(turn.user_id, name, inviter))
    turn.send(menus.tools_menu(voice, voice.say("help.tutor")))
    if theirs := await turn.school.voice_of(tx, inviter):
        text = theirs.say("role.accepted", name=name)
        turn.send(theirs.message(text, [theirs.button(Action.TUTORS)]))


async def revoke(turn: Turn, _: str) -> None:
    await turn.tx.tutors.revoke_invitations(turn.user_id)
    turn.send_in_place(turn.voice.message(turn.voice.say("role.revoked")))


async def list_tutors(turn: Turn, _: str) -> None:
    voice, tutors = turn.voice, (await _removable(turn))[:MAX_LISTED]
    names = [voice.choice(each.name, Action.DISMISS, each.user_id) for each in tutors]
    text = voice.say("role.tap-to-remove") if tutors else voice.say("role.none-invited")
    turn.send(voice.message(text, *rows_of(names), [voice.button(Action.INVITE)]))


async def dismiss(turn: Turn, argument: str) -> None:
    voice, (user_id, sure) = turn.voice, fields_of(argument, 2)
    tutor = next((t for t in await _removable(turn) if t.user_id == number_in(user_id)), None)
    if not tutor:
        raise StaleTap
    if sure != SURE:
        yes = voice.choice(voice.say("button.yes"), Action.DISMISS, tutor.user_id, SURE)
        text = voice.say("role.ask-remove", name=tutor.name)
        turn.send_in_place(voice.message(text, [yes, voice.button(Action.CANCEL)]))
        return
    await turn.tx.tutors.remove(tutor.user_id)
    turn.send_in_place(voice.message(voice.say("role.removed", name=tutor.name)))
    if theirs := await turn.school.voice_of(turn.tx, tutor.user_id):
        turn.send(theirs.message(theirs.say("role.lost")), CommandMenu(tutor.user_id, ()))


async def _removable(turn: Turn) -> list[Tutor]:
    """A tutor whom the host names may remove any invited one. Others, only those they invited."""
    hosts = turn.school.tutors
    return [
        tutor
        for tutor in await turn.tx.tutors.all()
        if tutor.user_id not in hosts
        and (turn.user_id in hosts or tutor.invited_by == turn.user_id)
    ]
