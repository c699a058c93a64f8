"""Speaking to one learner, in their language."""

from collections.abc import Sequence

from bot.chat.catalogue import Catalogue
from bot.chat.presses import Action, Press
from bot.chat.replies import Button, Message
from bot.store.accounts import Learner

MIXED_TOPICS = "mixed"


class Voice:
    def __init__(self, learner: Learner, words: Catalogue) -> None:
        self.learner = learner
        self.words = words
        self.say = words.say

    def message(self, text: str, *rows: Sequence[Button]) -> Message:
        return Message(self.learner.user_id, text, tuple(tuple(row) for row in rows if row))

    def button(self, action: Action, argument: object = "") -> Button:
        """A button that bears its action's own name."""
        return self.choice(self.say(f"button.{action}"), action, argument)

    def choice(self, label: str, action: Action, argument: object, ticked: bool = False) -> Button:
        label = self.say("button.ticked", label=label) if ticked else label
        return Button(label, Press(action, self.learner.id, str(argument)).data)

    def name_of(self, learner: Learner) -> str:
        return learner.name or self.say("who.unnamed")

    def topic_name(self, topic: str | None) -> str:
        return self.say(f"topic.{topic or MIXED_TOPICS}")
