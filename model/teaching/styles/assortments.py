"""How many there are of each of two kinds: hens and goats, or notes of two values."""

from model.reading.facts import parts_of
from model.reading.genres.assortments import Sort
from model.teaching.figures import Note
from model.teaching.notation import number
from model.teaching.styles.algebraic import Algebraic


class Assortments(Algebraic):
    def annotate(self) -> None:
        sorts: dict[object, Sort] = {sort.name: sort for sort in parts_of(self.facts, Sort)}
        for unknown in self.unknowns:
            if sort := sorts.get(unknown.key):
                self.notes[unknown] = Note(self._name(sort))

    def _name(self, sort: Sort) -> str:
        words, lemma = self.words, sort.word.lemma
        if sort.face is None:
            return words.of(self.name_of("count"), lemma, "of_many")
        face = words.measured(number(sort.face.value), sort.face.unit)
        return words.say("name.of_face", face=face, things=words.plural(lemma))
