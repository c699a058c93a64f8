"""Problems that are set for the sake of their algebra."""

from model.algebra.system import Equation
from model.teaching.styles.style import Style


class Algebraic(Style):
    shows_formulas = True
    is_algebraic = True

    def works_backwards(self, equation: Equation) -> bool:
        return False

    def states_law(self, equation: Equation) -> bool:
        return False
