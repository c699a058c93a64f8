"""Speed and flow: things that travel, and water that fills or leaves a tank."""

from collections.abc import Sequence

from model.algebra.system import System
from model.reading import endings, episodes
from model.reading.facts import Fact
from model.reading.genre import Genre
from model.reading.genres.motion import flow, journeys


def build(facts: Sequence[Fact]) -> System:
    return flow.build(facts) if any(map(flow.is_of_flow, facts)) else journeys.build(facts)


GENRE = Genre(
    (*endings.RELATIONS, *episodes.RELATIONS, *journeys.RELATIONS, *flow.RELATIONS), build
)
