"""What a problem comes to when one of its equations is set up wrongly."""

from fractions import Fraction

from model.abstention import Abstention
from model.algebra.solver import solve
from model.algebra.system import Must, Question, System
from model.algebra.terms import Number, Term
from model.teaching.rewriting import rewritten, rewritten_all
from model.teaching.styles.style import Misreading, Style
from model.units import COUNT


def answers_if(style: Style, misreading: Misreading) -> tuple[Fraction, ...]:
    """Nothing if the changed equations have no one answer."""
    conversion, questions = style.reading.conversion, style.reading.system.questions

    change, asked = misreading.change, [misreading.asked] if misreading.asked else style.asked

    def plain(term: Term) -> Term:
        """A wrong formula need not make sense of its units: it adds a length to a length."""
        if not isinstance(term, Number):
            return term
        return Number(
            term.value * term.unit.size / conversion.working_unit(term.unit.dimension).size
        )

    system = System(rewritten_all(rewritten_all(style.equations, change), plain))
    for term, question in zip(asked, questions, strict=False):
        one = plain(Number(Fraction(1), question.unit or COUNT))
        system.questions.append(
            Question(rewritten(rewritten(term, change), plain) / one, label=question.label)
        )
    for unknown in style.unknowns:
        if style.reading.values.get(unknown, 1) > 0:
            system.require(unknown, Must.POSITIVE)
    try:
        return solve(system).answers
    except Abstention:
        return ()
