"""Sorts each changing measure into before and after, and ties the two by its changes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from model.abstention import ambiguous, senseless
from model.algebra.system import Must
from model.algebra.terms import Term
from model.reading.facts import Equal, Fact, Require, flatten, parts_of
from model.reading.formulas import Quantity, map_quantities
from model.reading.genres.measures.relations import NOW, PAST, START, Change, Recounts, UsesUp, Way
from model.reading.mentions import Mention

_UNAFFECTED = frozenset({"capacity", "piece", "pieces", "one_piece", "other_piece"})


def staged(facts: Sequence[Fact]) -> tuple[list[Fact], list[Fact]]:
    """What the text tells of each stage, and then what ties the stages together."""
    changes: dict[Quantity, list[Change]] = {}
    for change in parts_of(facts, Change):
        changes.setdefault(_timeless(change.subject), []).append(change)
    for question in parts_of(facts, Recounts):
        _check_recounted(question, list(parts_of(facts, Change)))
    quantities = list(parts_of(facts, Quantity))
    _check_used_up(facts)
    _check_unchanged([q for q in quantities if _timeless(q) not in changes], list(changes))
    cut_up = {q.about for q in quantities if q.measure == "piece"}
    dated = {_timeless(q) for q in quantities if q.stage == START and q.about not in cut_up}
    happened: set[Quantity] = set()

    def stage(quantity: Quantity) -> Quantity:
        key = _timeless(quantity)
        if key in changes:
            return replace(quantity, stage=_stage(quantity, changes[key], key in happened))
        if key in dated and quantity.stage in (START, NOW):
            return quantity
        return key if quantity.stage in (START, NOW, PAST) else quantity

    result: list[Fact] = []
    for fact in facts:
        if isinstance(fact, Change):
            happened.add(_timeless(fact.subject))
        elif not isinstance(fact, Recounts | UsesUp):
            result += flatten(map_quantities(fact, stage))
    if not changes and any(q.stage == START for q in parts_of(result, Quantity)):
        _check_compared(result)
    return result, [fact for key, each in changes.items() for fact in _ties(key, each)]


def _timeless(quantity: Quantity) -> Quantity:
    return Quantity(quantity.measure, quantity.about)


def _stage(quantity: Quantity, changes: list[Change], has_happened: bool) -> str:
    """A change follows what is told before it, except growth, which is often told last."""
    is_growth = changes[0].way is Way.GROWN
    if quantity.stage == NOW and not (has_happened or is_growth):
        raise ambiguous('"now" comes before the change')
    if quantity.stage in (START, NOW):
        return quantity.stage
    if has_happened or (is_growth and quantity.stage != PAST):
        raise ambiguous(f"the {quantity.measure} could be before or after the change")
    return START


def _check_used_up(facts: Sequence[Fact]) -> None:
    gone: set[Mention] = set()
    for fact in facts:
        later = [q for q in parts_of(fact, Quantity) if q.stage == NOW or isinstance(fact, Change)]
        if any(gone.intersection(quantity.about) for quantity in later):
            raise senseless("it goes on with something that was used up")
        if isinstance(fact, UsesUp):
            gone.update(fact.subject.about)


def _check_unchanged(steady: list[Quantity], changing: list[Quantity]) -> None:
    """A pole that is cut gets lower and lighter too, and what "was" need not be so now."""
    changed = {quantity.about for quantity in changing}
    if any(q.about in changed and q.measure not in _UNAFFECTED for q in steady):
        raise senseless("the change may alter another of its measures")
    if any(q.stage == PAST and replace(q, stage=NOW) in steady for q in steady):
        raise senseless("it may have changed since")


def _check_recounted(question: Recounts, changes: list[Change]) -> None:
    ways = [change.way for change in changes]
    if question.way is None:
        fits = any(way.is_loss for way in ways)
    else:
        fits = ways == [question.way] or (question.way is Way.GROWN and not ways)
    if not fits:
        raise senseless("it asks of a change that it did not tell")


def _check_compared(facts: Sequence[Fact]) -> None:
    """With no change told, "before" makes sense only beside "now"."""
    if not any(quantity.stage == NOW for quantity in parts_of(facts, Quantity)):
        raise senseless("nothing has changed")


def _ties(key: Quantity, changes: list[Change]) -> Iterator[Fact]:
    running: Term = replace(key, stage=START)
    now = replace(key, stage=NOW)
    for change in changes:
        if change.amount is None:
            if len(changes) > 1:
                raise senseless("one of several changes has no amount")
            yield Require(running - now if change.way.is_loss else now - running, Must.POSITIVE)
            return
        running = running - change.amount if change.way.is_loss else running + change.amount
        yield Require(running, Must.POSITIVE)
    yield Equal(now, running)
