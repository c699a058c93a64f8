import asyncio
from dataclasses import replace
from http import HTTPStatus

import pytest

from bot.groups import quizmaster
from bot.sandbox import wire
from bot.sandbox.refusal import Refusal
from tests.bot.faults import answer_late, eventually, hook_up, refuse_once
from tests.bot.groups.playing import code_of, right, wrong


@pytest.mark.parametrize("webhook", [False, True])
async def test_votes_that_waited_out_a_crash_still_count(club, webhook):
    club.tutor.say("/quiz 1")
    question = await club.question()
    await club.room.crash()
    for number in range(110):
        club.member(f"Student {number}").vote(question, wrong(question))
    club.amaya.vote(question, right(question))
    club.time_up()
    if webhook:
        hook_up(club.room)
    await club.room.start(clock=club.clock)
    results = (await club.hear("is over")).text
    assert "all 111 players" in results
    assert results.endswith("Well done to:\nAmaya – 1 right answer")


async def test_a_vote_counts_once_however_it_comes(club):
    club.tutor.say("/quiz 1")
    question = await club.question()
    club.amaya.vote(question, right(question))
    updates = club.room.sandbox.world.updates
    vote = updates.pending[-1].body
    for changes in ({}, {"option_ids": [wrong(question)]}, {"option_ids": []}):
        updates.push("poll_answer", vote | changes)
    updates.push("poll_answer", wire.vote(replace(question.poll, id="1"), club.kumar.user, 0, None))
    assert "Amaya – 1 right answer" in (await club.results()).text
    assert await club.room.marks() == [("12", "correct")]


async def test_a_vote_that_overtakes_its_polls_id_is_held(club, monkeypatch):
    release = answer_late(monkeypatch, "sendPoll")
    club.tutor.say("/quiz 1")
    [question] = await club.amaya.until(lambda: [m for m in club.amaya.messages if m.poll])
    club.amaya.vote(question, right(question))
    await club.until(lambda tx: tx.votes._run("SELECT 1 FROM quiz_votes"))
    release.set()
    await club.question()
    assert "Amaya – 1 right answer" in (await club.results()).text
    assert await club.room.marks() == [("12", "correct")]


async def test_a_question_whose_id_a_crash_lost_is_asked_again(club, monkeypatch):
    answer_late(monkeypatch, "sendPoll")
    club.tutor.say("/quiz 1")
    await club.tutor.hear()
    lost = await club.tutor.hear()
    await club.room.crash()
    club.amaya.vote(lost, right(lost))
    await club.room.start(clock=club.clock)
    again = await club.question()
    assert code_of(again) == code_of(lost)
    club.amaya.vote(again, right(again))
    assert "Amaya – 1 right answer" in (await club.results()).text
    assert await club.room.marks() == [("12", "correct")]


async def test_a_poll_that_was_on_its_way_at_a_stop_is_closed(club, monkeypatch):
    release = answer_late(monkeypatch, "sendPoll")
    club.tutor.say("/quiz")
    await club.tutor.hear()
    question = await club.tutor.hear()
    club.tutor.say("/stop")
    await club.until(club.stopping)
    release.set()
    await club.tutor.until(lambda: question.poll.stopped)
    await club.results()


async def test_a_quiz_is_not_carried_on_hours_later(club):
    club.tutor.say("/quiz")
    await club.question()
    await club.room.crash()
    club.time_up(60 + quizmaster.ABANDONED_SECONDS)
    await club.room.start(clock=club.clock)
    await club.hear("is over")


@pytest.mark.parametrize("told", [True, False])
async def test_the_quiz_follows_its_group_into_a_supergroup(club, told):
    club.chat.is_supergroup = False
    club.tutor.say("/quiz 2")
    first = await club.question()
    club.amaya.vote(first, right(first))
    club.gather(club.admin.upgrade_group())
    if not told:
        club.expected_refusal = "upgraded"
        del club.room.sandbox.world.updates.pending[-2:]
    else:
        await club.until(lambda tx: tx.groups.find(club.chat.id))
    club.time_up()
    second = await club.question()
    club.amaya.vote(second, right(second))
    assert "Amaya – 2 right answers" in (await club.stop()).text


