"""/progress and /mistakes, as the learner sees them."""

import math
from collections.abc import Sequence

from bot.chat.layout import clipped, lines, paragraphs, rows_of
from bot.chat.presses import Action
from bot.chat.replies import Message
from bot.chat.voice import Voice
from bot.lessons.progress import Mastery, Miss, Progress

BAR_LENGTH = 5
REPLY_SHOWN = 40


def progress_message(voice: Voice, progress: Progress) -> Message:
    week = voice.say("progress.idle-week")
    if progress.tried_this_week:
        week = voice.say(
            "progress.week",
            count=progress.days_this_week,
            solved=progress.solved_this_week,
            tried=progress.tried_this_week,
        )
    mastery = progress.topics and lines(
        voice.say("progress.mastery", level=voice.say(f"level.{voice.learner.preferences.level}")),
        *(_mastery_line(voice, each) for each in progress.topics),
        voice.say("progress.untried", count=progress.untried) if progress.untried else None,
    )
    topic = voice.topic_name(progress.next_topic)
    return voice.addressed(
        paragraphs(week, mastery or None, voice.say("progress.next", topic=topic)),
        [
            voice.choice(
                voice.say("button.practise-topic", topic=topic), Action.FOCUS, progress.next_topic
            )
        ],
        [voice.button(Action.MISTAKES), voice.button(Action.MENU)],
    )


def mistakes_message(voice: Voice, misses: Sequence[Miss]) -> Message:
    if not misses:
        onward = [voice.button(Action.PRACTISE), voice.button(Action.MENU)]
        return voice.addressed(voice.say("mistakes.none"), onward)
    latest = {miss.problem.kind.topic: miss.problem.kind for miss in reversed(misses)}
    again = [
        voice.choice(voice.topic_name(topic), Action.REVISE, topic, kind.difficulty)
        for topic, kind in latest.items()
    ]
    shown = (_miss(voice, miss) for miss in reversed(misses))
    text = paragraphs(voice.say("mistakes.heading"), *shown, voice.say("mistakes.again"))
    return voice.addressed(text, *rows_of(again), [voice.button(Action.MENU)])


def _mastery_line(voice: Voice, mastery: Mastery) -> str:
    # Rounded up, so that any right answer shows.
    filled = math.ceil(mastery.share * BAR_LENGTH) if mastery.solved else 0
    return voice.say(
        "progress.topic",
        bar="●" * filled + "○" * (BAR_LENGTH - filled),
        topic=voice.topic_name(mastery.topic),
        solved=mastery.solved,
        tried=mastery.tried,
    )


def _miss(voice: Voice, miss: Miss) -> str:
    replies = " · ".join(clipped(reply, REPLY_SHOWN) for reply in dict.fromkeys(miss.wrong_replies))
    return lines(
        voice.heading(miss.problem),
        miss.problem.text,
        replies and voice.say("mistakes.replies", replies=replies),
        miss.feedback,
        voice.key(miss.problem.answer),
    )
