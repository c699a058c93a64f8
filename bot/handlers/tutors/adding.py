"""/add, and rewriting: the bot reads a problem, and its tutor confirms what it makes of it."""

from dataclasses import replace

from bot.chat import adding, menus
from bot.chat.layout import paragraphs, rows_of
from bot.chat.options import difficulty_options, level_of, topic_options
from bot.chat.presses import Action
from bot.handlers.announcing import announce
from bot.handlers.flags import tapped_problem
from bot.handlers.guidance import explain
from bot.handlers.turn import StaleTap, Turn, fields_of, number_in
from bot.handlers.tutors.review import show_next
from bot.lessons.appraising import appraise
from bot.lessons.problem_files import MAX_TEXT, is_prose
from bot.lessons.proposing import adopt, filed, is_anothers, keyed, level_taught
from bot.store.accounts import Expecting, Prompt
from bot.store.proposals import Pending, Proposal
from model.problem import Problem
from model.syllabus import Difficulty, Level
from model.textfile import tidy

MOST_WORDS_IN_A_KEY = 12


async def add(turn: Turn, typed: str) -> None:
    if typed and not turn.is_tap:
        await text_typed(turn, typed)
    else:
        turn.prompt = Prompt(Expecting.PROBLEM)
        turn.send(menus.prompt(turn.voice, turn.voice.say("add.ask")))


async def rewrite(turn: Turn, code: str) -> None:
    """The old text comes as a message of its own, so that it can be copied whole."""
    problem, voice = await tapped_problem(turn, code), turn.voice
    turn.prompt = Prompt(Expecting.PROBLEM, code)
    turn.send(
        menus.prompt(voice, voice.say("add.ask-rewrite", code=code)), voice.message(problem.text)
    )


async def text_typed(turn: Turn, typed: str) -> None:
    await _propose(turn, typed, await turn.tx.problems.find(turn.about))


async def fix_key(turn: Turn, code: str) -> None:
    problem = await tapped_problem(turn, code)
    proposal = replace(await _appraised(turn, problem.text, problem), mended=None)
    [pending] = await turn.tx.proposals.add(turn.user_id, [proposal])
    _ask_key(turn, pending, paragraphs(problem.text, turn.voice.key(problem.answer)))


async def own_key(turn: Turn, pending_id: str) -> None:
    pending = await _pending(turn, pending_id)
    _ask_key(turn, pending, pending.proposal.written.problem.text)


async def key_typed(turn: Turn, typed: str) -> None:
    """Something as long as a problem is another try at the wording."""
    pending = await _pending(turn, turn.about)
    if len(typed.split()) > MOST_WORDS_IN_A_KEY:
        await _propose(turn, typed, await turn.tx.problems.find(pending.proposal.replaces or ""))
    elif proposal := keyed(pending.proposal, typed):
        await _change(turn, pending, proposal)
    else:
        _ask_key(turn, pending, turn.voice.say("add.bad-key"))


async def readers_key(turn: Turn, pending_id: str) -> None:
    pending = await _pending(turn, pending_id)
    await _change(turn, pending, replace(pending.proposal, tutors_key=()))


async def use_mended(turn: Turn, pending_id: str) -> None:
    pending = await _pending(turn, pending_id)
    if not (mended := pending.proposal.mended):
        raise StaleTap
    await _change(turn, pending, Proposal(mended, replaces=pending.proposal.replaces))


async def keep_text(turn: Turn, pending_id: str) -> None:
    pending = await _pending(turn, pending_id)
    await _change(turn, pending, replace(pending.proposal, mended=None))


async def refile(turn: Turn, argument: str) -> None:
    voice, (pending_id, chosen) = turn.voice, fields_of(argument, 2)
    pending = await _pending(turn, pending_id)
    kind = pending.proposal.written.problem.kind
    if chosen in (option.value for option in topic_options(voice.words, *Level, mixed=False)):
        await _change(
            turn, pending, filed(pending.proposal, level_of(chosen), chosen, kind.difficulty)
        )
        return
    level = Level(chosen) if chosen in tuple(Level) else kind.level
    topics = [
        voice.choice(
            each.name, Action.REFILE, pending.id, each.value, ticked=each.value == kind.topic
        )
        for each in topic_options(voice.words, level, mixed=False)
    ]
    others = [
        voice.choice(voice.say(f"level.{o}"), Action.REFILE, pending.id, o)
        for o in Level
        if o is not level
    ]
    last = [*others, voice.back(Action.PROPOSAL, pending.id)]
    text = paragraphs(voice.say(f"level.{level}"), voice.say("homework.ask-topic"))
    turn.send_in_place(voice.message(text, *rows_of(topics), last))


