"""Equal groups. Of the total, the number of groups and their size, a story gives two."""

from dataclasses import dataclass
from fractions import Fraction

from model.abstention import senseless
from model.algebra.terms import Number, Term, evaluate, map_leaves
from model.reading.cast import Entity
from model.reading.genres.stories.clauses import Verb
from model.reading.genres.stories.kinds import Kind
from model.reading.genres.stories.ledger import Account, Ledger
from model.reading.genres.stories.portions import Portion
from model.reading.genres.stories.tallies import pool

_DAYS_IN_WEEK = 7


@dataclass(eq=False)
class Grouping:
    item: Kind
    group: Kind
    verb: Verb
    subject: Entity | None
    total: Term | None = None
    count: Term | None = None
    size: Term | None = None
    left: Term | None = None
    """What the story says was left over."""
    source: Account | None = None
    """The account that is shared out whole."""
    is_equal: bool = False
    is_booked: bool = False
    """Its total is already in the accounts."""

    def count_of(self, groups: Portion) -> Term:
        """The number of groups that a phrase gives: "in 5 boxes", "for 2 weeks"."""
        is_named = self.group.head == groups.kind.head and self.group.overlaps(groups.kind)
        if groups.number and (is_named or self.group.covers(groups.kind)):
            return groups.number
        if groups.number and "unit-day" in self.group.tags and "unit-week" in groups.kind.tags:
            return groups.number * _DAYS_IN_WEEK
        raise senseless("the groups are not the ones that the story has")

    def find_count(self, ledger: Ledger) -> Term | None:
        return self.count or pool(ledger, self.group)

    def find_total(self, ledger: Ledger) -> Term:
        total = self.total or pool(ledger, self.item)
        if total is None:
            raise senseless("it does not say how many there are in all")
        return total - self.left if self.left else total


def divides(total: Term, divisor: Term) -> bool:
    """False only where the text's own numbers show that something is left over."""

    def in_smallest_unit(leaf: Term) -> Term:
        return Number(leaf.value * leaf.unit.size) if isinstance(leaf, Number) else leaf

    try:
        quotient = evaluate(map_leaves(total / divisor, in_smallest_unit), {})
    except ZeroDivisionError:
        return True
    return (quotient or Fraction(0)).denominator == 1


def about(groupings: list[Grouping], item: Kind | None, group: Kind | None) -> Grouping | None:
    found = [
        each
        for each in groupings
        if (not item or item.overlaps(each.item)) and (not group or group.overlaps(each.group))
    ]
    if len(found) > 1:
        raise senseless("it does not say which groups it means")
    return found[0] if found else None
