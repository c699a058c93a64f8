"""Stories about amounts that people and places have, gain, lose, share and compare.

The grammar builds `clauses` out of `portions` of `kinds`, and each clause becomes one of the
`facts`. A `story` enters those in its `books`, as `statements` and `rates`. The `ledger` there
gives the equations, and `questions` and `divisions` find the amounts that are asked for.
"""

from model.reading.genre import Genre
from model.reading.genres.stories import clauses, facts, kinds, portions
from model.reading.genres.stories.story import build

GENRE = Genre((*kinds.RELATIONS, *portions.RELATIONS, *clauses.RELATIONS, *facts.RELATIONS), build)
