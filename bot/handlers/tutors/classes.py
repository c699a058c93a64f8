"""/class, for a tutor."""

from dataclasses import replace

from bot.chat import classes, menus
from bot.chat.layout import paragraphs
from bot.chat.options import exact_option, level_options
from bot.chat.presses import SURE, Action
from bot.handlers import membership
from bot.handlers.guidance import explain
from bot.handlers.turn import StaleTap, Turn, fields_of, number_in
from bot.lessons.classes import MAX_CLASSES, disband, new_token
from bot.lessons.names import MAX_CLASS_NAME, bare, read_class_name
from bot.store.accounts import Expecting, Prompt
from bot.store.classes import Class, Member
from model.syllabus import Level


async def class_typed(turn: Turn, typed: str) -> None:
    """A name opens that class, or makes it. A level may follow the name."""
    own = await turn.tx.classes.taught_by(turn.user_id)
    if not typed or turn.is_tap:
        if own:
            turn.send(classes.classes_message(turn.voice, own))
        else:
            await ask_name(turn, "")
        return
    start, _, last = typed.rpartition(" ")
    level = exact_option(last, level_options(turn.voice.words)) if start else None
    name = start if level else typed
    if known := next((each for each in own if bare(each.name) in (bare(name), bare(typed))), None):
        await _show(turn, known)
    else:
        await _make(turn, name, Level(level) if level else None)


async def show(turn: Turn, class_id: str) -> None:
    await _show(turn, await own_class(turn, class_id))


async def ask_name(turn: Turn, class_id: str) -> None:
    if class_id:
        await own_class(turn, class_id)
    turn.prompt = Prompt(Expecting.CLASS_NAME, class_id)
    turn.send(menus.prompt(turn.voice, turn.voice.say("class.ask-name")))


async def name_typed(turn: Turn, typed: str) -> None:
    if not turn.about:
        await _make(turn, typed, None)
    elif name := await _good_name(turn, typed):
        group = await own_class(turn, turn.about)
        await _show(turn, await turn.tx.classes.save(replace(group, name=name)))


async def set_level(turn: Turn, argument: str) -> None:
    class_id, level = fields_of(argument, 2)
    group = await own_class(turn, class_id)
    if level in tuple(Level):
        await _show(turn, await turn.tx.classes.save(replace(group, level=Level(level))))
    else:
        _ask_level(turn, group)


async def renew_link(turn: Turn, class_id: str) -> None:
    group = replace(await own_class(turn, class_id), token=new_token())
    turn.toast = turn.voice.say("tap.link-renewed")
    await _show(turn, await turn.tx.classes.save(group))


async def close(turn: Turn, argument: str) -> None:
    voice, (class_id, sure) = turn.voice, fields_of(argument, 2)
    group = await own_class(turn, class_id)
    if sure != SURE:
        yes = voice.choice(voice.say("button.yes"), Action.CLOSE_CLASS, group.id, SURE)
        text = voice.say("class.ask-close", name=group.name)
        turn.send_in_place(voice.message(text, [yes, voice.back(Action.CLASS, group.id)]))
        return
    text = voice.say("class.closed", name=group.name)
    turn.send_in_place(voice.message(text, [voice.button(Action.CLASSES)]))
    for member in await turn.tx.classes.members(group.id):
        theirs = await turn.school.voice_for(turn.tx, member.learner_id)
        turn.send(theirs.addressed(theirs.say("class.closed", name=group.name)))
    await disband(turn.tx, group)


async def requests(turn: Turn, class_id: str) -> None:
    await _show_requests(turn, await own_class(turn, class_id))


async def approve(turn: Turn, member_id: str) -> None:
    group, member = await _own_member(turn, member_id, approved=False)
    await _approve(turn, group, [member])


async def approve_all(turn: Turn, argument: str) -> None:
    class_id, last = fields_of(argument, 2)
    group = await own_class(turn, class_id)
    members = await turn.tx.classes.members(group.id)
    await _approve(turn, group, [m for m in members if not m.approved and m.id <= number_in(last)])


