"""The length, height, mass and capacity of things and people, and distances travelled."""

from model.reading.genre import Genre
from model.reading.genres.measures.building import build
from model.reading.genres.measures.relations import RELATIONS

GENRE = Genre(RELATIONS, build)
