"""Answers questions about equal groups: how many in all, in each, of them, or left over."""

from dataclasses import dataclass, replace
from fractions import Fraction

from model.abstention import senseless
from model.algebra.system import Must
from model.algebra.terms import Number, Term
from model.reading.genres.stories import groupings, tallies
from model.reading.genres.stories.books import Books
from model.reading.genres.stories.clauses import Clause, Mark, Verb
from model.reading.genres.stories.groupings import Grouping, divides
from model.reading.genres.stories.kinds import marked
from model.reading.genres.stories.ledger import Ledger, spoken_of
from model.reading.genres.stories.portions import Portion
from model.reading.mentions import Mention
from model.units import Unit

QUOTIENT, REMAINDER = "quotient", "remainder"
_OF_ANY_GROUPS = ("holds", "needs", "fills", "receives")
"""Verbs that can ask about equal groups, whatever verb told of them."""


@dataclass(frozen=True)
class Sought:
    term: Term
    label: str | None = None
    unit: Unit | None = None


def of_groups(books: Books, clause: Clause) -> Sought | None:
    part = clause.part
    if len(part.kinds) > 1 or clause.trait or part.excess or Mark.NOT in clause.marks:
        return None
    if clause.per or Mark.EACH in clause.marks:
        return _size(books, clause)
    kind = part.kind
    grouping = groupings.about(books.groupings, None, kind) if kind.head else None
    if grouping and grouping.size and not (grouping.count or tallies.pool(books.ledger, kind)):
        return _count(books, clause, grouping)
    if not books.groupings or not (kind.head or len(books.groupings) == 1):
        return None
    sized = [each for each in books.groupings if not kind.head or kind.covers(each.item)]
    return _of_items(books, clause, sized[0]) if len(sized) == 1 else None


def _of_items(books: Books, clause: Clause, grouping: Grouping) -> Sought | None:
    ledger, size = books.ledger, grouping.size
    if clause.over and size:
        _check(books, clause, grouping)
        if grouping.total or Mark.LEFT in clause.marks:
            raise senseless("it is not plain which groups it asks about")
        if not _follows(ledger, clause, grouping):
            raise senseless("it asks about more than the rate")
        is_known = not clause.over.number and clause.over.kind.overlaps(grouping.group)
        count = grouping.find_count(ledger) if is_known else grouping.count_of(clause.over)
        if not count:
            raise senseless("it does not say how many groups there are")
        return Sought(ledger.note(count * size, grouping.item))
    count = grouping.find_count(ledger)
    if Mark.LEFT in clause.marks and (grouping.source or not (grouping.is_booked or count)):
        _check(books, clause, grouping)
        whole = grouping.find_total(ledger)
        if grouping.left or not (divisor := size or count):
            raise senseless("it does not say how they are grouped")
        left = whole - count * size if count and size else whole % divisor
        return Sought(ledger.note(left, grouping.item), REMAINDER)
    if not (size and count) or Mark.LEFT in clause.marks:
        return None
    if grouping.source:
        _check(books, clause, grouping)
        whole = count * size + grouping.left if grouping.left else count * size
        ledger.system.equate(grouping.source.balance, whole)
        if Mark.FIRST in clause.marks:
            return Sought(grouping.source.opening)
        if grouping.source.signs or (grouping.left and "holds" not in clause.action):
            raise senseless("it could mean before the change or after it")
        return Sought(whole)
    is_needed = "needs" in clause.action or Mark.MUST in clause.marks
    if is_needed and _is_only_grouped(ledger, grouping):
        _check(books, replace(clause, verb=grouping.verb), grouping)
        return Sought(ledger.note(count * size, grouping.item))
    return None


def _follows(ledger: Ledger, clause: Clause, grouping: Grouping) -> bool:
    """Whether a rate alone answers: saving each day says what is had, if there was none before."""
    asked, told = clause.action, grouping.verb
    if "time" not in grouping.group.tags:
        is_spent = "loses" in told and "fills" not in told and not grouping.subject
        return not is_spent or ("holds" not in asked and "receives" not in asked)
    if "holds" in asked:
        is_all = "gains" in told and not spoken_of(ledger.of_kind(grouping.item))
        return is_all or "holds" in told
    return "receives" not in asked or "gains" in told or "gives" in told