async def refuse(turn: Turn, member_id: str) -> None:
    group, member = await _own_member(turn, member_id, approved=False)
    await turn.tx.classes.remove_member(member)
    await _show_requests(turn, group)
    theirs = await turn.school.voice_for(turn.tx, member.learner_id)
    turn.send(theirs.addressed(theirs.say("join.refused", name=group.name)))


async def students(turn: Turn, argument: str) -> None:
    class_id, start = fields_of(argument, 2)
    group = await own_class(turn, class_id)
    found = await turn.tx.classes.students(group.id)
    turn.send_in_place(classes.students_message(turn.voice, group, found, number_in(start)))


async def expel(turn: Turn, argument: str) -> None:
    voice, (member_id, sure) = turn.voice, fields_of(argument, 2)
    group, member = await _own_member(turn, member_id, approved=True)
    if sure != SURE:
        yes = voice.choice(voice.say("button.yes"), Action.EXPEL, member.id, SURE)
        text = voice.say("class.ask-remove", student=member.name, name=group.name)
        turn.send_in_place(voice.message(text, [yes, voice.back(Action.STUDENTS, group.id)]))
        return
    await turn.tx.classes.remove_member(member)
    await students(turn, str(group.id))
    theirs = await turn.school.voice_for(turn.tx, member.learner_id)
    turn.send(theirs.addressed(theirs.say("join.left", name=group.name)))


async def own_class(turn: Turn, class_id: str) -> Class:
    for group in await turn.tx.classes.taught_by(turn.user_id):
        if group.id == number_in(class_id):
            return group
    raise StaleTap


async def _own_member(turn: Turn, member_id: str, *, approved: bool) -> tuple[Class, Member]:
    for member in await turn.tx.classes.taught(turn.user_id):
        if member.id == number_in(member_id) and member.approved == approved:
            return await turn.tx.classes.get(member.class_id), member
    raise StaleTap


async def _make(turn: Turn, typed: str, level: Level | None) -> None:
    if len(await turn.tx.classes.taught_by(turn.user_id)) >= MAX_CLASSES:
        explain(turn, turn.voice.say("class.too-many", limit=MAX_CLASSES))
    elif name := await _good_name(turn, typed):
        at = level or turn.learner.preferences.level
        group = await turn.tx.classes.add(turn.user_id, name, at, new_token())
        if level:
            await _show(turn, group)
        else:
            _ask_level(turn, group)


async def _good_name(turn: Turn, typed: str) -> str | None:
    """If it will not do, another is asked for."""
    voice, name = turn.voice, read_class_name(typed)
    others = (c for c in await turn.tx.classes.taught_by(turn.user_id) if str(c.id) != turn.about)
    if not name:
        text = voice.say("class.bad-name", limit=MAX_CLASS_NAME)
    elif any(bare(each.name) == bare(name) for each in others):
        text = voice.say("class.name-taken", name=name)
    else:
        return name
    turn.prompt = Prompt(Expecting.CLASS_NAME, turn.about)
    turn.send(menus.prompt(voice, text))
    return None


def _ask_level(turn: Turn, group: Class) -> None:
    voice, options = turn.voice, level_options(turn.voice.words)
    text = paragraphs(
        voice.say("class.link", link=_link(turn, group)),
        voice.say("class.ask-level", name=group.name),
    )
    turn.send_in_place(
        menus.options_menu(voice, text, Action.CLASS_LEVEL, options, about=[group.id])
    )


async def _show(turn: Turn, group: Class) -> None:
    members = await turn.tx.classes.members(group.id)
    turn.send_in_place(classes.class_message(turn.voice, group, members, _link(turn, group)))


def _link(turn: Turn, group: Class) -> str:
    return turn.link(membership.JOIN_LINK + group.token)


async def _show_requests(turn: Turn, group: Class) -> None:
    waiting = [each for each in await turn.tx.classes.members(group.id) if not each.approved]
    if waiting:
        turn.send_in_place(classes.requests_message(turn.voice, group, waiting))
    else:
        await _show(turn, group)


async def _approve(turn: Turn, group: Class, members: list[Member]) -> None:
    for member in members:
        await turn.tx.classes.approve(member)
    await _show_requests(turn, group)
    turn.send(*[await membership.welcome(turn.school, turn.tx, group, each) for each in members])
