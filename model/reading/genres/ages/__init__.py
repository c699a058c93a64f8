"""Ages: now, years ago and years from now."""

from model.reading.genre import Genre
from model.reading.genres.ages.facts import RELATIONS
from model.reading.genres.ages.timeline import build

GENRE = Genre(RELATIONS, build)
