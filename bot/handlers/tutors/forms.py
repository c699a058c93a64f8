"""Commands that need several choices: typed in any order, or tapped one after another.

Nothing is stored between taps. Each button carries all that has been chosen so far.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from bot.chat.layout import paragraphs, rows_of
from bot.chat.options import Option, exact_option, find_option, topic_options
from bot.chat.presses import Action
from bot.chat.replies import Button
from bot.handlers.turn import Turn, number_in
from bot.lessons.names import bare
from bot.store.classes import Class
from model.syllabus import Level

MOST_WORDS = 20
LARGEST = 999


class Words:
    """What was typed after a command. Each choice that is found is taken out of it."""

    def __init__(self, typed: str) -> None:
        self.left = typed.replace(",", " ").split()[:MOST_WORDS]

    def take(self, read: Callable[[str], str | None]) -> str:
        """The longest run of words that means something."""
        for size in range(len(self.left), 0, -1):
            for start in range(len(self.left) - size + 1):
                if found := read(" ".join(self.left[start : start + size])):
                    del self.left[start : start + size]
                    return found
        return ""

    def option(self, options: Sequence[Option]) -> str:
        return self.take(lambda text: exact_option(text, options))

    def number(self) -> str:
        """A huge one stays unread, because it could not be carried by a button."""
        return self.take(lambda text: str(n) if 0 < (n := number_in(text)) <= LARGEST else None)

    def topic(self, turn: Turn) -> str:
        options = topic_options(turn.voice.words, *Level)
        return self.option(options) or self.take(lambda text: find_option(text, options))

    def class_among(self, classes: Sequence[Class]) -> str:
        by_name = {bare(each.name): str(each.id) for each in classes}
        return self.take(lambda text: by_name.get(bare(text)))


@dataclass
class Form:
    turn: Turn
    action: Action
    values: list[str]
    warning: str | None = None
    names: list[str] = field(default_factory=list)
    """Of the choices that stand so far."""

    def value(
        self,
        question: str,
        options: Sequence[Option],
        accepted: Sequence[Option] = (),
        more: Sequence[Button] = (),
    ) -> str | None:
        """The next field. If it is missing or will not do, it is asked for and None is returned.

        `accepted` may be typed, though they have no buttons.
        """
        place, voice = len(self.names), self.turn.voice
        given = self.values[place] or (options[0].value if len(options) == 1 else "")
        for option in (*options, *accepted):
            if option.value == given:
                self.values[place] = given
                self.names.append(option.name)
                return given
        if given and not self.turn.is_tap:
            self.warning = voice.say("menu.unknown-choice")
        buttons = [self.button(each.name, place, each.value) for each in options]
        text = paragraphs(self.warning, " · ".join(self.names), question)
        last = [*more, voice.button(Action.CANCEL)]
        self.turn.send_in_place(voice.message(text, *rows_of(buttons), last))
        return None

    def button(self, label: str, place: int, value: str) -> Button:
        later = self.values[place + 1 :]
        return self.turn.voice.choice(label, self.action, *self.values[:place], value, *later)


def numbers(values: Sequence[int]) -> list[Option]:
    return [Option(str(each), str(each)) for each in values]


def class_options(classes: Sequence[Class]) -> list[Option]:
    return [Option(str(each.id), each.name) for each in classes]


async def own_classes(turn: Turn) -> list[Class]:
    """If there are none, the tutor is told how to make one."""
    classes, voice = await turn.tx.classes.taught_by(turn.user_id), turn.voice
    if not classes:
        turn.send(voice.message(voice.say("class.none"), [voice.button(Action.NAME_CLASS)]))
    return classes
