"""Direct proportion by the unitary method, and inverse proportion by the total that stays fixed."""

from collections.abc import Iterator

from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Term, Unknown
from model.reading.facts import parts_of
from model.reading.genres.proportions import Change, Goes, wanted
from model.teaching.figures import Figure, Note
from model.teaching.guide import Slip
from model.teaching.notation import number
from model.teaching.rewriting import subterms, swap
from model.teaching.styles.style import Misreading, Style
from model.units import COUNT

_FOR_ONE, _FIXED = Unknown("for one"), Unknown("fixed")
_EFFORTS = frozenset({"crew", "eaters", "time", "hours"})


class Proportions(Style):
    shows_boxes = False
    bare_ideas = ("effort", "stock", "whole_job", "part_of_job")

    def rearrange(self) -> None:
        self._parts = [part for case in parts_of(self.facts, Goes) for part in case.parts]
        self._roles = {part.role for part in self._parts}
        self._cases: tuple[Term, Term] | None = None
        """What each case divides by, in a direct proportion."""
        match [e for e in self.equations if wanted() in subterms(e.left, e.right)]:
            case [Equation(second, first)] if self._roles <= _EFFORTS:
                self.equations = [Equation(_FIXED, first), Equation(second, _FIXED)]
            case [Equation(Operation(_, above, other_below), Operation(_, other_above, below))]:
                if "share" in self._roles:
                    above, below, other_above, other_below = below, above, other_below, other_above
                self._cases = below, other_below
                self.equations = [
                    Equation(_FOR_ONE, above / below),
                    Equation(other_above, other_below * _FOR_ONE),
                ]

    def annotate(self) -> None:
        for part in self._parts:
            label = self.words.first_of(f"step.wanted_{part.role}") if part.term == wanted() else ""
            things = [
                each.thing.lemma for each in self._parts if each.role == part.role and each.thing
            ]
            self.notes[part.term] = Note(label=label, thing=next(iter(things), ""))
        for change in parts_of(self.facts, Change):
            self.notes[change.count] = Note(thing=change.thing.lemma)
        if self._cases and "share" not in self._roles:
            first, second = self._cases
            self.notes[_FOR_ONE] = Note(caption=self._for(first, "1"))
            if isinstance(second, Number):
                self.notes[second * _FOR_ONE] = Note(
                    caption=self._for(second, number(second.value))
                )

    def opening(self) -> list[str]:
        if _FIXED in self.unknowns:
            return [self.words.say("idea.inverse")]
        return [self.words.say("idea.direct")] if self._cases and "share" not in self._roles else []

    def idea(self, term: Operation, left: Figure, right: Figure) -> str:
        is_job = "share" in self._roles
        if self.is_compound(term):
            return "compound"
        if term.operator is Operator.OVER:
            return "" if not self._cases else "whole_job" if is_job else "for_one"
        if term.operator is Operator.TIMES and term.right == _FOR_ONE:
            return "part_of_job" if is_job else "for_many"
        if term.operator is Operator.TIMES:
            return "stock" if "eaters" in self._roles else "effort"
        if term in self.asked:
            return "difference" if term.operator is Operator.MINUS else "total"
        return "now" if term.operator is Operator.PLUS else "left"

    def undoing(self, term: Operation, is_left: bool, result: Figure, known: Figure) -> str:
        if term.operator is not Operator.TIMES:
            return super().undoing(term, is_left, result, known)
        return "how_many_ones" if term.right == _FOR_ONE else "share_fixed"

    def misreadings(self) -> Iterator[Misreading]:
        if self._cases and "share" not in self._roles:
            first, second = self._cases
            change = swap(second * _FOR_ONE, _FOR_ONE * first * first / second)
            yield Misreading(Slip.WRONG_FORMULA, self.words.say("slip.inverse_for_direct"), change)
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

    def _is_alike(self, first: Term, second: Term) -> bool:
        roles = {part.term: part.role for part in self._parts}
        found = [[roles[t] for t in subterms(each) if t in roles][:1] for each in (first, second)]
        return found[0] == found[1]

    def _for(self, part: Term, count: str) -> str:
        """ "For 1 cupcake", where a case has one amount to divide by."""
        if not isinstance(part, Number):
            return ""
        amount = self.words.measured(count, part.unit)
        if part.unit == COUNT:
            amount = self.words.counted(count, self.note(part).thing)
        return self.words.say("step.for_amount", amount=amount)