async def test_removing_the_bot_ends_the_quiz_and_adding_it_starts_afresh(club):
    club.tutor.say("/quiz")
    await club.question()
    club.admin.block()
    club.admin.unblock()
    await club.hear("I run maths quizzes")
    club.tutor.say("/quiz 1")
    assert (await club.question()).poll.question.startswith("Question 1 of 1")


async def test_a_group_that_forbids_polls_is_told(club):
    club.chat.polls_allowed, club.expected_refusal = False, "not enough rights"
    club.tutor.say("/quiz")
    await club.hear("An admin can allow polls")
    assert "No quiz is running" in (await club.tutor.ask("/stop")).text


async def test_one_quizs_fault_ends_only_that_quiz(club, monkeypatch):
    other, move_on = club.another("Grade 6"), quizmaster.Quizmaster.move_on

    async def faulty(self, tx, quiz, caught_up):
        assert quiz.group.chat_id == other.chat.id
        return await move_on(self, tx, quiz, caught_up=caught_up)

    monkeypatch.setattr(quizmaster.Quizmaster, "move_on", faulty)
    for each in (club, other):
        each.tutor.say("/quiz 1")
        await each.question()
    await other.results()
    assert "No quiz is running" in (await club.tutor.ask("/stop")).text


async def test_twenty_groups_play_at_once(club):
    clubs = [club.another(f"Class {number}") for number in range(20)]
    for each in clubs:
        each.admin.say("/quiz 2")
    for _ in range(2):
        for number, each in enumerate(clubs):
            question = await each.question()
            each.member(f"Captain {number}").vote(question, right(question))
        await eventually(lambda: not club.room.sandbox.world.updates.pending)
        club.time_up()
    endings = await asyncio.gather(*(each.hear("is over") for each in clubs))
    assert [each.text.splitlines()[-1] for each in endings] == [
        f"Captain {number} – 2 right answers" for number in range(20)
    ]


@pytest.mark.parametrize("rate_limit", [30])
async def test_200_noisy_voters_at_telegrams_real_rate(club):
    club.tutor.say("/quiz 1")
    question = await club.question()
    for number in range(200):
        student = club.member(f"Student {number}")
        student.vote(question, right(question) if number % 2 else wrong(question))
        student.say("/quiz" if number % 50 == 0 else "/problem")
    await eventually(lambda: not club.room.sandbox.world.updates.pending)
    club.time_up()
    await club.until(
        lambda tx: tx.outbox._run("SELECT 1 FROM outbox WHERE fields LIKE '%is over%'")
    )
    await club.room.crash()
    waiting = await club.room.transact(lambda tx: tx.outbox.unsent())
    [ending] = [each.message.text for each in waiting if "is over" in each.message.text]
    assert "all 200 players" in ending
    assert ending.endswith("and 90 others – 1 right answer")
    assert len(waiting) <= 5
    assert len(await club.room.marks()) == 200


async def test_a_question_held_up_by_a_429_still_gets_all_its_time(club, monkeypatch):
    club.expected_refusal = "Too Many Requests"
    too_fast = Refusal(HTTPStatus.TOO_MANY_REQUESTS, "retry after 1", retry_after=1)
    refused = refuse_once(monkeypatch, "sendPoll", too_fast)
    club.tutor.say("/quiz 1")
    await refused.wait()
    club.time_up()
    question = await club.question()
    club.amaya.vote(question, right(question))
    assert "Amaya – 1 right answer" in (await club.results()).text


async def test_a_quiz_ends_with_its_forum_topic(club):
    club.chat.topics.add(9)
    club.tutor.topic, club.expected_refusal = 9, "message thread not found"
    club.tutor.say("/quiz")
    await club.question()
    club.chat.topics.clear()
    club.time_up()
    await eventually(lambda: len(club.room.sandbox.refusals) == 2)
    assert "No quiz is running" in (await club.admin.ask("/stop")).text


async def test_a_member_who_has_no_private_chat_holds_up_no_news(club):
    club.expected_refusal = "can't initiate conversation"
    club.tutor.say("/quiz")
    await club.question()
    await club.amaya.toast(club.amaya.tap("Flag"))
    club.tutor.tap("Flag")
    await club.hear("It counts against nobody")
    await club.room.stop()
    assert club.room.sandbox.refusals
    assert await club.room.transact(lambda tx: tx.outbox.unsent()) == []
