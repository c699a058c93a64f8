"""The lines of a piece of algebra, and the slips that a student might make in it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from model.teaching.figures import Figure, Origin
from model.teaching.guide import Slip
from model.teaching.words import Words


@dataclass
class Sheet:
    words: Words
    values: Mapping[str, Fraction]
    """The key's value for each letter, which tells which root to keep."""
    fits: Callable[[str, Fraction], bool]
    """Whether the problem allows a letter to have a value."""
    wants_every_root: bool
    declarations: list[str] = field(default_factory=list)
    """ "Let x be ...", and what follows from it."""
    equations: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    slips: list[tuple[Slip, str, Fraction, str]] = field(default_factory=list)
    """Each with a letter, the value that the slip gives it, and the feedback."""
    figures: dict[str, Figure] = field(default_factory=dict)
    other_roots: list[Fraction] = field(default_factory=list)
    _last: str = ""

    def write(self, equation: object, reason: str = "", /, **values: object) -> None:
        """A line that only repeats the last is left out, with its reason."""
        if str(equation) != self._last:
            self._last = str(equation)
            self.lines += [self.words.say(f"algebra.{reason}", **values)] if reason else []
            self.lines.append(self._last)

    def remark(self, key: str, **values: object) -> None:
        self.lines.append(self.words.say(f"algebra.{key}", **values))

    def warn(self, slip: Slip, name: str, value: Fraction, key: str, **values: object) -> None:
        self.slips.append((slip, name, value, self.words.say(f"slip.{key}", **values)))

    def every_answer(self, answers: tuple[Figure, ...]) -> tuple[Figure, ...]:
        """The answer that each root gives, where the question asks for them all."""
        (answer,), (figure, *_) = answers, self.figures.values()
        others = (answer.value_if({figure: root}) for root in self.other_roots)
        bare = Figure(answer.value, answer.unit, answer.form, Origin.ALGEBRA)
        return answer, *(replace(bare, value=value) for value in others)
