"""Prices, bills and change, and prices that must be found from two purchases."""

from model.reading.genre import Genre
from model.reading.genres.shopping.relations import RELATIONS
from model.reading.genres.shopping.trip import build

GENRE = Genre(RELATIONS, build)
