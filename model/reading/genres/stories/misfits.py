"""Blemishes of equal groups: a verb, a thing or a small word that does not suit the groups."""

from collections.abc import Iterator, Sequence

from model.algebra.system import Must
from model.reading.facts import parts_of
from model.reading.genres.stories.books import Books
from model.reading.genres.stories.clauses import Clause, Link, Mark, Verb
from model.reading.genres.stories.facts import Asked, Change, Holding, Sharing, Told
from model.reading.genres.stories.groupings import Grouping, divides
from model.reading.genres.stories.kinds import Kind, marked
from model.reading.genres.stories.ledger import spoken_of
from model.reading.genres.stories.portions import Base, Portion, Way

_PAIR = 2
_NOT_HOLDERS = ("time", "person", "body")
"""Groups that things are counted by, and not put in."""


def misfits(told: Sequence[Told], books: Books) -> list[str]:
    found = [*_of_portions(told, books), *_of_deeds(told, books)]
    _expect_a_rest(told, books)
    for grouping in books.groupings:
        found += _of_contents(grouping.group, grouping.item)
        found += _of_handling(grouping.verb, grouping.group)
        found += _of_leftovers(told, grouping)
        for fact in told:
            found += _of_way(fact, grouping)
            if isinstance(fact, Asked) and grouping.group.overlaps(fact.clause.part.kinds[0]):
                found += _of_counting(fact.clause, grouping, books)
    return list(dict.fromkeys(found))


def _allows(tags: frozenset[str], prefix: str, kind: Kind) -> bool:
    wanted = marked(tags, prefix)
    return not wanted or not wanted.isdisjoint({*kind.tags, kind.head})


def _tags(verb: Verb) -> frozenset[str]:
    return verb.word.tags if verb.word else frozenset()


def _of_portions(told: Sequence[Told], books: Books) -> Iterator[str]:
    """4 bunches of 6 roses, but no bunches of 2, and none of bricks."""
    for groups in parts_of(told, Portion):
        if each := groups.each:
            yield from _of_contents(groups.kinds[0], each.kinds[0])
            if each.number and not each.unit and "gathered" in groups.kinds[0].tags:
                books.ledger.system.expect(each.number - _PAIR, Must.POSITIVE)


def _expect_a_rest(told: Sequence[Told], books: Books) -> None:
    """Fractions that happen to make up the whole leave nothing to work out."""
    parts = [fact.clause.part for fact in told]
    if sum(bool(part.fraction) for part in parts) > 1 and all(p.base != Base.REST for p in parts):
        for account in spoken_of(books.ledger.accounts):
            if account.signs:
                books.ledger.system.expect(account.balance, Must.POSITIVE)


def _of_contents(group: Kind, item: Kind) -> Iterator[str]:
    if not item.word or not group.tags.isdisjoint(_NOT_HOLDERS):
        return
    is_for_things = not marked(group.tags, "fits-")
    if not _allows(group.tags, "fits-", item) or (is_for_things and "person" in item.tags):
        yield f"a {group.head} does not suit {item.head}"


def _of_handling(verb: Verb, group: Kind) -> Iterator[str]:
    if group.tags.isdisjoint(_NOT_HOLDERS) and not _allows(_tags(verb), "into-", group):
        yield f"the verb does not make a {group.head}"


def _of_leftovers(told: Sequence[Told], grouping: Grouping) -> Iterator[str]:
    parts = [fact.clause.part for fact in told if isinstance(fact, Sharing)]
    if not grouping.source or not any(part.is_all for part in parts):
        return
    marks = {mark for fact in told if isinstance(fact, Asked) for mark in fact.clause.marks}
    divisor = grouping.size or grouping.count
    is_uneven = grouping.total and divisor and not divides(grouping.total, divisor)
    if Mark.LEFT in marks or grouping.left or (Mark.FULL in marks and is_uneven):
        yield '"all" are put in groups, and yet some are left over'


def _of_way(fact: Told, grouping: Grouping) -> Iterator[str]:
    clause = fact.clause
    for groups in (clause.per, clause.over):
        is_named = groups and groups.way and _names(groups.kinds[0], grouping.group)
        if groups and is_named and groups.way not in _ways(fact, groups, grouping):
            yield f'"{groups.way}" does not suit the verb and the {grouping.group.head}'


def _names(kind: Kind, group: Kind) -> bool:
    return kind.overlaps(group) or "time" in kind.tags & group.tags


def _ways(fact: Told, groups: Portion, grouping: Grouping) -> set[Way]:
    verb, tags = fact.clause.action, grouping.group.tags
    if "time" in tags:
        if groups is fact.clause.per:
            return set()
        if "needs" in verb:
            return {Way.FOR, Way.IN}
        return {Way.IN} if isinstance(fact, Asked) else {Way.FOR}
    if "needs" in verb or "consumes" in verb:
        return {Way.FOR}
    is_receiver = "person" in tags or ("body" in tags and "person" not in grouping.item.tags)
    if is_receiver:
        if "shares" in verb:
            return {Way.AMONG} if isinstance(fact, Sharing) else set()
        return {Way.TO} if "gives" in verb else {Way.FROM, Way.FOR} if "gains" in verb else set()
    if "splits" in verb:
        return {Way.INTO, Way.AMONG} if groups.number else {Way.INTO}
    if "shares" in verb:
        return {Way.AMONG} if groups.number else set()
    if not any(tag in verb for tag in ("puts", "holds", "contains")):
        return {Way.FROM} if "gains" in verb else set()
    if "never-in" in tags:
        return {Way.ON, Way.AT} if tags >= {"fits-person"} and "holds" in verb else {Way.ON}
    inside = {Way.IN, Way.INTO} if "puts" in verb else {Way.IN}
    if "upright" in tags:
        return {Way.ON} if "decoration" in grouping.item.tags else inside | {Way.ON}
    return inside


def _of_counting(clause: Clause, grouping: Grouping, books: Books) -> Iterator[str]:
    """How many boxes can she fill?"""
    verb, group = clause.action, grouping.group
    if clause.per or "time" in group.tags:
        return
    is_unfilled = "does" in verb and "gathered" in group.tags and "takes-container" in verb
    if "fills" in verb and (is_unfilled or not _allows(_tags(verb), "takes-", group)):
        yield f"the question's verb does not suit a {group.head}"
    if "needs" in verb and Mark.CAN in clause.marks:
        yield "it asks what can be needed"
    if clause.aim:
        yield from _of_handling(clause.aim, group)
    others = [a for a in spoken_of(books.ledger.accounts) if not a.kind.overlaps(grouping.item)]
    if "needs" in verb and others and not clause.over:
        yield "the groups may be needed for the other things too"


def _of_deeds(told: Sequence[Told], books: Books) -> Iterator[str]:
    is_shared = any(isinstance(fact, Sharing) for fact in told)
    for fact in told:
        clause, verb = fact.clause, fact.clause.action
        links = {setting.link for setting in clause.settings}
        if isinstance(fact, Change) and is_shared and "puts" in verb and Link.IN not in links:
            yield "things are put nowhere before they are grouped"
        if isinstance(fact, Change) and "gives" in verb and Mark.PURPOSE in clause.marks:
            yield "things are given away to be used"
        is_nowhere = isinstance(fact, Holding) and Link.TO in links
        if is_nowhere and books.groupings and Mark.BOUND not in clause.marks:
            yield '"to" goes with no journey'
