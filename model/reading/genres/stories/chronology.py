"""Refuses a story whose events cannot simply be taken one after another, as told."""

from collections.abc import Sequence
from itertools import combinations

from model.abstention import senseless
from model.reading.genres.stories.clauses import Clause, Link, Mark
from model.reading.genres.stories.facts import Asked, Change, Holding, Part, Rate, Told
from model.reading.genres.stories.kinds import marked
from model.reading.mentions import Mention


def check(told: Sequence[Told]) -> None:
    _check_plans(told)
    _check_capacities(told)
    _check_last_part(told)
    _check_tasks(told)
    _check_loans(told)
    _check_periods([fact.clause for fact in told if isinstance(fact, Change)])
    if not any("holds" in fact.clause.action for fact in told if isinstance(fact, Asked)):
        return
    has_start = any(Mark.FIRST in fact.clause.marks for fact in told)
    for first, second in combinations(told, 2):
        is_given = first.clause.part.number and Mark.FIRST not in first.clause.marks
        is_pair = isinstance(first, Holding) and is_given and isinstance(second, Change)
        if is_pair and _may_precede(second.clause, first.clause, has_start=has_start):
            raise senseless("the change may have come before the amount that is given")


def _check_plans(told: Sequence[Told]) -> None:
    for at, fact in enumerate(told):
        plan = fact.clause
        is_plan = plan.action.tense == "future" or plan.marks & {Mark.MUST, Mark.CAN}
        if not (isinstance(fact, Change) and is_plan) or "needs" in plan.action:
            continue
        later = [each.clause.action for each in told[at + 1 :]]
        if any("holds" in verb and verb.tense == "present" for verb in later):
            raise senseless("the change has not happened yet")
        done = [each.clause.action for each in told if _is_done(each.clause)]
        if any(verb.is_like(plan.action) for verb in done):
            raise senseless("it mixes what was done with what is only planned")


def _is_done(clause: Clause) -> bool:
    is_over = clause.action.tense == "past" or Mark.EARLIER in clause.marks
    return is_over and not clause.marks & {Mark.MUST, Mark.CAN}


def _check_capacities(told: Sequence[Told]) -> None:
    """That each box can hold 6 eggs does not say how many eggs somebody has."""
    rates = [fact.clause for fact in told if isinstance(fact, Rate)]
    items = [rate.part.kinds[0] for rate in rates if Mark.CAN in rate.marks]
    for asked in (fact.clause for fact in told if isinstance(fact, Asked)):
        is_actual = "holds" in asked.action and "contains" not in asked.action
        is_plain = not (asked.over or asked.marks & {Mark.CAN, Mark.LEFT})
        if is_actual and is_plain and any(map(asked.part.kinds[0].overlaps, items)):
            raise senseless("it does not say that the groups are full")


def _check_last_part(told: Sequence[Told]) -> None:
    """To ask what is left after "3 are rotten" or "3 go to a shop" takes that for a loss."""
    stated = [fact for fact in told if not isinstance(fact, Asked)]
    asked = [fact.clause for fact in told if isinstance(fact, Asked)]
    if isinstance(stated[-1], Part) and any(c.marks & {Mark.LEFT, Mark.NOW} for c in asked):
        raise senseless("the part may or may not have gone")


def _check_tasks(told: Sequence[Told]) -> None:
    """Washing cars leaves fewer to wash, but no fewer to paint or to sell."""
    verbs = [fact.clause.action for fact in told if isinstance(fact, Change)]
    done = [verb for verb in verbs if "finishes" in verb]
    for clause in (fact.clause for fact in told if done and Mark.LEFT in fact.clause.marks):
        tasks = [clause.task] if clause.task else [verb for verb in verbs if "loses" in verb]
        named = [verb for verb in (*done, *tasks) if "like-solve" not in verb]
        if not all(named[0].is_like(verb) for verb in named):
            raise senseless("it is not plain what they are left for")


def _check_loans(told: Sequence[Told]) -> None:
    is_owned = any("owns" in fact.clause.action for fact in told if isinstance(fact, Asked))
    if is_owned and any("loans" in fact.clause.action for fact in told):
        raise senseless("a loan changes who has things, but not who owns them")


def _check_periods(changes: Sequence[Clause]) -> None:
    """What was read today may be part of what was read this week."""
    for first, second in combinations(changes, 2):
        is_alike = first.action.is_like(second.action) and not second.part.excess
        lengths = {"long" in time.head for time in (*_times(first), *_times(second))}
        if is_alike and len(lengths) > 1 and Mark.TOTAL not in first.marks | second.marks:
            raise senseless("one time may lie within the other")


def _may_precede(change: Clause, holding: Clause, *, has_start: bool) -> bool:
    if "finishes" in change.action or change.action.tense == "future":
        return False
    if any(_is_earlier(one, other) for one in _times(change) for other in _times(holding)):
        return True
    if holding.action.tense != "present":
        return False
    is_next = change.marks & {Mark.THEN, Mark.MUST}
    is_outcome = bool(holding.marks & {Mark.NOW, Mark.LEFT}) and not is_next
    is_dated = any(setting.link is Link.WHEN for setting in change.settings)
    is_past = change.action.tense != "present"
    return Mark.EARLIER in change.marks or (is_past and (is_dated or has_start or is_outcome))


def _times(clause: Clause) -> list[Mention]:
    settings = (setting for setting in clause.settings if setting.link is Link.WHEN)
    return [each for setting in settings for each in setting.party if isinstance(each, Mention)]


def _is_earlier(one: Mention, other: Mention) -> bool:
    """Whether a time may be before another. Only times of one sort, such as days, are ordered."""
    first, second = one.head.tags, other.head.tags
    if marked(first, "a-").isdisjoint(marked(second, "a-")):
        return "long" in first and "long" not in second
    return sorted(marked(first, "nth-")) < sorted(marked(second, "nth-"))
