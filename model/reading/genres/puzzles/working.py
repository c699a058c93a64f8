"""Follows a puzzle's working, so as to know what "it" and "the result" are at each point."""

from collections.abc import Sequence

from model.abstention import senseless
from model.algebra.terms import Number, Operation, Operator, Term
from model.reading.facts import Equal, Fact, parts_of
from model.reading.genres.puzzles.outline import TERMS
from model.reading.genres.puzzles.phrases import Pick, Reference, Single, Way
from model.reading.genres.puzzles.statements import Result, Work

_WAYS = {
    Operator.PLUS: Way.SUM,
    Operator.MINUS: Way.DIFFERENCE,
    Operator.TIMES: Way.PRODUCT,
    Operator.OVER: Way.QUOTIENT,
}


class Working:
    def __init__(self) -> None:
        self.latest: Term | None = None
        self.is_open = False
        """The latest result has yet to be used."""
        self._altered: dict[Pick, Term] = {}
        self._uses_terms = False

    def admit(self, fact: Fact) -> None:
        """Raises Abstention unless the fact takes up the working where it stands."""
        if not self.is_open or self._alters_other_term(fact):
            return
        results = set(parts_of(fact, Result))
        if len(results) != 1:
            raise senseless("it is not clear what becomes of the working")
        if isinstance(fact, Work):
            if self._altered or any(r.pick is Pick.POSSESSOR for r in parts_of(fact, Reference)):
                raise senseless("it is not clear what the step is done to")
        elif self._uses_terms:
            is_fraction = results == {Result("fraction")} or _gives_fraction(fact)
            if not (self._altered and is_fraction):
                raise senseless("the result could be the fraction or one of its terms")

    def record(self, step: Work, term: Term, terms: Sequence[Term]) -> None:
        """`terms` are the numerator and the denominator, if the step alters either."""
        self._uses_terms |= any(each.pick in TERMS for each in parts_of(step, Single))
        if pick := _altered_term(step):
            self._altered[pick] = term
            above, below = (self._altered.get(*pair) for pair in zip(TERMS, terms, strict=True))
            term = above / below
        self.latest, self.is_open = term, True

    def close(self) -> None:
        self.is_open = self._uses_terms = False
        self._altered = {}

    def result(self, called: str) -> Term | None:
        """None if the words do not mean the working."""
        if not self.is_open:
            return self.latest if called == "new" else None
        if called in tuple(Way):
            is_made_so = isinstance(self.latest, Operation) and _WAYS.get(self.latest.operator)
            if is_made_so != called or self._altered:
                raise senseless(f"the working does not end in a {called}")
        return self.latest

    def _alters_other_term(self, fact: Fact) -> bool:
        pick = _altered_term(fact) if isinstance(fact, Work) else None
        return bool(pick and self._altered and pick not in self._altered)


def _altered_term(step: Work) -> Pick | None:
    target = step.target
    return target.pick if isinstance(target, Single) and target.pick in TERMS else None


def _gives_fraction(fact: Fact) -> bool:
    value = fact.right if isinstance(fact, Equal) else None
    return isinstance(value, Number) and (value.value.denominator > 1 or value.value == 1)
