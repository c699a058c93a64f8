"""Builds the system of one dealing, once sure that the whole text is about that one."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from model.abstention import senseless
from model.algebra.system import Must, System
from model.algebra.terms import Number, Term, Unknown, as_term
from model.reading.cast import Cast, Entity
from model.reading.facts import Ask, Equal, Fact, Require, Scene, flatten, parts_of
from model.reading.formulas import Quantity, Situation, about
from model.reading.genres.trade.facts import RATE, Cue, Mark, Role, Suits, Turn
from model.reading.genres.trade.schemes import SCHEMES, STEPS, Scheme
from model.reading.mentions import Article, Mention
from model.reading.relations import constant
from model.units import Unit

_GOODS = ("item", "stock")
_BODIES = frozenset({"outlet", "institution", "authority"})
"""Tags of the things that act in a dealing, and so are never the "it" that is sold."""
_PERIODS = ("annual", "monthly")
_MONTH = Unit.parse("month")
_LEANS_ON = {"repaired": "used", "advice": "aim"}
"""Only used goods are repaired, and only a seller with an aim "should" ask a certain price."""


def build(facts: Sequence[Fact]) -> System:
    roles = [fact for fact in facts if isinstance(fact, Role)]
    marks = {role.part for role in roles} | {mark.name for mark in parts_of(facts, Mark)}
    measures = {quantity.measure for quantity in parts_of(facts, Quantity)}
    scheme = next((each for each in SCHEMES if each.fits(measures, marks)), None)
    if scheme is None or any(isinstance(fact, Scene) for fact in facts):
        raise senseless("it is not about one kind of dealing")
    cues = {cue.name for cue in parts_of(facts, Cue)}
    _check_clear(facts, measures, marks, cues)
    cast = Cast(facts)
    parties = _parties(roles, cast)
    sums = _without_repeats([fact for fact in facts if isinstance(fact, Equal | Ask | Require)])
    unsaid = [name for name in scheme.optional.split() if name not in measures]
    sums += [Equal(Quantity(name), as_term(0)) for name in unsaid]
    # A rate that nothing needs is still worked out, to see that it is believable.
    rates = [name for name in scheme.ranges if name.removesuffix(RATE) in measures]
    sums += [Require(Quantity(name), Must.POSITIVE) for name in rates]
    item = next((r.mention for r in roles if r.part in _GOODS and "noun" in r.mention.head), None)
    people = Scene(tuple(role.mention for role in roles if role.part not in _GOODS))
    situation = Situation(scheme.formulas, [people, *flatten(about(tuple(sums), item))])
    system = situation.system
    _expect_believable(scheme, system, {m: u for (m, _), u in situation.unknowns.items()})
    system.blemishes += _blemishes(scheme, roles, cast, parties)
    if any(item and item.head.tags.isdisjoint(s.tags.split()) for s in parts_of(facts, Suits)):
        system.blemishes.append("what happens to the goods does not suit them")
    if any(_LEANS_ON.get(cue, cue) not in cues for cue in cues):
        system.blemishes.append("it says something that the story gives no reason for")
    if "interest_rate" in measures and marks.isdisjoint(_PERIODS):
        system.blemishes.append("it does not say that the rate is for a year")
    if len(system.questions) > 1 and not all(question.label for question in system.questions):
        system.blemishes.append("the parts of the answer have no names")
    return system


def _check_clear(
    facts: Sequence[Fact], measures: set[str], marks: set[str], cues: set[str]
) -> None:
    """Refuse the wordings that teachers use in two senses."""
    named = [q.measure.removesuffix(RATE) for q in parts_of(facts, Quantity)]
    asked = {q.measure for q in parts_of(list(parts_of(facts, Ask)), Quantity)}
    has_months = "monthly_interest" in measures or _MONTH in parts_of(facts, Unit)
    before_question = list(takewhile(lambda fact: not isinstance(fact, Turn), facts))
    story = {quantity.measure for quantity in parts_of(before_question, Quantity)}
    if "time" in measures - story - asked and not story.isdisjoint(("total", "interest")):
        raise senseless("the time in the question need not be that of the story")
    if "year-end" in cues and "interest" in measures:
        raise senseless("the interest could be for that year or for all the years")
    if "total" in measures and not story.isdisjoint(("yearly_interest", "monthly_interest")):
        raise senseless("interest that is paid as it falls due need not be in the total")
    if "same-period" in marks and "monthly_income" in measures:
        raise senseless("it could be for a month or for a year")
    if "interest_rate" in measures and has_months and marks.isdisjoint(_PERIODS):
        raise senseless("the rate could be for a month or for a year")
    if "payer-unnamed" in cues and "cost" in named:
        raise senseless("the price paid could be the seller's or the customer's")
    if "expenses" in named and ("markup" in named or "cost" in asked):
        raise senseless("the cost could be with the expenses or without")
    if "reduced" in cues and "discount" not in named and "marked" not in named:
        raise senseless("it speaks of a discount that was never given")
    if "discount" not in named:
        return
    if "markup" in named and named.index("discount") < named.index("markup"):
        raise senseless("the profit could be before the discount or after it")
    is_anchored = "marked" in named or "markup" in named or "paid" in cues
    if "selling" in measures - asked and not is_anchored:
        raise senseless("the price could be before the discount or after it")


def _parties(roles: Sequence[Role], cast: Cast) -> dict[str, Entity]:
    """Each part is played by one party, and each party plays one part."""
    parties: dict[str, Entity] = {}
    for role in roles:
        if role.part in parties and _is_general_name(role.mention, parties[role.part]):
            continue
        entity = cast.one(role.mention, lambda e: not e.is_person and _BODIES.isdisjoint(e.tags))
        playing = [(role.part, entity)]
        if role.part in _GOODS and entity.owner and "charge" not in entity.tags:
            playing.append(("owner", entity.owner))
        elif role.part in _GOODS and entity.owner:
            playing.append(("customer", entity.owner))
        for part, party in playing:
            if parties.setdefault(part, party) is not party:
                raise senseless(f"there is more than one {part}")
    if len(set(parties.values())) < len(parties):
        raise senseless("one party has two parts")
    shop, owner = parties.get("shop"), parties.get("owner")
    if shop and owner and not owner.is_person:
        raise senseless("there is more than one shop")
    return parties


def _is_general_name(mention: Mention, party: Entity) -> bool:
    """As "the bill" is for a water bill."""
    is_the = mention.article is Article.KNOWN and not mention.owner and "noun" in mention.head
    return is_the and mention.head.lemma in party.tags


def _without_repeats(facts: Sequence[Fact]) -> list[Fact]:
    """A measure that is given twice, or given and then asked, has been taken for another."""
    givens: dict[Term, Term] = {}
    kept: list[Fact] = []
    for fact in facts:
        if isinstance(fact, Equal) and isinstance(fact.left, Quantity):
            if fact.left in givens:
                same = _amounts(givens[fact.left]) == _amounts(fact.right)
                is_nil = not any(number.value for number in _amounts(fact.right))
                if not same or not (is_nil or fact.left.measure == "time"):
                    raise senseless(f"the {fact.left.measure} is given twice")
                continue
            givens[fact.left] = fact.right
        kept.append(fact)
    asked = [fact.term for fact in facts if isinstance(fact, Ask)]
    if len(set(asked)) < len(asked) or any(term in givens for term in asked):
        raise senseless("it asks for what it has told")
    return kept


def _amounts(term: Term) -> list[Number]:
    return [Number(number.value, number.unit) for number in parts_of(term, Number)]


def _expect_believable(scheme: Scheme, system: System, unknowns: dict[str, Unknown]) -> None:
    for name, (low, high) in scheme.ranges.items():
        if name in unknowns:
            system.expect(unknowns[name] - _amount(name, low), Must.NOT_NEGATIVE)
            system.expect(_amount(name, high) - unknowns[name], Must.NOT_NEGATIVE)
    for name, step in STEPS.items():
        if name in unknowns:
            system.expect(unknowns[name] / _amount(name, step), Must.WHOLE)
    if {"cost", "count"} <= unknowns.keys():
        system.expect(unknowns["cost"] / unknowns["count"], Must.WHOLE)
    for part, whole in (("expenses", "cost"), ("spoilt", "count")):
        if part in unknowns:
            system.expect(unknowns[whole] - 3 * unknowns[part], Must.NOT_NEGATIVE)


def _amount(measure: str, value: int) -> Number:
    unit = "%" if measure.endswith(RATE) else "month" if measure == "time" else "Rs"
    return constant(value, unit)


def _blemishes(
    scheme: Scheme, roles: Sequence[Role], cast: Cast, parties: dict[str, Entity]
) -> Iterator[str]:
    for part, party in parties.items():
        if part in _GOODS and party.tags.isdisjoint(scheme.goods.split()):
            yield f"a {party.lemma} does not suit this kind of dealing"
        if (trades := _after("plays-", party)) and part not in trades:
            yield f"a {party.lemma} is no {part}"
        wares = _after("sells-", party) if part in ("owner", "shop") else set()
        if wares and any(wares.isdisjoint(parties[g].tags) for g in _GOODS if g in parties):
            yield f"a {party.lemma} does not deal in such goods"
    for role in roles:
        mention = role.mention
        is_first = "noun" in mention.head and cast.one(mention).since == mention.head.span[0]
        is_the = mention.article is Article.KNOWN and not mention.owner
        if is_first and is_the and "understood" not in mention.head:
            yield f"no {mention.head.lemma} was mentioned before"


def _after(prefix: str, party: Entity) -> set[str]:
    return {tag.removeprefix(prefix) for tag in party.tags if tag.startswith(prefix)}
