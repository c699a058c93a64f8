"""The plain way to set a problem out: one operation a step, each with its reason."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from model.algebra.solver import without_idle
from model.algebra.system import Equation
from model.algebra.terms import Number, Operation, Operator, Term, Unknown, unknowns_in
from model.numerals import MINUTES_IN_HOUR
from model.reading.reader import Reading
from model.syllabus import Level
from model.teaching.figures import Figure, Form, Note
from model.teaching.guide import Slip
from model.teaching.knots import Knot
from model.teaching.notation import Pen
from model.teaching.rewriting import (
    Change,
    rewritten,
    rewritten_all,
    sides,
    subterms,
    swap,
    unchanged,
    without_trifles,
)
from model.teaching.words import Words
from model.units import COUNT, PERCENT

_MOST_WORDS_WITHIN_COMPOUND = 3
_LAST_HOUR_ON_DIAL = 12


@dataclass(frozen=True)
class Misreading:
    """The equations that a student solves by mistake."""

    slip: Slip
    feedback: str
    change: Change = unchanged
    asked: Term | None = None
    """What is found in place of the one thing that is asked for."""


class Style:
    shows_formulas = False
    """A step is a whole formula, first in words and then in numbers."""
    shows_boxes = True
    """Working backwards starts from `135 + □ = 182`."""
    has_distractors = False
    """Its problems may state numbers that are not needed."""
    names_question = False
    """The first hint names what is asked, where others quote the question."""
    lists_givens = False
    """The working opens with what each letter of its formula stands for."""
    is_algebraic = False
    """Its problems are set for their algebra, so the steps around it are kept short."""
    bare_ideas: tuple[str, ...] = ()
    """The steps whose results are written with no unit."""

    def __init__(self, reading: Reading, words: Words, level: Level | None) -> None:
        self.reading, self.words = reading, words
        self.is_elementary = level is Level.ELEMENTARY
        self.facts = reading.parse.facts
        self.equations = list(reading.conversion.stated.equations)
        self.asked = [question.term for question in reading.conversion.stated.questions]
        self.notes: dict[Term, Note] = {}
        self.clocks: set[Term] = set()
        self.rearrange()
        self._simplify()
        self.annotate()
        is_late = (self._is_on_24_hour_clock(each) for each in self.clocks)
        self.pen = Pen(words, any(is_late), spells_squares=self.is_elementary)

    def rearrange(self) -> None:
        """Put the reader's equations in the form that a school uses."""

    def annotate(self) -> None:
        """Fill `notes`."""

    def opening(self) -> list[str]:
        """What must be noticed before any working."""
        return []

    def declarations(self, written: Callable[[Term], str]) -> list[str]:
        """What follows from "let x be ...", beyond what the equations define."""
        return []

    def defines(self, unknown: Unknown) -> bool:
        """Whether to say what it is in letters, which the text may have done already."""
        return True

    def conclusion(self, amounts: list[str]) -> str:
        """The answer in a sentence, if the genre has a better one than the usual."""
        return ""

    def ratios(self) -> dict[tuple[Term, ...], str]:
        """The numbers that the text gives as a ratio, and how each ratio is written."""
        return {}

    def as_given(self, number: Number, title: str, amount: str) -> tuple[str, str] | None:
        """How the first hint names and puts a stated amount. With None, it is left out."""
        if not title and (use := self.use_of(number)):
            amount = self.words.say(f"given.{use}", amount=amount)
        return title, amount

    def stated(self, figure: Figure) -> str:
        """An amount that the text gives, as a hint or feedback puts it."""
        return self.pen.counted(figure)

    def use_of(self, number: Number) -> str:
        """What a stated number is, if not a plain amount: `difference`, `times` or `each`."""
        return ""

    def misreadings(self) -> Iterator[Misreading]:
        return iter(())

    def could_be(self, values: Sequence[Fraction]) -> bool:
        """Whether a wrong answer is of the sort asked for, so that a quiz may offer it."""
        return True

    def rivals(self) -> list[Unknown]:
        """The amounts that a student might find, and give in place of the one asked for."""
        measures = {each.measure for each in unknowns_in(*self.asked)}
        return [u for u in self.unknowns if u.measure in measures and u not in self.asked]

    def works_backwards(self, equation: Equation) -> bool:
        """Otherwise it is solved with a letter."""
        return True

    def counts_parts(self, knot: Knot) -> bool:
        return self.is_elementary and len(knot.letters) == 1

    def one_part(self, knot: Knot) -> tuple[Form, tuple[str, ...]]:
        """What the unknown is counted as, and the line that says so."""
        note = self.note(knot.letters[0])
        if note.name or note.label:
            key = "parts.take_named" if note.name else "parts.take_person"
            return Form.PLAIN, (self.words.say(key, name=note.heading),)
        values = [self.reading.values[each] for each in (*knot.letters, *knot.definitions)]
        size = "smallest" if values[0] == min(values) else "largest"
        return Form.PLAIN, (self.words.say(f"parts.take_{size}"),)

    def parts(self, count: Fraction) -> str:
        return self.words.say("parts.one" if count == 1 else "parts.many", number=count)

    def states_law(self, equation: Equation) -> bool:
        """As against a fact of this one problem, which needs no writing out in words."""
        return not any(isinstance(t, Number) and t.span for t in subterms(*sides([equation])))

    def note(self, term: Term) -> Note:
        return self.notes.get(term, Note())

    def answer_note(self, figure: Figure) -> Note:
        """For an answer that is no unknown of the reader's."""
        return Note()

    def name_of(self, role: str) -> str:
        return self.words.first_of(f"name.{self.reading.parse.genre}.{role}", f"name.{role}")

    def caption(self, idea: str, **values: object) -> Note:
        caption, reason = (
            self.words.first_of(f"{use}.{idea}", **values) for use in ("step", "idea")
        )
        return Note(idea=idea, caption=caption, reason=reason)

    def writes_formula(self, step: Figure) -> bool:
        return self.shows_formulas and not self.is_algebraic and not step.note.idea

    def setting_out(self, open_side: Term, other: Figure) -> str:
        """The line that working backwards starts from, if not an equation with a box."""
        return ""

    def precedence(self, unknown: Unknown) -> int:
        """The lowest is the first to get a letter."""
        return 0

    def is_percentage(self, unknown: Unknown) -> bool:
        return False

    def form_of(self, number: Number) -> Form:
        if number in self.clocks:
            return Form.CLOCK
        if number.unit == PERCENT:
            return Form.PERCENT
        written = self.words.text[slice(*number.span)] if number.span else ""
        return Form.FRACTION if number.value % 1 and "." not in written else Form.PLAIN

    def idea(self, term: Operation, left: Figure, right: Figure) -> str:
        """Why an operation is done. With nothing, it is written inside a later step."""
        if self.is_compound(term):
            return "compound"
        if self.shows_formulas:
            return ""
        match term.operator:
            case Operator.PLUS:
                return "round_up" if left.operator is Operator.DIV and not right.span else "total"
            case Operator.MINUS:
                return "left"
            case Operator.TIMES:
                is_fraction = left.form is Form.FRACTION and left.unit == COUNT and left.value < 1
                return "fraction" if is_fraction else "groups"
            case Operator.OVER:
                return self.division(left, right, self.note(term).thing)
            case Operator.DIV if not left.value * left.unit.size % (right.value * right.unit.size):
                return self.division(left, right, self.note(term).thing)
        return {Operator.DIV: "quotient", Operator.MOD: "remainder"}.get(term.operator, "")

    def undoing(self, term: Operation, is_left: bool, result: Figure, known: Figure) -> str:
        """Why an operation is undone. The unknown is to its left or its right."""
        if self.shows_formulas:
            return ""
        match term.operator:
            case Operator.PLUS:
                return "missing_part"
            case Operator.MINUS:
                return "before_taking" if is_left else "taken"
            case Operator.TIMES if known.form is Form.FRACTION and known.value < 1:
                return "whole"
            case Operator.OVER if is_left:
                return "groups"
        return self.division(result, known, self.note(term.left if is_left else term.right).thing)

    def division(self, whole: Figure, divisor: Figure, thing: str) -> str:
        if divisor.unit != COUNT:
            return "grouping" if divisor.unit.dimension == whole.unit.dimension else "each"
        if whole.unit != COUNT or (thing and thing == whole.note.thing):
            return "each_person" if self.words.is_person(divisor.note.thing) else "each"
        return "grouping" if thing and whole.note.thing else "divide"

    def is_compound(self, term: Operation) -> bool:
        """One amount in two units: 6 kg 250 g."""
        match term:
            case Operation(
                Operator.PLUS, Number(_, large, (_, end)), Number(value, small, (start, _))
            ):
                is_next = len(self.words.text[end:start].split()) <= _MOST_WORDS_WITHIN_COMPOUND
                return (
                    end <= start and is_next and 0 < value * small.size < large.size != small.size
                )
        return False

    @property
    def terms(self) -> list[Term]:
        return [*sides(self.equations), *self.asked]

    @cached_property
    def unknowns(self) -> list[Unknown]:
        return list(dict.fromkeys(unknowns_in(*self.terms)))

    def change(self, change: Change) -> None:
        self.equations = rewritten_all(self.equations, change)
        self.asked = [rewritten(term, change) for term in self.asked]

    def _simplify(self) -> None:
        """Drop what only the reader needs: nothing times one, and two names for one amount."""
        self.change(without_trifles)
        while found := next(filter(None, map(_synonym, self.equations)), None):
            self.change(swap(*found))
            self.change(without_trifles)
            self.equations = [e for e in self.equations if not _says_nothing(e)]
        self.every_equation = self.equations
        self.equations = without_idle(self.equations, unknowns_in(*self.asked))

    def _is_on_24_hour_clock(self, time: Term) -> bool:
        assert isinstance(time, Number)
        written = self.words.text[slice(*time.span)] if time.span else ""
        hour = Figure(time.value, time.unit).minutes // MINUTES_IN_HOUR
        return written.startswith(f"{hour:02}") and not 0 < hour <= _LAST_HOUR_ON_DIAL


def _synonym(equation: Equation) -> tuple[Term, Term] | None:
    """An unknown, and what it is only another name for."""
    match equation:
        case Equation(Unknown() as first, Unknown() as second):
            return first, second
        case Equation(Unknown() as first, Number(value, span=None) as zero) if not value:
            return first, zero
        case Equation(Operation(Operator.MINUS, Unknown() as a, Unknown() as b), Number(value)):
            return None if value or a == b else (b, a)
    return None


def _says_nothing(equation: Equation) -> bool:
    left = equation.left
    is_zero = isinstance(left, Operation) and left == left.left - left.left
    return left == equation.right or is_zero


def role_of(unknown: Unknown) -> str:
    return unknown.role or unknown.measure


def distinctions(unknown: Unknown, others: list[Unknown]) -> list[str]:
    """The lemmas that tell it from the others of its role."""
    rivals = [each for each in others if role_of(each) == role_of(unknown) and each != unknown]
    return [lemma for lemma in unknown.about if any(lemma not in each.about for each in rivals)]
