"""Speed and flow."""

import sys
from collections import defaultdict
from collections.abc import Iterator

from model.algebra.terms import Number, Operation, Operator, Term, Unknown
from model.teaching.figures import Figure, Note
from model.teaching.guide import Slip
from model.teaching.rewriting import subterms, swap
from model.teaching.styles.formulas import Formulaic
from model.teaching.styles.style import Misreading
from model.units import Unit

_UNITS = {"time": "s", "distance": "m", "speed": "m/s", "liquid": "l", "flow": "l/s"}
_ROLES = {Unit.parse(symbol).dimension: role for role, symbol in _UNITS.items()}
_LAST = (sys.maxsize, sys.maxsize)
_COMBINATIONS = {
    (Operator.PLUS, "speed", "speed"): "combined_speed",
    (Operator.MINUS, "speed", "speed"): "speed_difference",
    (Operator.TIMES, "speed", "lead"): "distance_ahead",
    (Operator.PLUS, "length", "span"): "total_distance",
    (Operator.PLUS, "distance", "distance"): "total_distance",
    (Operator.PLUS, "time", "time"): "total_time",
    (Operator.MINUS, "gap", "separation"): "total_distance",
}


class Motion(Formulaic):
    def annotate(self) -> None:
        super().annotate()
        named = {e.right for e in self.equations if isinstance(e.left, Unknown)}
        for term in subterms(*self.terms):
            if term not in named and (role := _role(term)):
                self.notes[term] = Note(self.name_of(role))
        self._number_namesakes()

    def _number_namesakes(self) -> None:
        """Two stated times are "time 1" and "time 2", in the order of the text."""
        stated = {equation.left: equation.right for equation in self.equations}
        namesakes: dict[str, list[Term]] = defaultdict(list)
        for term, note in self.notes.items():
            if isinstance(term, Number | Unknown):
                namesakes[note.name].append(term)

        def place(term: Term) -> tuple[int, int]:
            number = stated.get(term, term)
            return number.span if isinstance(number, Number) and number.span else _LAST

        for name, terms in namesakes.items():
            if name and len(terms) > 1 and not any(self.notes[each].label for each in terms):
                for count, term in enumerate(sorted(terms, key=place), 1):
                    label = self.words.say("of.numbered", name=name, number=count)
                    self.notes[term] = Note(name, label)

    def answer_note(self, figure: Figure) -> Note:
        role = _ROLES.get(figure.unit.dimension, "")
        is_average = role == "speed" and len(self.with_role("time")) > 1
        return Note(self.name_of("average_speed" if is_average else role))

    def misreadings(self) -> Iterator[Misreading]:
        say = self.words.say
        match self.asked, self.with_role("speed"):
            case [Operation(Operator.OVER, _, Operation())], [first, second]:
                mean = (first + second) / 2
                yield Misreading(Slip.WRONG_FORMULA, say("slip.mean_of_speeds"), asked=mean)
        for term in dict.fromkeys(subterms(*self.terms)):
            match term:
                case Operation(Operator.PLUS, Unknown(role="length"), Unknown(role="span") as span):
                    yield Misreading(Slip.MISSED_STEP, say("slip.own_length"), swap(term, span))


def _role(term: Term) -> str:
    match term:
        case Number(_, unit, span) if span:
            return _ROLES.get(unit.dimension, "")
        case Operation(operator, Unknown() as first, Unknown() as second):
            return _COMBINATIONS.get((operator, first.role, second.role), "")
    return ""
