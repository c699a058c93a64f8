"""Stories about amounts that people and places have, gain, lose, share and compare.

The grammar builds `clauses` out of `phrases` and `portions` of `kinds`, and each becomes one of
the `facts`, by way of `cases` where the verb comes last. A `story` checks their `chronology` and
enters them in its `books`, as `statements` and `rates`, with `doubts` about what else they change.
The `ledger` there gives the equations, and `questions` and `divisions` find the amounts that are
asked for.
"""

from model.reading import endings
from model.reading.genre import Genre
from model.reading.genres.stories import cases, facts, kinds, phrases, portions
from model.reading.genres.stories.story import build

_MODULES = (endings, kinds, portions, phrases, cases, facts)
GENRE = Genre(tuple(relation for each in _MODULES for relation in each.RELATIONS), build)
