"""Problems that are worked with formulae, each written in words before its numbers go in."""

from model.algebra.terms import Unknown
from model.teaching.figures import Note
from model.teaching.styles.style import Style, distinctions, role_of


class Formulaic(Style):
    shows_formulas = True

    def annotate(self) -> None:
        for unknown in self.unknowns:
            self.notes[unknown] = Note(role_of(unknown), self.name(unknown))

    def name(self, unknown: Unknown) -> str:
        """Things of one role are told apart by what they are of, or else by number."""
        name = self.name_of(role_of(unknown))
        alike = [each for each in self.unknowns if role_of(each) == role_of(unknown)]
        if len(alike) == 1 or not name:
            return name
        details = [self._detail(each) for each in alike]
        if all(details) and len(set(details)) == len(alike):
            return self.words.qualified(name, [self._detail(unknown)])
        return self.words.say("of.numbered", name=name, number=alike.index(unknown) + 1)

    def with_role(self, *roles: str) -> list[Unknown]:
        return [each for role in roles for each in self.unknowns if role_of(each) == role]

    def _detail(self, unknown: Unknown) -> str:
        return next(filter(None, map(self.words.noun, distinctions(unknown, self.unknowns))), "")
