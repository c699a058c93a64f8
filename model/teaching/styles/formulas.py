"""Problems that are worked with formulae, each written in words before its numbers go in."""

from model.algebra.terms import Unknown
from model.teaching.figures import Note
from model.teaching.styles.style import Style, distinctions, role_of


class Formulaic(Style):
    shows_formulas = True
    shows_boxes = False
    names_question = True

    def annotate(self) -> None:
        for unknown in self.unknowns:
            name = self.name(unknown)
            self.notes[unknown] = Note(name, self._label(unknown, name))

    def name(self, unknown: Unknown) -> str:
        return self.name_of(role_of(unknown))

    def _label(self, unknown: Unknown, name: str) -> str:
        """Things of one name are told apart by what they are of, or else by number."""
        alike = [each for each in self.unknowns if self.name(each) == name]
        if len(alike) == 1 or not name:
            return ""
        details = [self._detail(each) for each in alike]
        if all(details) and len(set(details)) == len(alike):
            return self.words.qualified(name, [self._detail(unknown)])
        return self.words.say("of.numbered", name=name, number=alike.index(unknown) + 1)

    def with_role(self, *roles: str) -> list[Unknown]:
        return [each for role in roles for each in self.unknowns if role_of(each) == role]

    def _detail(self, unknown: Unknown) -> str:
        return next(filter(None, map(self.words.noun, distinctions(unknown, self.unknowns))), "")
