"""Direct proportion by the unitary method, and inverse proportion by the total that stays fixed."""

from collections.abc import Iterator

from model.algebra.system import Equation
from model.algebra.terms import Operation, Operator, Term, Unknown
from model.reading.facts import parts_of
from model.reading.genres.proportions import Goes, wanted
from model.teaching.figures import Figure, Note
from model.teaching.guide import Slip
from model.teaching.rewriting import subterms, swap
from model.teaching.styles.style import Misreading, Style

_FOR_ONE, _FIXED = Unknown("for one"), Unknown("fixed")
_EFFORTS = frozenset({"crew", "eaters", "time", "hours"})


class Proportions(Style):
    shows_boxes = False

    def rearrange(self) -> None:
        self._first = next(parts_of(self.facts, Goes))
        roles = {each.role for each in self._first.parts}
        self._is_inverse = roles <= _EFFORTS
        self._is_food = "eaters" in roles
        self._cases: tuple[Term, Term, Term, Term] | None = None
        match [e for e in self.equations if wanted() in subterms(e.left, e.right)]:
            case [Equation(second, first)] if self._is_inverse and not self._has_share:
                self.equations = [Equation(_FIXED, first), Equation(second, _FIXED)]
            case [Equation(Operation(_, above, other_below), Operation(_, other_above, below))]:
                self._is_inverse = False
                self._cases = above, below, other_above, other_below
                self.equations = [
                    Equation(_FOR_ONE, above / below),
                    Equation(other_above, other_below * _FOR_ONE),
                ]

    def annotate(self) -> None:
        for part in (part for case in parts_of(self.facts, Goes) for part in case.parts):
            if part.thing and part.role != "price":
                self.notes[part.term] = Note(thing=part.thing.lemma)
        self.notes[_FOR_ONE] = Note(label=self._for_one())

    def opening(self) -> list[str]:
        if not (self._cases or _FIXED in self.unknowns):
            return []
        return [self.words.say("idea.inverse" if self._is_inverse else "idea.direct")]

    def idea(self, term: Operation, left: Figure, right: Figure) -> str:
        if self.is_compound(term):
            return "compound"
        if term.operator is Operator.OVER:
            return "for_one" if self._cases else ""
        if term.operator is Operator.TIMES and term.right == _FOR_ONE:
            return "for_many"
        if term.operator is Operator.TIMES:
            return "stock" if self._is_food else "effort"
        if term in self.asked:
            return "difference" if term.operator is Operator.MINUS else "total"
        return "now" if term.operator is Operator.PLUS else "left"

    def undoing(self, term: Operation, is_left: bool, result: Figure, known: Figure) -> str:
        if term.operator is not Operator.TIMES:
            return super().undoing(term, is_left, result, known)
        return "how_many_ones" if term.right == _FOR_ONE else "share_fixed"

    def misreadings(self) -> Iterator[Misreading]:
        match self.equations:
            case [
                Equation(fixed, Operation(Operator.TIMES, a, b)),
                Equation(Operation(Operator.TIMES, c, d) as second, _),
            ] if fixed == _FIXED:
                sought, given = (c, d) if c == wanted() else (d, c)
                # Both cases list their amounts in the order of their own sentences.
                for like_sought, like_given in ((a, b), (b, a)):
                    wrong = a * b * (sought * like_given) / (like_sought * given)
                    if self._is_alike(like_given, given):
                        feedback = self.words.say("slip.direct_for_inverse")
                        yield Misreading(Slip.WRONG_FORMULA, feedback, swap(second, wrong))

    @property
    def _has_share(self) -> bool:
        return any(p.role == "share" for case in parts_of(self.facts, Goes) for p in case.parts)

    def _is_alike(self, first: Term, second: Term) -> bool:
        roles = {p.term: p.role for case in parts_of(self.facts, Goes) for p in case.parts}
        found = [
            next((roles[t] for t in subterms(each) if t in roles), None) for each in (first, second)
        ]
        return found[0] == found[1]

    def _for_one(self) -> str:
        """ "For 1 cupcake", where the first case has one amount to divide by."""
        below = [p for p in self._first.parts if self._cases and p.term == self._cases[1]]
        if not below:
            return ""
        (unit, *_), thing = below[0].units, below[0].thing
        one = (
            self.words.measured("1", unit)
            if unit.symbol
            else self.words.counted("1", thing.lemma if thing else "")
        )
        return self.words.say("step.for_one_of", one=one)
