"""Agreement, in languages whose verbs and pronouns tell people from things and show respect.

The grammar tags a verb with each sort of subject that its form allows, such as `with-people`.
A verb tagged `of-counted` agrees with what is counted, and not with a doer.
"""

from collections.abc import Iterator, Sequence

from model.abstention import senseless
from model.reading.facts import parts_of
from model.reading.genres.stories.books import Books
from model.reading.genres.stories.clauses import Clause
from model.reading.genres.stories.facts import Told
from model.reading.genres.stories.kinds import MONEY, Kind, marked
from model.reading.genres.stories.portions import Portion
from model.reading.mentions import Mention

_RESPECTED = frozenset({"honorific", "adult"})


def blemishes(told: Sequence[Told], books: Books) -> list[str]:
    """Raises Abstention if people are counted in a story that has only things."""
    clauses = [fact.clause for fact in told]
    if not any(map(_allowed, clauses)):
        return []
    found = list(_of_respect(clauses, books))
    for clause in clauses:
        sorts = {_sort(kind, clause.part, books) for kind in _kinds(clause, books)}
        found += _of_counting(clause.part, sorts)
        counts = "of-counted" in clause.action
        subjects = sorts if counts else _sorts_of_doer(clause, books)
        if subjects and _allowed(clause) and subjects.isdisjoint(_allowed(clause)):
            found.append("a verb does not agree with its subject")
    return list(dict.fromkeys(found))


def _allowed(clause: Clause) -> frozenset[str]:
    word = clause.action.word
    return marked(word.tags, "with-") if word else frozenset()


def _kinds(clause: Clause, books: Books) -> list[Kind]:
    named = [kind for kind in clause.part.kinds if kind.head]
    groups = [grouping.group for grouping in books.groupings]
    known = (*books.ledger.kinds(), *books.references.grouped)
    return named or [kind for kind in known if kind not in groups]


def _sort(kind: Kind, part: Portion, books: Books) -> str:
    if "person" in kind.tags:
        return "people"
    is_mass = "mass" in kind.tags or kind.head in (MONEY, *books.ledger.measured)
    return "thing" if is_mass or part.unit or "plural" not in kind.tags else "things"


def _of_counting(part: Portion, sorts: set[str]) -> Iterator[str]:
    if part.spoken_as == "people" and "people" not in sorts:
        raise senseless("it counts people, and the story has only things")
    if part.spoken_as == "things" and "things" not in sorts:
        yield "people or a mass are spoken of as things"
    is_bare = not (part.kinds[0].head or part.unit or part.spoken_as or part.base or part.times)
    if is_bare and sorts == {"people"}:
        yield "people are counted like things"


def _sorts_of_doer(clause: Clause, books: Books) -> set[str]:
    if not clause.subject:
        return set()
    first, *others = clause.subject
    if others or not isinstance(first, Mention):
        return {"people"}
    entity = books.references.one(first)
    if not entity.is_person:
        return {"things" if "plural" in entity.tags else "thing"}
    if "plural" in entity.tags:
        return {"people"}
    return {"elder" if entity.tags & _RESPECTED else "familiar"}


def _of_respect(clauses: Sequence[Clause], books: Books) -> Iterator[str]:
    for mention in parts_of(clauses, Mention):
        head = mention.head
        if "pronoun" in head and head.tags.isdisjoint(("reflexive", "speaker", "neuter")):
            is_elder = not books.references.one(mention).tags.isdisjoint(_RESPECTED)
            if is_elder != ("honorific" in head):
                yield f'"{head.lemma}" shows too much respect or too little'
