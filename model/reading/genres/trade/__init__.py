"""Percentages of money: profit and loss, discount, commission, taxes and interest."""

from model.reading import endings
from model.reading.genre import Genre
from model.reading.genres.trade.dealing import build
from model.reading.genres.trade.facts import RELATIONS

GENRE = Genre((*RELATIONS, *endings.RELATIONS), build)
