"""Works out what each unknown measures, and refuses to add kilograms to litres."""

from model.abstention import Abstention, Reason
from model.algebra.system import System
from model.algebra.terms import Number, Operation, Operator, Term, Unknown
from model.units import Powers, combine

_ALIKE = (Operator.PLUS, Operator.MINUS)


class Dimensions:
    def __init__(self, system: System) -> None:
        self._known = {
            leaf: leaf.dimension
            for leaf in system.leaves()
            if isinstance(leaf, Unknown) and leaf.dimension is not None
        }
        settled = -1
        while settled < len(self._known):
            settled = len(self._known)
            for equation in system.equations:
                self.of(equation.left - equation.right)
            for question in system.questions:
                if question.unit:
                    self._impose(question.term, question.unit.dimension)

    def of(self, term: Term) -> Powers | None:
        """None if nothing tells."""
        match term:
            case Number(value, unit):
                return unit.dimension if value or unit.powers else None
            case Unknown():
                return self._known.get(term)
            case Operation(operator, left, right):
                return self._of_operation(operator, left, right)
        raise TypeError(f"{term} was never resolved")

    def _of_operation(self, operator: Operator, left: Term, right: Term) -> Powers | None:
        first, second = self.of(left), self.of(right)
        if operator in _ALIKE:
            if first is None:
                self._impose(left, second)
                return second
            self._match(right, second, first)
            return first
        if operator is Operator.MOD or first is None:
            return first
        if operator is Operator.POWER:
            if isinstance(right, Number) and right.value.denominator == 1:
                return _raised(first, right.value.numerator)
            self._match(left, first, ())
            return ()
        if second is None:
            return None
        return combine(first + _raised(second, 1 if operator is Operator.TIMES else -1))

    def _impose(self, term: Term, wanted: Powers | None) -> None:
        if wanted is not None:
            self._match(term, self.of(term), wanted)

    def _match(self, term: Term, found: Powers | None, wanted: Powers) -> None:
        if found is not None:
            if found != wanted:
                raise Abstention(Reason.UNITS, f"{_name(found)} against {_name(wanted)}")
        elif isinstance(term, Unknown):
            self._known[term] = wanted
        elif isinstance(term, Operation):
            self._push_down(term, wanted)

    def _push_down(self, term: Operation, wanted: Powers) -> None:
        first, second = self.of(term.left), self.of(term.right)
        sign = 1 if term.operator is Operator.TIMES else -1
        if term.operator in _ALIKE:
            self._match(term.left, first, wanted)
            self._impose(term.right, wanted)
        elif term.operator in (Operator.MOD, Operator.POWER):
            return
        elif second is not None:
            self._match(term.left, first, combine(wanted + _raised(second, -sign)))
        elif first is not None:
            self._match(term.right, second, _raised(combine(wanted + _raised(first, -1)), sign))


def _raised(powers: Powers, exponent: int) -> Powers:
    return combine((name, power * exponent) for name, power in powers)


def _name(powers: Powers) -> str:
    names = (name if power == 1 else f"{name}^{power}" for name, power in powers)
    return " × ".join(names) or "a plain number"
