"""A student's side of a class: joining it, leaving it, and doing its homework."""

from dataclasses import replace

from bot.chat import classes
from bot.chat.layout import lines, paragraphs, rows_of
from bot.chat.options import language_options
from bot.chat.presses import SURE, Action
from bot.chat.replies import Message
from bot.handlers import choices
from bot.handlers.guidance import explain, how_to_become_a_tutor
from bot.handlers.practice import practise
from bot.handlers.turn import School, StaleTap, Turn, fields_of, number_in
from bot.lessons.classes import MAX_MEMBERS, MAX_MEMBERSHIPS, Duty, duties_of
from bot.lessons.names import MAX_REGISTER_NAME, bare, read_name
from bot.store.accounts import Expecting, Prompt
from bot.store.classes import Class, Member
from bot.store.transaction import Transaction

JOIN_LINK = "join-"


async def join(turn: Turn, argument: str) -> None:
    """The link may be the first that a student sees of the bot, so it offers the languages."""
    token, lang = fields_of(argument, 2)
    if turn.is_tap:
        await choices.save(
            turn, replace(turn.learner.preferences, lang=turn.school.catalogues[lang].lang)
        )
    if group := await _open_to(turn, token):
        turn.send_in_place(_ask_name(turn, group, turn.voice.say("join.terms", name=group.name)))


async def name_typed(turn: Turn, typed: str) -> None:
    tx, voice = turn.tx, turn.voice
    group, name = await _open_to(turn, turn.about), read_name(typed, MAX_REGISTER_NAME)
    if not group:
        return
    members = await tx.classes.members(group.id)
    if not name:
        turn.send(_ask_name(turn, group, voice.say("who.bad-name", limit=MAX_REGISTER_NAME)))
    elif any(bare(each.name) == bare(name) for each in members):
        turn.send(_ask_name(turn, group, voice.say("join.name-taken")))
    else:
        await tx.classes.join(group.id, turn.learner.id, name)
        await choices.save(turn, choices.at_level(turn.learner.preferences, group.level))
        text = voice.say("join.asked", name=group.name)
        turn.send(voice.addressed(text, [voice.button(Action.PRACTISE)]))
        # One message stands for all who ask before the tutor has looked.
        tutor = await turn.school.voice_of(tx, group.tutor_id)
        waiting = [each for each in await tx.classes.members(group.id) if not each.approved]
        if tutor and len(waiting) == 1:
            turn.send(classes.first_request_message(tutor, group, waiting[0]))


async def my_classes(turn: Turn, _: str) -> None:
    voice, memberships = turn.voice, await turn.tx.classes.memberships(turn.learner.id)
    if not memberships:
        explain(turn, paragraphs(voice.say("join.no-class"), how_to_become_a_tutor(turn)))
        return
    texts, rows = [], []
    for member in memberships:
        name = (await turn.tx.classes.get(member.class_id)).name
        if member.approved:
            texts.append(voice.say("join.member", name=name, student=member.name))
        else:
            texts.append(voice.say("join.waiting", name=name))
        rows.append([voice.choice(voice.say("button.leave", name=name), Action.LEAVE, member.id)])
    turn.send(voice.addressed(lines(*texts), [voice.button(Action.MY_HOMEWORK)], *rows))


async def leave(turn: Turn, argument: str) -> None:
    voice, (member_id, sure) = turn.voice, fields_of(argument, 2)
    memberships = await turn.tx.classes.memberships(turn.learner.id)
    member = next((each for each in memberships if each.id == number_in(member_id)), None)
    if not member:
        raise StaleTap
    name = (await turn.tx.classes.get(member.class_id)).name
    if sure == SURE:
        await turn.tx.classes.remove_member(member)
        text, buttons = voice.say("join.left", name=name), [voice.button(Action.MENU)]
    else:
        yes = voice.choice(voice.say("button.yes"), Action.LEAVE, member.id, SURE)
        text, buttons = voice.say("join.ask-leave", name=name), [yes, voice.button(Action.CANCEL)]
    turn.send_in_place(voice.message(text, buttons))


