"""Speed and flow."""

from collections.abc import Iterator

from model.algebra.terms import Number, Operation, Operator
from model.teaching.figures import Figure, Note
from model.teaching.guide import Slip
from model.teaching.rewriting import sides, subterms, swap
from model.teaching.styles.formulas import Formulaic
from model.teaching.styles.style import Misreading
from model.units import Unit

_ROLES = {
    Unit.parse(symbol).dimension: role
    for symbol, role in {
        "s": "time",
        "m": "distance",
        "m/s": "speed",
        "l": "liquid",
        "l/s": "flow",
    }.items()
}


class Motion(Formulaic):
    def annotate(self) -> None:
        super().annotate()
        stated = {equation.right for equation in self.equations}
        for term in subterms(*sides(self.equations), *self.asked):
            if isinstance(term, Number) and term.span and term.unit.powers:
                if term not in stated or not any(
                    e.right == term and e.left in self.notes for e in self.equations
                ):
                    self.notes[term] = Note(name=self._name_by_unit(term.unit))

    def answer_note(self, figure: Figure) -> Note:
        is_average = len(self.with_role("time")) > 1 and figure.operator is Operator.OVER
        name = self._name_by_unit(figure.unit)
        return Note(
            name=self.name_of("average_speed")
            if is_average and name == self.name_of("speed")
            else name
        )

    def misreadings(self) -> Iterator[Misreading]:
        match self.asked, self.with_role("speed"):
            case [Operation(Operator.OVER, _, Operation()) as asked], [first, second]:
                change = swap(asked, (first + second) / 2)
                yield Misreading(Slip.WRONG_FORMULA, self.words.say("slip.mean_of_speeds"), change)

    def _name_by_unit(self, unit: Unit) -> str:
        return self.name_of(_ROLES[unit.dimension]) if unit.dimension in _ROLES else ""
