"""Ratios: shares, mixtures and the scales of maps."""

from collections.abc import Sequence

from model.algebra.system import System
from model.reading import endings
from model.reading.facts import Fact, parts_of
from model.reading.formulas import Quantity, of
from model.reading.genre import Genre
from model.reading.genres.ratios import maps, shares
from model.reading.genres.ratios.facts import RELATIONS


def build(facts: Sequence[Fact]) -> System:
    return maps.build(facts) if any(parts_of(facts, Quantity)) else shares.build(facts)


GENRE = Genre((*RELATIONS, *endings.RELATIONS, of), build)
