"""From a tutor's text to a problem in use."""

from collections.abc import Collection
from dataclasses import replace

from bot.lessons.corrections import Change, publish, withdraw
from bot.store.flags import Decision
from bot.store.problems import Authorship
from bot.store.proposals import Pending, Proposal, Version
from bot.store.transaction import Transaction
from model.marking.dictation import agrees, read_key
from model.problem import Problem
from model.syllabus import Difficulty, Kind, Level


def filed(proposal: Proposal, level: Level, topic: str, difficulty: Difficulty) -> Proposal:
    def refiled(version: Version) -> Version:
        kind = Kind(version.problem.kind.lang, level, topic, difficulty)
        return replace(version, problem=replace(version.problem, kind=kind))

    mended = refiled(proposal.mended) if proposal.mended else None
    return replace(proposal, written=refiled(proposal.written), mended=mended)


def keyed(proposal: Proposal, typed: str) -> Proposal | None:
    """With the tutor's answer, or None if that cannot be read. The reader's own is no news."""
    problem = proposal.written.problem
    if agrees(typed, problem.answer, problem.kind.lang):
        return replace(proposal, tutors_key=())
    key = read_key(typed, problem.kind.lang, like=problem.answer)
    return replace(proposal, tutors_key=key) if key else None


async def level_taught(tx: Transaction, tutor_id: int) -> Level | None:
    """The level of a tutor's classes, if they all have the same."""
    levels = {each.level for each in await tx.classes.taught_by(tutor_id)}
    return levels.pop() if len(levels) == 1 else None


async def is_anothers(
    tx: Transaction, problem: Problem, tutor_id: int, tutors: Collection[int]
) -> bool:
    """Whether another tutor's classes use this very text, with a key of that tutor's own."""
    held = await tx.problems.authorship(problem.id)
    return bool(held and held.tutor_keyed and held.tutor_id != tutor_id and held.tutor_id in tutors)


async def adopt(tx: Transaction, pending: Pending, tutor_id: int) -> Change:
    """A guide explains the reader's answer, so a problem with another key has none."""
    proposal = pending.proposal
    problem, guide = proposal.written.problem, proposal.written.guide
    if proposal.tutors_key:
        problem, guide = replace(problem, equations=(), answer=proposal.tutors_key), None
    await tx.proposals.remove(pending)
    change = await publish(tx, problem, guide, Authorship(tutor_id, bool(proposal.tutors_key)))
    old = await tx.problems.find(proposal.replaces or "")
    if old and old.id != problem.id:
        change += await withdraw(tx, old, decision=Decision.REWRITTEN)
    return change
