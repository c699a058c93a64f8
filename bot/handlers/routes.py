"""The one place that lists every handler, and decides which of them an event goes to."""

from collections.abc import Awaitable, Callable

from telegram import Bot

from bot.chat.presses import Action, Press
from bot.chat.replies import Button, Message, Reply, Toast
from bot.handlers import choices, flags, guidance, learners, practice
from bot.handlers.turn import School, StaleTap, Turn
from bot.inbox.events import Attachment, Command, Content, Edit, Event, Flood, Origin, Tap, Text
from bot.store.accounts import Account, Expecting, Preferences
from bot.store.database import Transaction

Handler = Callable[[Turn, str], Awaitable[None]]

# In the order of the menu that Telegram shows: the most used first.
COMMANDS: dict[str, Handler] = {
    "problem": practice.new_problem,
    "topic": choices.topic,
    "difficulty": choices.difficulty,
    "level": choices.level,
    "language": choices.language,
    "who": learners.who,
    "flag": flags.flag_typed,
    "help": guidance.show_help,
    "start": choices.start,
}
GROUP_COMMANDS = ("flag", "help")

# These work only for the learner they were made for, and not for the next one to take the phone.
PERSONAL_BUTTONS: dict[Action, Handler] = {
    Action.WELCOME: choices.welcome,
    Action.BEGIN: choices.begin,
    Action.PRACTISE: practice.practise,
    Action.NEXT: practice.next_problem,
    Action.SKIP: practice.skip,
    Action.LANGUAGE: choices.language,
    Action.LEVEL: choices.level,
    Action.DIFFICULTY: choices.difficulty,
    Action.TOPIC: choices.topic,
    Action.RENAME: learners.ask_new_name,
}
SHARED_BUTTONS: dict[Action, Handler] = {
    Action.FLAG: flags.flag_tapped,
    Action.WHO: learners.who,
    Action.SWITCH: learners.switch,
    Action.ADD_LEARNER: learners.ask_new_learner,
    Action.MENU: guidance.show_menu,
    Action.HELP: guidance.show_help,
}

TYPED: dict[Expecting | None, Handler] = {
    None: practice.answer,
    Expecting.NEW_LEARNER: learners.switch_or_add,
    Expecting.NEW_NAME: learners.rename,
}


class Router:
    def __init__(self, school: School, bot: Bot) -> None:
        self._school = school
        self._bot = bot

    async def handle(self, tx: Transaction, event: Event) -> list[Reply]:
        if event.origin.private:
            return await self._in_private(tx, event.origin, event.content)
        return await self._in_group(tx, event.origin, event.content)

    async def apologise(self, tx: Transaction, event: Event) -> list[Reply]:
        """For when `handle` has failed, and all that it did has been undone."""
        origin = event.origin
        account = await tx.accounts.find(origin.user_id)
        lang = account.learner.preferences.lang if account else origin.language
        text = self._school.catalogues[lang].say("unusable.fault")
        if isinstance(event.content, Tap):
            return [Toast(event.content.id, text)]
        return [Message(origin.chat_id, text, thread_id=origin.thread_id)]

    async def _in_private(self, tx: Transaction, origin: Origin, content: Content) -> list[Reply]:
        account = await tx.accounts.find(origin.user_id) or await self._enrol(tx, origin)
        turn = Turn(tx, self._school, account.learner)
        await _route(turn, account, content)
        tap = _identity(content) if isinstance(content, Tap) else None
        if (turn.expecting, tap) != (account.expecting, account.last_tap):
            await tx.accounts.remember(origin.user_id, turn.expecting, tap)
        toasts = [Toast(content.id, turn.toast)] if isinstance(content, Tap) else []
        return [*toasts, *turn.messages]

    async def _enrol(self, tx: Transaction, origin: Origin) -> Account:
        preferences = Preferences(self._school.catalogues[origin.language].lang)
        return Account(await tx.accounts.add_learner(origin.user_id, None, preferences))

    async def _in_group(self, tx: Transaction, origin: Origin, content: Content) -> list[Reply]:
        """A bot that is an admin hears everything, so it speaks only when spoken to."""
        words = self._school.catalogues[origin.language]
        match content:
            case Command(name="flag"):
                return [*await flags.flag_in_group(self._school, tx, origin, content)]
            case Tap():
                return [Toast(content.id, words.say("tap.stale"))]
            case Command(name=name) if name in COMMANDS:
                pass
            case Text(replies_to_bot=True):
                pass
            case _:
                return []
        link = Button(words.say("button.private-chat"), url=f"{self._bot.link}?start=group")
        return [Message(origin.chat_id, words.say("group.private"), ((link,),), origin.thread_id)]


async def _route(turn: Turn, account: Account, content: Content) -> None:
    """A command or a tap ends any wait for a name. What cannot be used leaves it as it was."""
    match content:
        case Command():
            turn.quoted = content.quoted
            await COMMANDS.get(content.name, guidance.unknown_command)(turn, content.argument)
            return
        case Text():
            turn.quoted = content.quoted
            await TYPED[account.expecting](turn, content.text)
            return
        case Tap() if _identity(content) != account.last_tap:
            await _press(turn, content)
            return
        case Tap():
            turn.toast = turn.voice.say("tap.double")
        case Edit():
            guidance.explain(turn, turn.voice.say("unusable.edit"))
        case Attachment():
            guidance.explain(turn, turn.voice.say("unusable.attachment"))
        case Flood():
            guidance.explain(turn, turn.voice.say("unusable.flood"))
    turn.expecting = account.expecting


async def _press(turn: Turn, tap: Tap) -> None:
    turn.tapped_message = tap.message_id
    press = Press.parse(tap.data)
    try:
        if not press:
            raise StaleTap
        if press.action in SHARED_BUTTONS:
            await SHARED_BUTTONS[press.action](turn, press.argument)
        elif press.learner_id == turn.learner.id:
            await PERSONAL_BUTTONS[press.action](turn, press.argument)
        else:
            turn.toast = turn.voice.say("tap.other-learner")
    except StaleTap:
        turn.toast = turn.voice.say("tap.stale")


def _identity(tap: Tap) -> str:
    return f"{tap.message_id} {tap.data}"
