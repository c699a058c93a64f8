"""Words that mean the right thing, but that a careful writer would not use where they stand."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from model.reading.facts import parts_of
from model.reading.genres.stories.books import Books
from model.reading.genres.stories.clauses import Clause, Link, Mark, Setting
from model.reading.genres.stories.facts import (
    Asked,
    Change,
    Comparison,
    Holding,
    HowMany,
    HowManyTimes,
    Part,
    Told,
)
from model.reading.genres.stories.kinds import MONEY, Kind, marked
from model.reading.genres.stories.portions import Portion
from model.reading.mentions import Mention


def blemishes(told: Sequence[Told], books: Books) -> list[str]:
    found = [*_of_order(told), *_of_times(told), *_of_habits(told)]
    for fact in told:
        found += _of_prepositions(fact.clause, books)
        found += _of_pairs(fact)
        found += _of_things(fact.clause, books)
    return list(dict.fromkeys(found))


def _of_prepositions(clause: Clause, books: Books) -> Iterator[str]:
    uses = [(each.preposition, each.party) for each in parts_of(clause, Setting)]
    for word, party in (*uses, (clause.within, clause.subject)):
        for place in (each for each in party if isinstance(each, Mention)):
            tags = books.references.one(place).tags if "neuter" in place.head else place.head.tags
            if word and word.lemma in marked(tags, "never-"):
                yield f'"{word.lemma}" does not suit {place.head.lemma}'
    heads = [each.head for each in parts_of(clause.subject, Mention) if not each.owner]
    if clause.within and any("name" in head or "person" in head for head in heads[:1]):
        yield "a person is taken for a place"


def _of_pairs(fact: Told) -> Iterator[str]:
    """Some words call for another, and some rule one out."""
    clause, verb = fact.clause, fact.clause.action
    is_multiple = bool(clause.part.times) or isinstance(fact, HowManyTimes)
    if clause.than and is_multiple != (Mark.AS in clause.marks):
        yield '"than" and "as" are mixed up'
    if Mark.DOUBLED in clause.marks:
        yield "it says the same thing twice"
    if isinstance(fact, Change) and "hands" in verb and "supplies" not in verb:
        has_receiver = any(each.link is Link.TO for each in clause.settings)
        if not has_receiver and Mark.AWAY not in clause.marks:
            yield "it does not say who is given them"


def _of_things(clause: Clause, books: Books) -> Iterator[str]:
    part, ledger = clause.part, books.ledger
    kinds = [kind for kind in part.kinds if kind.head] or list(ledger.kinds())
    if not kinds:
        return
    is_counted = all(_is_counted(kind) and kind.head not in ledger.measured for kind in kinds)
    if part.spoken_as in ("much", "far") and is_counted:
        yield "counted things are spoken of as a mass"
    if part.spoken_as == "many" and all(map(_is_mass, kinds)):
        yield "a mass is spoken of as counted things"
    yield from _of_life(clause, clause.part.each or part, books)
    if Mark.SPARE in clause.marks and not books.groupings:
        is_alive = any(not kind.tags.isdisjoint(("person", "animal")) for kind in kinds)
        if is_alive or any("departs" in deed.verb for deed in ledger.deeds):
            yield '"left over" is said of what nobody was using'


def _of_life(clause: Clause, part: Portion, books: Books) -> Iterator[str]:
    """Some languages keep certain verbs, pronouns and counting words for the living."""
    kinds = [kind for kind in part.kinds if kind.head]
    kinds = kinds or books.references.grouped or list(books.ledger.kinds())
    is_alive = {not kind.tags.isdisjoint(("person", "animal")) for kind in kinds}
    for manner, is_for_living in (("living", True), ("lifeless", False)):
        if (manner == part.spoken_as or manner in clause.action) and is_alive - {is_for_living}:
            yield f"a word for the {manner} is used of others"
    if part.spoken_as == "people" and not any("person" in kind.tags for kind in kinds):
        yield "a word for people is used of others"


def _is_counted(kind: Kind) -> bool:
    """Acres of land are "it" as well as "them"."""
    return "plural" in kind.tags and not marked(kind.traits, "of ")


def _is_mass(kind: Kind) -> bool:
    return "mass" in kind.tags or kind.head == MONEY


def _of_order(told: Sequence[Told]) -> Iterator[str]:
    changes = [fact.clause for fact in told if isinstance(fact, Change)]
    has_changed = False
    for fact in told:
        part = fact.clause.part
        has_changed |= isinstance(fact, Change)
        if has_changed and isinstance(fact, Holding) and not (part.number or part.base):
            yield "a change ends in an amount that is not given"
    is_one_deed = all(isinstance(fact, Change | Asked) for fact in told) and all(
        "gains" in each.action and each.action.is_like(changes[0].action) for each in changes
    )
    if is_one_deed and isinstance(told[-1], HowMany) and Mark.NOW in told[-1].clause.marks:
        yield '"now" goes with no amount that was there before'


def _of_times(told: Sequence[Told]) -> Iterator[str]:
    """Like deeds are told of times of one sort, and each time comes up once."""
    deeds = [fact for fact in told if isinstance(fact, Change | Comparison)]
    for first, second in combinations(deeds, 2):
        one, other = _time(first.clause), _time(second.clause)
        if not (one and other and first.clause.action.is_like(second.clause.action)):
            continue
        is_same_word = one.head.lemma == other.head.lemma
        if not is_same_word and marked(one.head.tags, "a-").isdisjoint(
            marked(other.head.tags, "a-")
        ):
            yield "its times are of different sorts"
        is_again = is_same_word and one.modifiers == other.modifiers
        kinds = first.clause.part.kinds[0], second.clause.part.kinds[0]
        is_alike = kinds[0] == kinds[1] or not kinds[1].head
        is_pair = isinstance(first, Change) and isinstance(second, Change)
        if is_again and is_alike and is_pair and one != other and not first.clause.part.fraction:
            yield "it names the same time twice"


def _time(clause: Clause) -> Mention | None:
    parties = [each.party for each in clause.settings if each.link is Link.WHEN]
    return next(parts_of(parties, Mention), None)


def _of_habits(told: Sequence[Told]) -> Iterator[str]:
    """Those who "walk" include those who "walk to school"."""
    sorts = [f.clause.trait for f in told if isinstance(f, Part) and f.clause.trait]
    habits = [trait.split() for sort in sorts if not sort.head for trait in sort.traits]
    for one, other in combinations(sorted(habits, key=len), 2):
        if one == other[: len(one)] or (one[1:] and one[1:] == other[1:]):
            yield "two of its parts may be the same"