def _count(books: Books, clause: Clause, grouping: Grouping) -> Sought:
    ledger, size, given = books.ledger, grouping.size, clause.over
    assert size
    _check(books, clause, grouping)
    if given and not books.references.thing(given, grouping.group).overlaps(grouping.item):
        raise senseless("the groups hold something else")
    if given and given.number:
        if grouping.total or tallies.pool(ledger, grouping.item):
            raise senseless("it gives the total twice")
        grouping.total = ledger.note(given.number, grouping.item)
    if clause.marks & {Mark.LEFT, Mark.FIRST}:
        raise senseless("it is not plain which groups it asks about")
    if clause.aim and "time" in grouping.group.tags and _is_opposite(clause.aim, grouping.verb):
        raise senseless("the rate is of another deed")
    whole = grouping.find_total(ledger)
    count = whole / size
    if not divides(whole, size):
        if Mark.FULL in clause.marks or books.asks_leftover:
            count = whole // size
        elif "needs" in clause.action and _is_capacity(grouping):
            count = whole // size + 1
        elif Mark.CAN in clause.marks and "fills" in clause.action:
            count = whole // size
    ledger.system.require(count, Must.WHOLE)
    ledger.note(count, grouping.group)
    for symbol in marked(grouping.group.tags, "unit-"):
        unit = Unit.parse(symbol)
        return Sought(count * Number(Fraction(1), unit), QUOTIENT, unit)
    return Sought(count, QUOTIENT)


def _is_opposite(first: Verb, second: Verb) -> bool:
    return any("gains" in a and "loses" in b for a, b in ((first, second), (second, first)))


def _size(books: Books, clause: Clause) -> Sought:
    ledger = books.ledger
    group = clause.per.kind if clause.per and clause.per.kind.head else None
    if not group and len(books.groupings) == 1:
        group = books.groupings[0].group
    if not group:
        raise senseless('it does not say what "each" means')
    cell = books.references.cell(replace(clause, per=Portion((group,))))
    grouping = groupings.about(books.groupings, cell.kind, group)
    if not grouping and len(books.groupings) == 1 and "person" in group.tags:
        only = books.groupings[0]
        grouping = only if "person" in only.group.tags and only.item == cell.kind else None
        ledger.blemish("the question renames the groups")
    if not grouping:
        books.book(cell.kind)
        grouping = Grouping(cell.kind, group, clause.action, cell.subject)
    _check(books, clause, grouping)
    if cell.kind.head == grouping.item.head and cell.kind.traits > grouping.item.traits:
        raise senseless("it does not say how many are of that kind")
    given = next((each for each in (clause.per, clause.over) if each and each.number), None)
    count = grouping.count_of(given) if given else grouping.find_count(ledger)
    if grouping.size or not count or clause.marks & {Mark.LEFT, Mark.NOW, Mark.FIRST}:
        raise senseless("it is not plain which groups it asks about")
    if not grouping.is_equal and Mark.EQUALLY not in clause.marks:
        ledger.blemish("it does not say that the groups are equal")
    whole = grouping.find_total(ledger)
    is_uneven = books.asks_leftover and not divides(whole, count)
    size = whole // count if is_uneven else whole / count
    return Sought(ledger.note(size, grouping.item), QUOTIENT)


def _check(books: Books, clause: Clause, grouping: Grouping) -> None:
    """That a question is about the same people and the same doings as the groups."""
    verb = clause.action
    told = [grouping.verb, *(deed.verb for deed in books.ledger.deeds)]
    is_handling = any(tag in grouping.verb for tag in ("shares", "puts", "gives", "holds"))
    if not (
        any(tag in verb for tag in _OF_ANY_GROUPS)
        or any(verb.is_like(each) for each in told)
        or (is_handling and any(tag in verb for tag in ("shares", "puts", "gives")))
    ):
        raise senseless("it asks about something that the story never says happened")
    mentions = [m for m in clause.subject if isinstance(m, Mention)]
    mentions += [m for s in clause.settings for m in s.party if isinstance(m, Mention)]
    actors = {grouping.subject, *(account.holder for account in books.ledger.accounts)}
    actors |= {deed.cell.subject for deed in books.ledger.deeds}
    for mention in mentions:
        entity = books.references.one(mention)
        is_new = entity.since == mention.head.span[0] and "speaker" not in entity.tags
        is_grouped = entity.lemma in (grouping.item.head, grouping.group.head)
        if is_new and not is_grouped and (any(actors) or mention not in clause.subject):
            raise senseless("it names something that the story does not")
        owner = grouping.subject if grouping.subject and grouping.subject.is_person else None
        if mention in clause.subject and entity.is_person and owner not in (None, entity):
            raise senseless("the groups are somebody else's")


def _is_only_grouped(ledger: Ledger, grouping: Grouping) -> bool:
    """Whether the story has none of the things but those in the groups."""
    deeds = [deed for deed in ledger.deeds if deed.cell.kind.overlaps(grouping.item)]
    return not spoken_of(ledger.of_kind(grouping.item)) and len(deeds) <= grouping.is_booked


def _is_capacity(grouping: Grouping) -> bool:
    """Whether a last group that is not full still serves: a van does, but not a day's reading."""
    return "time" not in grouping.group.tags and any(
        tag in grouping.verb for tag in ("holds", "contains", "puts")
    )
