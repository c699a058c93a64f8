"""Notes and coins."""

from dataclasses import dataclass

from model.abstention import senseless
from model.algebra.system import Must, System
from model.algebra.terms import Number, Term, as_term
from model.language.scanner import Word

_ISSUED = {"coin": (1, 2, 5, 10, 20), "banknote": (20, 50, 100, 500, 1_000, 2_000, 5_000)}
"""In rupees, by the tag of the word."""


@dataclass(frozen=True)
class Piece(Term):
    """A note or a coin, as what it is worth."""

    face: Number
    word: Word

    def expect_real(self, system: System) -> None:
        is_real = any(tag in self.word and self.face.value in _ISSUED[tag] for tag in _ISSUED)
        system.expect(as_term(int(is_real)), Must.POSITIVE)


@dataclass(frozen=True)
class Exchange(Term):
    """How many of one note or coin make an amount."""

    amount: Term
    each: Piece


def exchange(amount: Term, each: Piece) -> Exchange:
    return Exchange(amount, each)


def piece(face: Number, word: Word) -> Piece:
    return Piece(face, word)


def pieces(count: Number, each: Piece) -> Term:
    if (count.value == 1) == ("plural" in each.word):
        raise senseless("the number does not agree with its noun")
    return count * each
