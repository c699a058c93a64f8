"""Means, by way of totals."""

from collections.abc import Iterator, Sequence
from enum import Enum
from fractions import Fraction
from functools import cached_property

from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Unknown, evaluate
from model.reading.cast import GENDERS
from model.reading.facts import parts_of
from model.reading.genres.averages.facts import Group, Move, Pick
from model.teaching.figures import Figure, Note
from model.teaching.guide import Slip
from model.teaching.rewriting import operations, sides
from model.teaching.styles.formulas import Formulaic
from model.teaching.styles.style import Misreading

_SEXES = {"some": "male", "rest": "female"}
"""Which of the reader's groups each is, where a problem splits by sex."""
_SIDE_BY_SIDE = {"main": "first", "extra": "second", "changed": "main"}
"""What the reader's groups are, where nothing changes and two groups are only taken together."""


class Averages(Formulaic):
    names_question = False

    def annotate(self) -> None:
        for unknown in self.unknowns:
            if isinstance(unknown.key, Enum):
                self.notes[unknown] = self._note(self._role(unknown), unknown.key)
        for equation in self.equations:
            match equation.right:
                case Operation(Operator.TIMES, Unknown(key=Enum() as group) as mean, count):
                    if _measure(mean) == "mean":
                        self.notes[count] = self._note("members", group)

    def states_law(self, equation: Equation) -> bool:
        return False

    def writes_formula(self, step: Figure) -> bool:
        return super().writes_formula(step) and step.note.short != self.name_of("members")

    def could_be(self, values: Sequence[Fraction]) -> bool:
        """A mean that lies among the given values and means cannot lie outside them."""
        given = [
            equation.right.value
            for equation in self.reading.conversion.stated.equations
            if isinstance(equation.left, Unknown) and _measure(equation.left) == "mean"
            if isinstance(equation.right, Number)
        ]
        is_mean = self.note(self.asked[0]).short == self.name_of("mean")
        if not (is_mean and given and min(given) < self.reading.answer[0].value < max(given)):
            return True
        return min(given) <= values[0] <= max(given)

    def misreadings(self) -> Iterator[Misreading]:
        means = [u for u in self.unknowns if self._role(u) == "mean"]
        others = [each for each in means if each not in self.asked]
        if len(others) == 2 and self.note(self.asked[0]).short == self.name_of("mean"):
            mean = (others[0] + others[1]) / 2
            yield Misreading(Slip.WRONG_FORMULA, self.words.say("slip.mean_of_means"), asked=mean)

    def _role(self, unknown: Unknown) -> str:
        """The mean of one value has no equation that multiplies it."""
        terms = operations(*sides(self.every_equation))
        is_multiplied = any(term == unknown * term.right for term in terms)
        return "value" if _measure(unknown) == "mean" and not is_multiplied else _measure(unknown)

    @cached_property
    def _sexes(self) -> dict[str, str]:
        nouns = (group.noun for group in parts_of(self.facts, Group) if group.noun)
        return {sex: noun.lemma for noun in nouns for sex in GENDERS & noun.tags}

    @cached_property
    def _are_side_by_side(self) -> bool:
        groups = list(parts_of(self.facts, Group))
        is_dated = any(group.pick in (Pick.OLD, Pick.NEW, Pick.JOINED) for group in groups)
        counts = [group.count for group in groups if group.pick is Pick.EXTRA and group.count]
        has_second = any(evaluate(count, {}) != 1 for count in counts)
        return has_second and not is_dated and not any(parts_of(self.facts, Move))

    def _note(self, role: str, group: Enum) -> Note:
        return Note(self._of_group(role, group), short=self.name_of(role))

    def _of_group(self, role: str, group: Enum) -> str:
        groups = {each.key.name for each in self.unknowns if isinstance(each.key, Enum)}
        name, which = self.name_of(role), group.name.lower()
        if len(groups) == 1:
            return name
        if (sex := _SEXES.get(which)) and self._sexes.keys() == GENDERS:
            return self.words.qualified(name, [self.words.plural(self._sexes[sex])])
        if self._are_side_by_side:
            which = _SIDE_BY_SIDE.get(which, which)
        elif which == "main" and "CHANGED" in groups:
            which = "original"
        if which == "some" and any(not each.joins for each in parts_of(self.facts, Move)):
            which = "removed"
        key = f"group.{which}.{role}"
        return self.words.first_of(key) or self.words.say(f"group.{which}", name=name)


def _measure(unknown: Unknown) -> str:
    return unknown.measure.partition("-")[0]
