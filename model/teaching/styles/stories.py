"""Stories of counting: each step is explained by the kind of fact that it uses."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from model.abstention import Abstention
from model.algebra.system import Equation
from model.algebra.terms import (
    Number,
    Operation,
    Operator,
    Term,
    Unknown,
    as_term,
    total,
    unknowns_in,
)
from model.reading.facts import parts_of
from model.reading.genres.stories.clauses import Clause
from model.reading.genres.stories.facts import (
    Asked,
    Change,
    Comparison,
    Difference,
    HowManyTimes,
    Part,
    Rate,
    Shortfall,
    WhatFraction,
)
from model.reading.genres.stories.kinds import MONEY
from model.reading.genres.stories.portions import Portion
from model.reading.mentions import Mention
from model.teaching import notation
from model.teaching.figures import Figure, Form, Note
from model.teaching.guide import Slip
from model.teaching.knots import Knot
from model.teaching.rewriting import operations, sides, subterms, swap
from model.teaching.styles.owners import Owners
from model.teaching.styles.style import Misreading, Style
from model.units import COUNT

_ASKED_IDEAS = {
    (Difference, Operator.MINUS): "difference",
    (Shortfall, Operator.MINUS): "needed",
    (HowManyTimes, Operator.OVER): "how_many_times",
    (WhatFraction, Operator.OVER): "what_fraction",
}
_COMPARING = {Operator.PLUS: "larger", Operator.MINUS: "smaller", Operator.TIMES: "times"}
_UNCOMPARING = {Operator.PLUS: "smaller", Operator.MINUS: "larger", Operator.TIMES: "times_back"}


class Stories(Style):
    has_distractors = True

    def rearrange(self) -> None:
        self._has_whole_of_one = False
        for equation in list(self.equations):
            if equation.right == as_term(1) and any(parts_of(self.facts, WhatFraction)):
                self._has_whole_of_one = True
                self.change(swap(equation.left, equation.right))
            elif isinstance(equation.right, Number):
                self.asked = [_pooled(term, equation) for term in self.asked]

    def opening(self) -> list[str]:
        return [self.words.say("parts.take_whole")] if self._has_whole_of_one else []

    def setting_out(self, open_side: Term, other: Figure) -> str:
        match open_side:
            case Operation(Operator.TIMES, Number(value), Unknown()) if value < 1:
                share = self.words.say("step.fraction_of_whole", fraction=value)
                return f"{share} → {self.pen.amount(other)}"
        return ""

    def annotate(self) -> None:
        # The reader gives each amount an unknown of its own, which tells what it counts.
        for equation in self.every_equation:
            if isinstance(equation.left, Unknown) and (thing := self._thing(equation.left)):
                self.notes.setdefault(equation.right, Note(thing=thing))
        for portion in parts_of(self.facts, Portion):
            if portion.number and (word := portion.kinds[0].word):
                # "270 roses and orchids" are not 270 roses.
                self.notes[portion.number] = Note(thing="" if portion.kinds[1:] else word.lemma)
        # In "740 of the trees are teak trees", the 740 are better called teak trees.
        for clause in parts_of(self.facts, Clause):
            sort = clause.trait.word if clause.trait else None
            if clause.part.number and sort and self.words.noun(sort.lemma):
                self.notes[clause.part.number] = Note(thing=sort.lemma)
        for unknown in self.unknowns:
            self.notes[unknown] = Note(thing=self._thing(unknown))
        for comparison in parts_of(self.facts, Comparison):
            self._name_compared(comparison.clause)
        questions = list(parts_of(self.facts, Asked))
        for term, fact in zip(self.asked, questions, strict=False):
            word = fact.clause.part.kinds[0].word
            if isinstance(fact, HowManyTimes | WhatFraction) or len(fact.clause.part.kinds) > 1:
                self.notes[term] = Note()
            elif word:
                self.notes[term] = replace(self.note(term), thing=word.lemma)

    def stated(self, figure: Figure) -> str:
        """A bare "490 kg" would not say whether it is the rice or the sugar."""
        portions = [each for each in parts_of(self.facts, Portion) if each.unit and each.number]
        things = {each.kinds[0].head for each in portions} - {None, MONEY}
        amount, thing = super().stated(figure), figure.note.thing
        if figure.unit == COUNT or len(things) < 2 or thing not in things:
            return amount
        name = self.words.plural(thing)
        return self.words.say("amount.of_thing", amount=amount, thing=name) if name else amount

    def use_of(self, number: Number) -> str:
        return self._uses.get(number, "")

    def as_given(self, number: Number, title: str, amount: str) -> tuple[str, str] | None:
        """The words "7 more apples" do not tell of 7 apples."""
        if self.use_of(number) == "difference":
            amount = self.words.measured(notation.number(number.value), number.unit)
        given = super().as_given(number, title, amount)
        return given and (title or self._titles.get(number, ""), given[1])

    def idea(self, term: Operation, left: Figure, right: Figure) -> str:
        plain = super().idea(term, left, right)
        if plain in ("compound", "fraction"):
            return plain
        if self._has_whole_of_one and plain in ("total", "left"):
            return "fraction_added" if plain == "total" else "fraction_subtracted"
        for fact in parts_of(self.facts, Asked) if term in self.asked else ():
            if asked := _ASKED_IDEAS.get((type(fact), term.operator)):
                return asked
        if self._compares(term) and left.note.idea == "times":
            return "then_add" if plain == "total" else "then_subtract"
        if self._compares(term):
            return _COMPARING.get(term.operator, plain)
        if plain == "groups" and not right.span and right.operator is None:
            return "as_smaller_unit"
        return "rest" if plain == "left" and self._is_part(term.right) else plain

    def undoing(self, term: Operation, is_left: bool, result: Figure, known: Figure) -> str:
        plain = super().undoing(term, is_left, result, known)
        if plain == "missing_part" and is_left and term.right in self._changes:
            return "before_adding"
        is_scaled = isinstance(term.left, Operation) and term.left.operator is Operator.TIMES
        if self._compares(term) and plain != "whole" and not is_scaled:
            return _UNCOMPARING.get(term.operator, plain)
        return plain

    def counts_parts(self, knot: Knot) -> bool:
        return len(knot.letters) == 1

    def one_part(self, knot: Knot) -> tuple[Form, tuple[str, ...]]:
        numbers = parts_of([*sides(knot.equations), *knot.definitions.values()], Number)
        if any(self.form_of(number) is Form.FRACTION for number in numbers):
            return Form.FRACTION, (self.words.say("parts.take_whole"),)
        return super().one_part(knot)

    def misreadings(self) -> Iterator[Misreading]:
        for term in operations(*self.terms):
            fraction = term.left
            if (
                term.operator is Operator.TIMES
                and isinstance(fraction, Number)
                and fraction.value < 1
                and fraction.unit == COUNT
            ):
                top, bottom = fraction.value.as_integer_ratio()
                for slip, key, wrong in self._fraction_slips(fraction, term.right):
                    feedback = self.words.say(f"slip.{key}", top=top, bottom=bottom)
                    yield Misreading(slip, feedback, swap(term, wrong))

    def _fraction_slips(self, fraction: Number, whole: Term) -> Iterator[tuple[Slip, str, Term]]:
        if isinstance(whole, Operation) and whole.operator is Operator.MINUS:
            yield Slip.WRONG_BASE, "of_whole", fraction * whole.left
            return
        if sum(isinstance(t, Number) and t.value < 1 for t in set(subterms(*self.terms))) > 1:
            return
        yield Slip.OTHER_UNKNOWN, "other_fraction", (1 - fraction) * whole
        # The text may say "half", so the feedback names operations and not parts of a fraction.
        if self._follows_forwards(whole):
            key = "multiplied_for_part" if fraction.value.numerator == 1 else "upside_down"
            yield Slip.OPPOSITE, key, whole / fraction
        elif self._is_stated(fraction * whole):
            yield Slip.OPPOSITE, "fraction_of_part", whole / fraction

    def _follows_forwards(self, term: Term) -> bool:
        known: set[Term] = set()
        for _ in self.equations:
            for equation in self.equations:
                pair = (equation.left, equation.right)
                for side, meaning in (pair, pair[::-1]):
                    if known.issuperset(unknowns_in(meaning)):
                        known.add(side)
        return term in known or known.issuperset(unknowns_in(term))

    def _is_stated(self, term: Term) -> bool:
        pairs = [(equation.left, equation.right) for equation in self.equations]
        return any(term in pair and any(map(self._follows_forwards, pair)) for pair in pairs)

    @cached_property
    def _titles(self) -> dict[Number, str]:
        try:
            return Owners(self.facts, self.words).titles()
        except Abstention:
            # Only the story's own reader can tell who some pronouns are.
            return {}

    @cached_property
    def _comparing(self) -> set[Number]:
        clauses = [fact.clause.part for fact in parts_of(self.facts, Comparison)]
        return set(parts_of([(part.number, part.times) for part in clauses], Number))

    @cached_property
    def _uses(self) -> dict[Term | None, str]:
        """What each number is, if not a plain amount."""
        uses = {p.each.number: "each" for p in parts_of(self.facts, Portion) if p.each}
        for rate in (fact.clause for fact in parts_of(self.facts, Rate)):
            per = rate.per or Portion()
            is_timed = any("span" in kind.word for kind in per.kinds if kind.word)
            if not (per.number or is_timed):
                uses[rate.part.number] = "each"
        for part in (fact.clause.part for fact in parts_of(self.facts, Comparison)):
            uses[part.number] = "difference"
            if isinstance(part.times, Number) and part.times.value > 1:
                uses[part.times] = "times"
        return uses

    @cached_property
    def _changes(self) -> set[Number]:
        return set(parts_of(list(parts_of(self.facts, Change)), Number))

    def _compares(self, term: Operation) -> bool:
        by = term.left if term.operator is Operator.TIMES else term.right
        return by in self._comparing

    def _is_part(self, term: Term) -> bool:
        told = set(parts_of(list(parts_of(self.facts, Part)), Number))
        return any(each in told for each in subterms(term))

    def _thing(self, unknown: Unknown) -> str:
        return next((lemma for lemma in unknown.about[:1] if self.words.noun(lemma)), "")

    def _name_compared(self, clause: Clause) -> None:
        numbers = set(parts_of((clause.part.number, clause.part.times), Number))
        for equation in self.equations:
            if numbers & set(subterms(equation.right)):
                self._name_sides(equation, clause)
                return

    def _name_sides(self, equation: Equation, clause: Clause) -> None:
        base = equation.right
        while isinstance(base, Operation) and self._compares(base):
            base = base.right if base.operator is Operator.TIMES else base.left
        names = [self._name(clause), self._name(clause.than)]
        for term, name in zip((equation.left, base), names, strict=True):
            if isinstance(term, Unknown) and base != equation.right and len(set(names)) > 1:
                self.notes[term] = replace(self.note(term), label=name)

    def _name(self, clause: Clause | None) -> str:
        match clause and clause.subject:
            case (Mention(head),) if "name" in head:
                return self.words.noun(head.lemma)
        return ""


def _pooled(asked: Term, equation: Equation) -> Term:
    """Two people sell 6 between them, and it does not matter how many each sells."""
    shares = [term for _, term in _signed(equation.left)]
    signed = list(_signed(asked))
    signs = [sign for sign, term in signed if term in shares and isinstance(term, Unknown)]
    is_sum = equation.left == total(shares)
    if not is_sum or len(signs) != len(shares) or len(shares) < 2 or len(set(signs)) > 1:
        return asked
    rest = [(sign, term) for sign, term in signed if term not in shares]
    (_, pooled), *others = sorted([*rest, (signs[0], equation.right)], key=lambda each: -each[0])
    for sign, term in others:
        pooled = pooled + term if sign > 0 else pooled - term
    return pooled


def _signed(term: Term, sign: int = 1) -> Iterator[tuple[int, Term]]:
    if isinstance(term, Operation) and term.operator in (Operator.PLUS, Operator.MINUS):
        yield from _signed(term.left, sign)
        yield from _signed(term.right, sign if term.operator is Operator.PLUS else -sign)
    else:
        yield sign, term
