"""What a problem says of ages: whose they are, and when."""

from dataclasses import dataclass, replace

from model.abstention import senseless
from model.algebra.terms import Term, Unknown
from model.language.scanner import Word
from model.reading.cast import GENDERS
from model.reading.facts import Ask, Equal, Scene, parts_of
from model.reading.formulas import Quantity, at_stage, map_quantities
from model.reading.mentions import Article, Mention
from model.reading.ratio import Ratio, clock_parts, ratio
from model.units import Unit

YEAR = Unit.parse("year")
PAST, PRESENT, FUTURE = "past", "present", "future"
ELDER, YOUNGER = "elder", "younger"


@dataclass(frozen=True)
class Moment:
    tense: str
    years: Term | None = None
    """How far it is from now."""
    refers_back: bool = False
    """"Then" is the last moment named, and "three years later" may count from it."""


NOW = Moment(PRESENT)
Whose = tuple[tuple[Mention, ...], Moment | None]
"""Several people, and the moment if their phrase names it: "their present ages"."""


@dataclass(frozen=True)
class Age(Quantity):
    """Its `measure` says how several people's ages combine, and its `stage` is its verb's tense.

    The stage is empty if the verb has no tense. With nobody named, it is the age of the only
    other person.
    """

    moment: Moment | None = None


def age(who: Mention | None = None) -> Age:
    return Age("each", (who,) if who else ())


def ages(combined: str, whose: Whose) -> Age:
    who, when = whose
    return Age(combined, who, moment=when)


def moment(tense: str, years: Term | None = None, refers_back: bool = False) -> Moment:
    return Moment(tense, years, refers_back)


def ahead(years: Term, further: Word | None = None) -> Moment:
    """ "In another three years" may count from the last moment named."""
    return Moment(FUTURE, years, refers_back=further is not None)


def timed(when: Moment | None, meaning: object) -> object:
    """Put at a moment all the ages that have none."""
    if when is None:
        return meaning
    tenses = {each.stage for each in parts_of(meaning, Age) if each.moment is None}
    if not tenses or (when.tense and not tenses <= {"", when.tense}):
        raise senseless("the time does not suit the verb")
    return _placed(when, meaning)


def how_long(word: Word, tense: str, clause: object) -> object:
    """Ask how far from now a clause is true. "Until she is 20" tells the future in the present."""
    if any(a.stage not in ("", PRESENT, tense) for a in parts_of(clause, Age) if not a.moment):
        raise senseless("the time does not suit the verb")
    when = _unknown_moment(word, tense)
    assert when.years
    return _placed(when, clause), Ask(when.years, YEAR)


def during(word: Word, clause: object, event: object) -> object:
    """Put a clause at the moment of an event, which is told in the present if it is to come."""
    tenses = [{a.stage for a in parts_of(c, Age) if not a.moment} for c in (clause, event)]
    if tenses not in ([{PAST}, {PAST}], [{FUTURE}, {PRESENT}], [{FUTURE}, {FUTURE}]):
        raise senseless("the tenses do not suit each other")
    when = _unknown_moment(word, tenses[0].pop())
    return _placed(when, event), _placed(when, clause)


def pair(head: Word, owner: Mention | None = None) -> tuple[Mention, ...]:
    """Two brothers are an elder and a younger."""
    return tuple(Mention(head, Article.NEW, (rank,), owner) for rank in (ELDER, YOUNGER))


def ranked(word: Word, rank: str) -> Mention:
    """The elder or the younger, of whatever two were introduced."""
    return Mention(Word("", frozenset({"person"}), word.span), modifiers=(rank,))


def peers(first: Mention, second: Mention, kind: Word) -> Scene:
    if first.head.tags | kind.tags >= GENDERS:
        raise senseless(f"{first.head.lemma} cannot be a {kind.lemma}")
    return Scene((first, replace(second, alias=Mention(kind, owner=first))))


def in_ratio(whose: Whose, given: Ratio) -> tuple[Equal, Ratio]:
    if len(given.parts) != 2:
        raise senseless("only two ages are compared at a time")
    return Equal(ages("quotient", whose), given.parts[0] / given.parts[1]), given


def _unknown_moment(word: Word, tense: str) -> Moment:
    return Moment(tense, Unknown("interval", key=word.span, dimension=YEAR.dimension))


def _placed(when: Moment, meaning: object) -> object:
    return map_quantities(
        meaning, lambda q: replace(q, moment=q.moment or when) if isinstance(q, Age) else q
    )


RELATIONS = (
    age,
    ages,
    ahead,
    at_stage,
    clock_parts,
    during,
    how_long,
    in_ratio,
    moment,
    pair,
    peers,
    ranked,
    ratio,
    timed,
)