async def regrade(turn: Turn, argument: str) -> None:
    voice, (pending_id, chosen) = turn.voice, fields_of(argument, 2)
    pending = await _pending(turn, pending_id)
    kind = pending.proposal.written.problem.kind
    if chosen in tuple(Difficulty):
        await _change(
            turn, pending, filed(pending.proposal, kind.level, kind.topic, Difficulty(chosen))
        )
        return
    question, options = voice.say("homework.ask-difficulty"), difficulty_options(voice.words)
    turn.send_in_place(
        menus.options_menu(voice, question, Action.REGRADE, options, kind.difficulty, [pending.id])
    )


async def show_again(turn: Turn, pending_id: str) -> None:
    show(turn, await _pending(turn, pending_id))


async def accept(turn: Turn, pending_id: str) -> None:
    pending, voice = await _pending(turn, pending_id), turn.voice
    proposal, problem = pending.proposal, pending.proposal.written.problem
    if not proposal.key or proposal.mended:
        raise StaleTap
    if await is_anothers(turn.tx, problem, turn.user_id, await turn.school.all_tutors(turn.tx)):
        explain(turn, voice.say("add.anothers"))
        return
    change = await adopt(turn.tx, pending, turn.user_id)
    reach = voice.say("add.for-own-classes") if proposal.tutors_key else voice.say("add.for-all")
    text = paragraphs(
        voice.say("add.done", code=problem.id), problem.text, voice.key(proposal.key), reach
    )
    turn.send_in_place(
        voice.message(
            text, [voice.button(Action.ADD_PROBLEM), voice.button(Action.WITHDRAW, problem.id)]
        )
    )
    if not await show_rest(turn, pending.batch) and proposal.replaces:
        await show_next(turn)
    turn.send(*await announce(turn.school, turn.tx, change))


async def discard(turn: Turn, pending_id: str) -> None:
    pending, voice = await _pending(turn, pending_id), turn.voice
    await turn.tx.proposals.remove(pending)
    old = pending.proposal.replaces
    text = voice.say("add.unchanged", code=old) if old else voice.say("add.discarded")
    turn.send_in_place(voice.message(text, [voice.button(Action.TOOLS)]))
    await show_rest(turn, pending.batch)


async def show_rest(turn: Turn, batch: int) -> bool:
    """The next problem of the same file, if one is left."""
    rest = await turn.tx.proposals.batch(turn.user_id, batch)
    if rest:
        show(turn, rest[0], in_place=False)
    return bool(rest)


def show(turn: Turn, pending: Pending, *, in_place: bool = True) -> None:
    if not pending.proposal.key and not pending.proposal.mended:
        turn.prompt = Prompt(Expecting.KEY, str(pending.id))
    (turn.send_in_place if in_place else turn.send)(adding.proposal_message(turn.voice, pending))


async def _propose(turn: Turn, typed: str, old: Problem | None) -> None:
    text = tidy(typed).strip()
    if len(text) > MAX_TEXT or not is_prose(text):
        turn.prompt = Prompt(Expecting.PROBLEM, old.id if old else "")
        turn.send(menus.prompt(turn.voice, turn.voice.say("add.bad-text", limit=MAX_TEXT)))
        return
    proposal = await _appraised(turn, text, old)
    if not old and (same := await turn.tx.problems.find(proposal.written.problem.id)):
        proposal = _in_place_of(proposal, same)
    [pending] = await turn.tx.proposals.add(turn.user_id, [proposal])
    show(turn, pending)


async def _appraised(turn: Turn, text: str, old: Problem | None) -> Proposal:
    lang = turn.school.catalogues.language_of(text, old.kind.lang if old else turn.voice.words.lang)
    taught = await level_taught(turn.tx, turn.user_id)
    [proposal] = turn.errands.in_worker(appraise, [(text, lang)], taught)
    return _in_place_of(proposal, old) if old else proposal


def _in_place_of(proposal: Proposal, old: Problem) -> Proposal:
    kind = old.kind
    return replace(filed(proposal, kind.level, kind.topic, kind.difficulty), replaces=old.id)


def _ask_key(turn: Turn, pending: Pending, opening: str) -> None:
    voice, turn.prompt = turn.voice, Prompt(Expecting.KEY, str(pending.id))
    text = paragraphs(opening, voice.say("add.ask-key"))
    turn.send_in_place(voice.message(text, [adding.discard_button(voice, pending)]))


async def _change(turn: Turn, pending: Pending, proposal: Proposal) -> None:
    changed = replace(pending, proposal=proposal)
    await turn.tx.proposals.save(changed)
    show(turn, changed)


async def _pending(turn: Turn, pending_id: str) -> Pending:
    pending = await turn.tx.proposals.find(turn.user_id, number_in(pending_id))
    if not pending:
        raise StaleTap
    return pending