async def my_homework(turn: Turn, _: str) -> None:
    voice = turn.voice
    if not await turn.tx.classes.memberships(turn.learner.id):
        await my_classes(turn, "")
        return
    duties = await _unfinished(turn)
    texts = [
        classes.duty_text(voice, (await turn.tx.classes.get(duty.homework.class_id)).name, duty)
        for duty in duties
    ]
    buttons = ([classes.homework_button(voice, d.homework, Action.DO_HOMEWORK)] for d in duties)
    text = paragraphs(*texts) or voice.say("homework.none")
    turn.send(voice.addressed(text, *buttons, [voice.button(Action.PAUSE)]))


async def do_homework(turn: Turn, homework_id: str) -> None:
    for duty in await _unfinished(turn):
        if duty.homework.id == number_in(homework_id):
            turn.learner = await turn.tx.accounts.set_task(turn.learner, duty.homework.task)
            await practise(turn)
            return
    turn.toast = turn.voice.say("tap.no-homework")


async def welcome(school: School, tx: Transaction, group: Class, member: Member) -> Message:
    """For a student who has just been approved."""
    voice = await school.voice_for(tx, member.learner_id)
    has_homework = await duties_of(tx, replace(member, approved=True))
    onward = voice.button(Action.MY_HOMEWORK) if has_homework else voice.button(Action.PRACTISE)
    return voice.addressed(voice.say("join.approved", name=group.name), [onward])


async def reminders(school: School, tx: Transaction) -> list[Message]:
    """One that a stopped bot owes waits for the daytime, and is dropped once it is too late."""
    if not school.calendar.is_daytime(tx.now):
        return []
    messages = []
    for homework in await tx.homework.take_reminders():
        group, done = await tx.classes.get(homework.class_id), await tx.homework.done(homework.id)
        for student in await tx.classes.students(group.id) if tx.now < homework.due_at else ():
            duty = Duty(homework, done[student.learner_id])
            if not duty.is_finished:
                voice = await school.voice_for(tx, student.learner_id)
                heading = voice.say("homework.reminder", name=group.name)
                messages.append(classes.duty_message(voice, heading, duty))
    return messages


async def _unfinished(turn: Turn) -> list[Duty]:
    return [
        duty
        for member in await turn.tx.classes.memberships(turn.learner.id)
        for duty in await duties_of(turn.tx, member)
        if not duty.is_finished
    ]


async def _open_to(turn: Turn, token: str) -> Class | None:
    """The class that a link leads to. If this learner cannot join it, they are told why."""
    tx, voice = turn.tx, turn.voice
    group, own = await tx.classes.with_token(token), await tx.classes.memberships(turn.learner.id)
    if not group or not await turn.school.is_tutor(tx, group.tutor_id):
        explain(turn, voice.say("join.bad-link"))
    elif any(each.class_id == group.id for each in own):
        text = voice.say("join.already", name=group.name)
        buttons = [voice.button(Action.MY_CLASSES), voice.button(Action.WHO)]
        turn.send(voice.addressed(text, buttons))
    elif len(own) >= MAX_MEMBERSHIPS:
        explain(turn, voice.say("join.too-many", limit=MAX_MEMBERSHIPS))
    elif len(await tx.classes.members(group.id)) >= MAX_MEMBERS:
        explain(turn, voice.say("join.full", name=group.name))
    else:
        return group
    return None


def _ask_name(turn: Turn, group: Class, opening: str) -> Message:
    voice, turn.prompt = turn.voice, Prompt(Expecting.REGISTER_NAME, group.token)
    languages = [
        voice.choice(option.name, Action.JOIN, group.token, option.value)
        for option in language_options(turn.school.catalogues)
        if option.value != voice.words.lang
    ]
    text = paragraphs(opening, voice.say("join.ask-name"))
    return voice.addressed(text, *rows_of(languages), [voice.button(Action.CANCEL)])
