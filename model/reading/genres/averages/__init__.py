"""Means: of a list, of a group that grows or shrinks, and of two groups together."""

from model.reading import endings
from model.reading.genre import Genre
from model.reading.genres.averages.facts import RELATIONS
from model.reading.genres.averages.groups import build

GENRE = Genre((*RELATIONS, *endings.RELATIONS), build)
