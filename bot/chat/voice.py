"""Speaking to one learner, in their language."""

from collections.abc import Iterable, Sequence
from datetime import date

from babel.dates import format_date

from bot.chat.catalogue import Catalogue
from bot.chat.presses import Action, Press
from bot.chat.replies import Button, Message
from bot.store.accounts import Learner
from model.amounts import write_answer
from model.problem import Answer, Problem

MIXED_TOPICS = "mixed"
AUTO_DIFFICULTY = "auto"


class Voice:
    def __init__(self, learner: Learner, words: Catalogue) -> None:
        self.learner = learner
        self.words = words
        self.say = words.say

    def message(self, text: str, *rows: Sequence[Button]) -> Message:
        return Message(self.learner.user_id, text, tuple(tuple(row) for row in rows if row))

    def addressed(self, text: str, *rows: Sequence[Button]) -> Message:
        """A message that says whom it is for, if several learners share the phone."""
        if self.learner.shares_account:
            text = self.say("who.for", name=self.name_of(self.learner), text=text)
        return self.message(text, *rows)

    def button(self, action: Action, *fields: object) -> Button:
        """A button that bears its action's own name."""
        return self.choice(self.say(f"button.{action}"), action, *fields)

    def choice(self, label: str, action: Action, *fields: object, ticked: bool = False) -> Button:
        label = self.say("button.ticked", label=label) if ticked else label
        return Button(label, Press(action, self.learner.id, ".".join(map(str, fields))).data)

    def back(self, action: Action, *fields: object) -> Button:
        return self.choice(self.say("button.back"), action, *fields)

    def name_of(self, learner: Learner) -> str:
        return learner.name or self.say("who.unnamed")

    def topic_name(self, topic: str | None) -> str:
        return self.say(f"topic.{topic or MIXED_TOPICS}")

    def difficulty_name(self, difficulty: str | None) -> str:
        return self.say(f"difficulty.{difficulty or AUTO_DIFFICULTY}")

    def heading(self, problem: Problem) -> str:
        return self.say(
            "problem.heading",
            code=problem.id,
            topic=self.topic_name(problem.kind.topic),
            difficulty=self.difficulty_name(problem.kind.difficulty),
        )

    def key(self, answer: Answer) -> str:
        return self.say("answer.key", answer=write_answer(answer, self.words))

    def day(self, day: date) -> str:
        return format_date(day, self.say("format.day"), locale=self.words.lang)

    def listed(self, items: Iterable[str]) -> str:
        return self.say("list.comma").join(items)
