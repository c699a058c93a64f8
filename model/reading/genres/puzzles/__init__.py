"""Puzzles about pure numbers: one, several, a consecutive run, digits, or a fraction's terms."""

from model.reading import endings
from model.reading.genre import Genre
from model.reading.genres.puzzles import naming, statements
from model.reading.genres.puzzles.cases import build

GENRE = Genre((*endings.RELATIONS, *naming.RELATIONS, *statements.RELATIONS), build)
