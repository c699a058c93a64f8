"""The one place that lists what the bot does in a group."""

from collections.abc import Awaitable, Callable, Sequence

from telegram import Bot

from bot.chat.replies import Message, Outgoing, Reply, Toast
from bot.groups import menus, orders, screens, voting
from bot.groups.menus import GroupPress, Order
from bot.groups.quizmaster import Quizmaster, end_quietly
from bot.groups.turn import GroupTurn
from bot.handlers import group_flags
from bot.handlers.routes import COMMANDS
from bot.handlers.turn import School
from bot.inbox.events import SHARED_USERS, Command, Event, Membership, Moved, Tap, Text, Vote
from bot.store.groups import Group
from bot.store.transaction import Transaction

# For tutors and the group's admins. The role is checked at every command and every tap.
ORDERS: dict[Order, Callable[[GroupTurn, str], Awaitable[list[Outgoing]]]] = {
    Order.QUIZ: orders.quiz,
    Order.STOP: orders.stop,
    Order.TOPIC: orders.topic,
    Order.DIFFICULTY: orders.difficulty,
    Order.LEVEL: orders.level,
    Order.LANGUAGE: orders.language,
}
GROUP_COMMANDS = (*ORDERS, "flag", "help")


class GroupRouter:
    def __init__(self, school: School, bot: Bot, quizmaster: Quizmaster) -> None:
        self._school = school
        self._bot = bot
        self._quizmaster = quizmaster

    async def handle(self, tx: Transaction, event: Event) -> Sequence[Reply]:
        """A bot that is an admin hears everything, so it speaks only when spoken to."""
        match content := event.content:
            case Vote():
                await voting.take_vote(tx, event.origin, content)
            case Moved():
                await tx.groups.move(content.old_chat_id, content.new_chat_id)
            case Membership(present=False):
                if quiz := await tx.quizzes.latest(event.origin.chat_id):
                    await end_quietly(tx, quiz)
            case Membership() | Command(name="help" | "start"):
                return [_introduction(await self._turn(tx, event))]
            case Command(name="flag"):
                return await _flag(await self._turn(tx, event), event, content)
            case Command(name=name) if name in ORDERS:
                return await _order_typed(await self._turn(tx, event), event, content)
            case Command(name=name) if name in COMMANDS:
                return [self._pointer(await self._turn(tx, event))]
            case Text(replies_to_bot=True):
                return [self._pointer(await self._turn(tx, event))]
            case Tap():
                return await _tapped(await self._turn(tx, event), event, content)
        return []

    async def apologise(self, tx: Transaction, event: Event) -> Sequence[Reply]:
        """For when `handle` has failed, and all that it did has been undone."""
        turn = await self._turn(tx, event)
        text = turn.words.say("unusable.fault")
        if isinstance(event.content, Tap):
            return [Toast(event.content.id, text)]
        return [turn.message(text, minor=True)] if isinstance(event.content, Command) else []

    async def _turn(self, tx: Transaction, event: Event) -> GroupTurn:
        origin = event.origin
        if not (group := await tx.groups.find(origin.chat_id)):
            account = await tx.accounts.find(origin.user_id)
            lang = account.learner.preferences.lang if account else origin.language
            group = Group(origin.chat_id, self._school.catalogues[lang].lang)
        tapped = event.content.message_id if isinstance(event.content, Tap) else None
        return GroupTurn(tx, self._school, self._quizmaster, group, origin.thread_id, tapped)

    def _pointer(self, turn: GroupTurn) -> Message:
        button = menus.private_chat_button(turn.words, self._bot.link)
        return turn.message(turn.words.say("group.private"), ((button,),), minor=True)


def _introduction(turn: GroupTurn) -> Message:
    text = turn.words.say("group.help", choices=screens.choices_of(turn.words, turn.group))
    return turn.message(text, menus.main_keyboard(turn.words), minor=True)


async def _order_typed(turn: GroupTurn, event: Event, command: Command) -> list[Outgoing]:
    if not await _is_in_charge(turn, event):
        return [turn.message(turn.words.say("tap.not-in-charge"), minor=True)]
    return await ORDERS[Order(command.name)](turn, command.argument)


async def _tapped(turn: GroupTurn, event: Event, tap: Tap) -> Sequence[Reply]:
    if not (press := GroupPress.parse(tap.data)):
        replies = await group_flags.flag_tapped(turn.school, turn.tx, turn.words, event.origin, tap)
        return replies or [Toast(tap.id, turn.words.say("tap.stale"))]
    if not await _is_in_charge(turn, event):
        return [Toast(tap.id, turn.words.say("tap.not-in-charge"))]
    return [Toast(tap.id), *await ORDERS[press.order](turn, press.argument)]


async def _flag(turn: GroupTurn, event: Event, command: Command) -> Sequence[Reply]:
    """With no code and no quote, a flag is for the running quiz's latest question."""
    quiz = await turn.running_quiz()
    shown = [each for each in await turn.tx.quizzes.questions(quiz) if each.posted] if quiz else []
    live = shown[-1].problem if shown else None
    return await group_flags.flag_typed(
        turn.school, turn.tx, turn.words, event.origin, command, live
    )


async def _is_in_charge(turn: GroupTurn, event: Event) -> bool:
    origin = event.origin
    if origin.user_id in SHARED_USERS:
        return origin.anonymous_admin
    is_tutor = await turn.school.is_tutor(turn.tx, origin.user_id)
    return is_tutor or event.errands.is_admin(origin.chat_id, origin.user_id)
