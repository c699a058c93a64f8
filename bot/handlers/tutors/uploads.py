"""A tutor's file of problems."""

from dataclasses import replace
from functools import partial

from bot.chat import adding
from bot.chat.catalogue import Catalogues
from bot.chat.options import difficulty_options, level_of, topic_options
from bot.chat.presses import Action
from bot.handlers.guidance import explain
from bot.handlers.turn import StaleTap, Turn, number_in
from bot.handlers.tutors.adding import show_rest
from bot.inbox.errands import MAX_UPLOAD_BYTES, ErrandFailed
from bot.inbox.events import Upload
from bot.lessons.appraising import appraise
from bot.lessons.names import bare
from bot.lessons.problem_files import (
    MAX_PROBLEMS,
    MAX_TEXT,
    BadFile,
    Column,
    Entry,
    Headings,
    entries_in,
)
from bot.lessons.proposing import adopt, filed, keyed, level_taught
from bot.store.proposals import Proposal
from model.syllabus import Difficulty, Level


async def upload(turn: Turn, file: Upload) -> None:
    voice, catalogues = turn.voice, turn.school.catalogues
    if file.too_big:
        explain(turn, voice.say("add.file-too-big", megabytes=MAX_UPLOAD_BYTES // 1_000_000))
        return
    headings, taught = headings_in(catalogues), await level_taught(turn.tx, turn.user_id)
    try:
        entries = turn.errands.in_worker(entries_in, turn.errands.download(file), headings)
        texts = [(e.text, catalogues.language_of(e.text, voice.words.lang)) for e in entries]
        read = turn.errands.in_worker(appraise, texts, taught)
    except BadFile as bad:
        explain(
            turn,
            voice.say(f"bad-file.{bad.fault}", row=bad.row, most=MAX_PROBLEMS, longest=MAX_TEXT),
        )
        return
    except ErrandFailed:
        explain(turn, voice.say("add.file-failed"))
        return
    fresh = []
    for proposal in map(partial(_as_entered, headings), entries, read):
        same = await turn.tx.problems.find(proposal.written.problem.id)
        if not same:
            fresh.append(proposal)
        elif proposal.tutors_key not in ((), same.answer):
            fresh.append(replace(proposal, replaces=same.id))
    batch = await turn.tx.proposals.add(turn.user_id, fresh)
    turn.send(adding.batch_message(voice, batch, known=len(entries) - len(fresh)))


async def accept_all(turn: Turn, batch_id: str) -> None:
    tx, voice = turn.tx, turn.voice
    batch = await tx.proposals.batch(turn.user_id, number_in(batch_id))
    # One that has been added since the file was read could change marks, so it waits to be seen.
    ready = [
        each
        for each in batch
        if each.proposal.is_plain and not await tx.problems.find(each.proposal.written.problem.id)
    ]
    if not ready:
        raise StaleTap
    for pending in ready:
        await adopt(tx, pending, turn.user_id)
    text = voice.say("add.file-done", count=len(ready))
    turn.send_in_place(voice.message(text, [voice.button(Action.TOOLS)]))
    await show_rest(turn, batch[0].batch)


async def go_through(turn: Turn, batch_id: str) -> None:
    if not await show_rest(turn, number_in(batch_id)):
        raise StaleTap


def headings_in(catalogues: Catalogues) -> Headings:
    """A tutor's sheet may be headed in any of our languages."""
    topics = [o for words in catalogues.all for o in topic_options(words, *Level, mixed=False)]
    difficulties = [o for words in catalogues.all for o in difficulty_options(words)]
    return Headings(
        columns={
            bare(name): column
            for words in catalogues.all
            for column in Column
            for name in words.say(f"column.{column}").split(",")
        },
        topics={bare(name): o.value for o in topics for name in (o.value, o.name)},
        difficulties={bare(name): o.value for o in difficulties for name in (o.value, o.name)},
    )


def _as_entered(headings: Headings, entry: Entry, proposal: Proposal) -> Proposal:
    kind = (proposal.mended or proposal.written).problem.kind
    topic = headings.topics.get(bare(entry.topic), kind.topic)
    difficulty = Difficulty(headings.difficulties.get(bare(entry.difficulty), kind.difficulty))
    proposal = filed(proposal, level_of(topic), topic, difficulty)
    return keyed(proposal, entry.answer) or proposal
