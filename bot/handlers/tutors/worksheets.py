"""/worksheet."""

import logging

from bot.chat.options import (
    difficulty_options,
    language_options,
    level_of,
    level_options,
    topic_options,
)
from bot.chat.presses import Action
from bot.chat.replies import Button, Document, Message
from bot.chat.voice import MIXED_TOPICS, Voice
from bot.handlers.guidance import explain
from bot.handlers.turn import School, Turn, fields_of
from bot.handlers.tutors.forms import Form, Words, numbers
from bot.lessons.printing import deal, print_worksheet, supply_for
from bot.store.problems import POOL_SIZE
from bot.store.sheets import SheetOrder
from bot.store.transaction import Transaction
from model.errors import GanithaError
from model.syllabus import Difficulty, Level

log = logging.getLogger(__name__)

COUNTS = (5, 10, 15, 20)
MAX_COUNT = 30
MAX_VERSIONS = 4


async def worksheet(turn: Turn, argument: str) -> None:
    voice, words, form = turn.voice, turn.voice.words, _form(turn, argument)
    if (
        (
            lang := form.value(
                voice.say("worksheet.ask-language"), language_options(turn.school.catalogues)
            )
        )
        and (level := form.value(voice.say("worksheet.ask-level"), level_options(words)))
        and (
            topic := form.value(voice.say("homework.ask-topic"), topic_options(words, Level(level)))
        )
        and (
            hardness := form.value(voice.say("homework.ask-difficulty"), difficulty_options(words))
        )
        and (count := _count(form, voice))
        and (versions := _versions(form, voice, int(count)))
    ):
        only = None if topic == MIXED_TOPICS else topic
        order = SheetOrder(
            lang, Level(level), only, Difficulty(hardness), int(count), int(versions)
        )
        await _print(turn, order)


async def ready_sheets(school: School, tx: Transaction) -> list[Message]:
    """Tell each waiting tutor for whom the pool now holds enough."""
    news = []
    for tutor_id, order in (await tx.sheets.waiting()).items():
        voice = await school.voice_of(tx, tutor_id)
        if voice and len(await supply_for(tx, order)) >= order.size:
            await tx.sheets.remove(tutor_id)
            button = _order_button(voice, voice.say("button.get-worksheet"), order)
            news.append(voice.message(voice.say("worksheet.ready"), [button]))
    return news


async def _print(turn: Turn, order: SheetOrder) -> None:
    tx, voice = turn.tx, turn.voice
    problems = turn.errands.keep("problems", (await supply_for(tx, order))[: order.size])
    if len(problems) < order.size:
        await tx.sheets.wait_for(turn.user_id, order)
        turn.send_in_place(voice.message(voice.say("worksheet.waiting")))
        return
    paper = Voice(turn.learner, turn.school.catalogues[order.lang])
    title = f"{paper.topic_name(order.topic)} · {paper.difficulty_name(order.difficulty)}"
    try:
        pdf = turn.errands.in_worker(print_worksheet, deal(problems, order), title)
    except GanithaError as error:
        log.error("A worksheet could not be made: %s", error)
        explain(turn, voice.say("worksheet.failed", error=error))
        return
    # Some may have left the pool while it was printed, and a printed code must go on working.
    await tx.problems.add([each for each in problems if not await tx.problems.find(each.id)])
    for problem in problems:
        await tx.problems.mark_used(problem.id)
    name = f"{order.topic or order.level}-{order.difficulty}-{order.lang}.pdf"
    turn.send(Document(turn.user_id, name, pdf, voice.say("worksheet.caption")))


def _count(form: Form, voice: Voice) -> str | None:
    question = voice.say("homework.ask-count", limit=MAX_COUNT)
    return form.value(question, numbers(COUNTS), numbers(range(1, MAX_COUNT + 1)))


def _versions(form: Form, voice: Voice, count: int) -> str | None:
    most = min(MAX_VERSIONS, POOL_SIZE // count)
    return form.value(voice.say("worksheet.ask-versions"), numbers(range(1, most + 1)))


def _form(turn: Turn, argument: str) -> Form:
    """Somebody who types a choice gets their own language and level, and one version."""
    if turn.is_tap or not argument:
        return Form(turn, Action.WORKSHEET, fields_of(argument, 6))
    typed, words, own = Words(argument), turn.voice.words, turn.learner.preferences
    lang = typed.option(language_options(turn.school.catalogues)) or own.lang
    level = Level(typed.option(level_options(words)) or own.level)
    difficulty = typed.option(difficulty_options(words))
    count, versions, topic = typed.number(), typed.number(), typed.topic(turn)
    values = [lang, level_of(topic, level), topic, difficulty, count, versions or "1"]
    if typed.left:
        warning = turn.voice.say("menu.unread", words=" ".join(typed.left)[:100])
        return Form(turn, Action.WORKSHEET, [*values[:-1], ""], warning)
    return Form(turn, Action.WORKSHEET, values)


def _order_button(voice: Voice, label: str, order: SheetOrder) -> Button:
    choices = (order.lang, order.level, order.topic or MIXED_TOPICS, order.difficulty)
    return voice.choice(label, Action.WORKSHEET, *choices, order.count, order.versions)
