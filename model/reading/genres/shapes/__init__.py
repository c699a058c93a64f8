"""Perimeter, area and volume, and the work that is done round or over a figure."""

from model.reading.genre import Genre
from model.reading.genres.shapes.building import build
from model.reading.genres.shapes.relations import RELATIONS

GENRE = Genre(RELATIONS, build)
