"""Takes an event in a private chat to its handler, checking the role every time."""

from telegram import Bot

from bot.chat.layout import paragraphs, within_limit
from bot.chat.presses import Press
from bot.chat.replies import Message, Outgoing, Reply, Toast
from bot.handlers import guidance, practice, routes
from bot.handlers.announcing import flag_news
from bot.handlers.command_menus import tutors_menu
from bot.handlers.membership import reminders
from bot.handlers.turn import School, StaleTap, Turn
from bot.handlers.tutors.uploads import upload
from bot.handlers.tutors.worksheets import ready_sheets
from bot.inbox.events import Attachment, Command, Content, Edit, Event, Flood, Tap, Text, Upload
from bot.store.accounts import Account, Prompt
from bot.store.transaction import Transaction

TICK_SECONDS = 30
DOUBLE_TAP_SECONDS = 30
"""Long enough for a slow network. After it, a tutor may well want the same report again."""
_MENU_COMMANDS = ("start", "help", "language")
"""After these, a tutor's own menu of commands is brought up to date."""


class Router:
    def __init__(self, school: School, bot: Bot) -> None:
        self._school = school
        self._bot = bot

    async def handle(self, tx: Transaction, event: Event) -> list[Reply]:
        origin, content = event.origin, event.content
        words = self._school.catalogues[origin.language]
        account = await tx.accounts.find(origin.user_id)
        if not account and not isinstance(content, Command | Text | Attachment):
            # A second tap on "Forget me" must not open a new account.
            return [Toast(content.id, words.say("tap.stale"))] if isinstance(content, Tap) else []
        account = account or await tx.accounts.find_or_open(origin.user_id, words.lang)
        turn = Turn(tx, self._school, account.learner, origin, event.errands, self._bot.link)
        await _route(turn, account, content)
        tap = _identity(content) if isinstance(content, Tap) else None
        if tap or account.last_tap or turn.prompt != account.prompt:
            await tx.accounts.remember(origin.user_id, turn.prompt, tap)
        toasts = [Toast(content.id, turn.toast)] if isinstance(content, Tap) else []
        return [*toasts, *(part for each in turn.messages for part in _sendable(each))]

    async def apologise(self, tx: Transaction, event: Event) -> list[Reply]:
        """For when a handler has failed, and all that it did has been undone."""
        origin = event.origin
        account = await tx.accounts.find(origin.user_id)
        lang = account.learner.preferences.lang if account else origin.language
        text = self._school.catalogues[lang].say("unusable.fault")
        if isinstance(event.content, Tap):
            return [Toast(event.content.id, text)]
        return [Message(origin.chat_id, text, thread_id=origin.thread_id)]

    async def tick(self, tx: Transaction) -> list[Message]:
        return [*await reminders(self._school, tx), *await flag_news(self._school, tx)]

    async def serve_waiting(self, tx: Transaction) -> list[Message]:
        """For when the pool has grown."""
        problems = await practice.serve_waiting(self._school, tx)
        return [*problems, *await ready_sheets(self._school, tx)]


async def _route(turn: Turn, account: Account, content: Content) -> None:
    """A command or a tap ends any prompt. What cannot be used leaves it as it was."""
    try:
        if await _use(turn, account, content):
            return
    except StaleTap:
        if not turn.is_tap:
            guidance.explain(turn, turn.voice.say("unusable.prompt"))
            return
        turn.toast = turn.voice.say("tap.stale")
    turn.prompt = account.prompt


async def _use(turn: Turn, account: Account, content: Content) -> bool:
    match content:
        case Command():
            turn.quoted = content.quoted
            await _command(turn, content)
            return True
        case Text():
            turn.quoted = content.quoted
            await _typed(turn, account.prompt, content.text)
            return True
        case Tap() if not _is_double(content, account, turn.tx.now):
            return await _press(turn, content)
        case Tap():
            turn.toast = turn.voice.say("tap.double")
        case Upload() if await turn.is_tutor():
            await upload(turn, content)
            return True
        case Upload() if content.caption.startswith("/add"):
            _refuse(turn)
        case Attachment():
            guidance.explain(turn, turn.voice.say("unusable.attachment"))
        case Edit():
            guidance.explain(turn, turn.voice.say("unusable.edit"))
        case Flood():
            guidance.explain(turn, turn.voice.say("unusable.flood"))
    return False


async def _command(turn: Turn, command: Command) -> None:
    name, argument = command.name, command.argument
    if name in routes.TUTOR_COMMANDS and await turn.is_tutor():
        await routes.TUTOR_COMMANDS[name](turn, argument)
    elif name in routes.TUTOR_COMMANDS and (argument or name not in routes.STUDENT_COMMANDS):
        _refuse(turn)
    else:
        handler = routes.STUDENT_COMMANDS.get(name) or routes.STRAY_COMMANDS.get(name)
        await (handler or guidance.unknown_command)(turn, argument)
    if name in _MENU_COMMANDS and await turn.is_tutor():
        turn.send(tutors_menu(turn.user_id, turn.voice.words))


async def _typed(turn: Turn, prompt: Prompt | None, text: str) -> None:
    if not prompt:
        await practice.answer(turn, text)
        return
    turn.about = prompt.about
    if prompt.expecting in routes.STUDENT_PROMPTS:
        await routes.STUDENT_PROMPTS[prompt.expecting](turn, text)
    elif await turn.is_tutor():
        await routes.TUTOR_PROMPTS[prompt.expecting](turn, text)
    else:
        _refuse(turn)


async def _press(turn: Turn, tap: Tap) -> bool:
    turn.tapped_message = tap.message_id
    press = Press.parse(tap.data)
    if not press:
        raise StaleTap
    if press.action in routes.TUTOR_BUTTONS and not await turn.is_tutor():
        turn.toast = turn.voice.say("tap.tutors-only")
        return False
    if press.action in routes.PERSONAL_BUTTONS and press.learner_id != turn.learner.id:
        turn.toast = turn.voice.say("tap.other-learner")
        return False
    await routes.BUTTONS[press.action](turn, press.argument)
    return True


def _refuse(turn: Turn) -> None:
    refusal = turn.voice.say("role.tutors-only")
    guidance.explain(turn, paragraphs(refusal, guidance.how_to_become_a_tutor(turn)))


def _is_double(tap: Tap, account: Account, now: float) -> bool:
    return _identity(tap) == account.last_tap and now < account.tapped_at + DOUBLE_TAP_SECONDS


def _identity(tap: Tap) -> str:
    return f"{tap.message_id} {tap.data}"


def _sendable(outgoing: Outgoing) -> list[Outgoing]:
    return list(within_limit(outgoing)) if isinstance(outgoing, Message) else [outgoing]
