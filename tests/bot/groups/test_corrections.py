from dataclasses import replace
from fractions import Fraction

import pytest

from bot.chat.catalogue import load_catalogues
from bot.groups.corrections import problem_changed
from bot.lessons import corrections
from bot.store.problems import Authorship
from model.problem import Part
from tests.bot.faults import answer_late
from tests.bot.groups.playing import code_of, right, wrong


async def correct(club, code, change):
    """A tutor's decision, as /review makes it. Returns what the group is told."""

    async def work(tx):
        await change(tx, await tx.problems.find(code))
        return await problem_changed(tx, load_catalogues(), code)

    return [message.text for message in await club.room.transact(work)]


def rekey(value):
    def change(tx, problem):
        rekeyed = replace(problem, answer=(Part(Fraction(value)),))
        return corrections.publish(tx, rekeyed, None, Authorship(1, tutor_keyed=True))

    return change


@pytest.fixture
async def played(club):
    """A finished quiz of one question, which Amaya won and Kumar did not."""
    club.tutor.say("/quiz 1")
    question = await club.question()
    club.amaya.vote(question, right(question))
    club.kumar.vote(question, wrong(question))
    await club.results()
    return question


async def test_students_flag_by_button_reply_or_command_and_the_quiz_goes_on(club):
    club.tutor.say("/quiz")
    question = await club.question()
    assert "I have flagged" in await club.amaya.toast(club.amaya.tap("Flag"))
    assert code_of(question) in (await club.kumar.ask("/flag odd", reply_to=question)).text
    club.rizwan.say("/flag too hard")
    await club.until(lambda tx: tx.flags.find(code_of(question), club.rizwan.id))
    assert sorted(await club.room.report("flags", "user_id", "problem_id")) == [
        (each.id, code_of(question)) for each in (club.amaya, club.kumar, club.rizwan)
    ]
    assert not question.poll.stopped


async def test_a_tutors_flag_voids_the_open_question_and_another_takes_its_place(club):
    club.tutor.say("/quiz 1")
    faulty = await club.question()
    club.kumar.vote(faulty, right(faulty))
    club.tutor.tap("Flag")
    await club.hear("It counts against nobody")
    assert faulty.poll.stopped
    club.time_up(0)
    other = await club.question()
    assert other.poll.question.startswith("Question 1 of 1")
    club.amaya.vote(other, right(other))
    assert (await club.results()).text.endswith("to:\nAmaya – 1 right answer")
    assert code_of(other) in (await club.hear("hardest")).text


async def test_a_question_withdrawn_on_its_way_is_closed_when_it_arrives(club, monkeypatch):
    release = answer_late(monkeypatch, "sendPoll")
    club.tutor.say("/quiz 1")
    await club.tutor.hear()
    faulty = await club.tutor.hear()
    club.amaya.vote(faulty, wrong(faulty))
    await club.tutor.toast(club.tutor.tap("Flag"))
    release.set()
    await club.tutor.until(lambda: faulty.poll.stopped)
    assert await club.room.marks() == []


async def test_a_new_key_changes_the_winner(club, played):
    kumars = played.poll.options[wrong(played)]
    [news] = await correct(club, code_of(played), rekey(kumars))
    assert news.endswith("Well done to:\nKumar – 1 right answer")
    assert sorted(await club.room.marks()) == sorted([("12", "wrong"), (kumars, "correct")])


async def test_a_key_that_no_option_holds_voids_the_question(club, played):
    [news] = await correct(club, code_of(played), rekey(9999))
    assert "Well done" not in news
    for name in ("Amaya", "Kumar"):
        assert "no mistakes" in (await club.room.sandbox.person(name).ask("/mistakes")).text


async def test_a_question_that_was_cut_short_stays_out_of_the_scores(club):
    club.tutor.say("/quiz 1")
    faulty = await club.question()
    club.kumar.vote(faulty, right(faulty))
    club.tutor.tap("Flag")
    await club.hear("It counts against nobody")
    club.time_up(0)
    other = await club.question()
    await correct(club, code_of(faulty), corrections.restore)
    club.amaya.vote(other, right(other))
    assert (await club.results()).text.endswith("to:\nAmaya – 1 right answer")


async def test_a_withdrawal_can_be_undone(club, played):
    [withdrawn] = await correct(club, code_of(played), corrections.withdraw)
    [restored] = await correct(club, code_of(played), corrections.restore)
    assert ("Amaya" in withdrawn, "Amaya" in restored) == (False, True)
    assert await correct(club, code_of(played), corrections.keep) == []


async def test_forgetting_a_voter_leaves_no_trace_of_their_name(club):
    club.tutor.say("/quiz 1")
    question = await club.question()
    for voter in (club.member("Zebedee"), club.kumar):
        voter.vote(question, right(question))
    assert "Zebedee" in (await club.results()).text
    zebedee = club.room.sandbox.person("Zebedee")
    await zebedee.choose((await zebedee.ask("/forget")).labels[0])
    await club.room.stop()
    stored = b"".join(f.read_bytes() for f in club.room.settings.database.parent.glob("*.db*"))
    assert (b"Zebedee" in stored, b"Kumar" in stored) == (False, True)
