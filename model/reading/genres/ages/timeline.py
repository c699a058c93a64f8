"""Turns ages at any moment into equations in present ages."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations, permutations

from model.abstention import ambiguous, senseless
from model.algebra.system import Must, Question, System
from model.algebra.terms import Number, Term, Unknown, map_leaves, total
from model.reading.cast import Entity
from model.reading.facts import Ask, Equal, Fact, Scene, parts_of
from model.reading.genres.ages.facts import ELDER, NOW, PAST, PRESENT, YEAR, YOUNGER, Age, Moment
from model.reading.genres.ages.family import Family, generations_above, has_first_name, is_older
from model.reading.mentions import Mention
from model.reading.ratio import Ratio
from model.reading.relevance import faults_of_order, faults_of_relevance

_OLDEST = 95
_YOUNGEST_ADULT = 22
_LONGEST_WAIT = 40
_GAPS = {0: (-12, 12), 1: (20, 42), 2: (44, 70)}
"""The believable years between relatives, by the generations between them."""


def build(facts: Sequence[Fact]) -> System:
    return _Timeline(facts).system


class _Timeline:
    def __init__(self, facts: Sequence[Fact]) -> None:
        self.system = System()
        self._facts = facts
        self._family = Family()
        self._ages: dict[Entity, Unknown] = {}
        self._since: dict[Entity, int] = {}
        self._moments: list[Moment] = []
        self._group: list[Entity] = []
        self._stated: defaultdict[Moment, dict[Entity, Term]] = defaultdict(dict)
        self._introduce_everyone()
        for fact in facts:
            self._add(fact)
        self._expect_a_real_family()
        if any(person not in self._ages for person in self._family.people):
            self.system.blemishes.append("it names somebody whose age does not come into it")
        self.system.blemishes += faults_of_order(facts)
        self.system.blemishes += [*self._family.blemishes, *faults_of_relevance(self.system)]

    def _add(self, fact: Fact) -> None:
        match fact:
            case Equal(left, right):
                _check_scope_of_time(fact)
                self.system.equate(self._resolve(left, fact), self._resolve(right, fact))
                if isinstance(left, Age) and left.measure == "each" and isinstance(right, Number):
                    self._stated[left.moment or NOW][self._people(left, fact)[0]] = right
                    self._expect_between(right, 0, _OLDEST)
            case Ask(Age(measure="each") as age):
                when = self._moment_of(age)
                if age.stage not in ("", PRESENT, when.tense):
                    self.system.blemishes.append("the time does not suit the question's verb")
                for person in self._people(age, fact):
                    question = Question(self._age_at(person, when), YEAR, self._label(person))
                    self.system.questions.append(question)
            case Ask(term):
                years = self._resolve(term, fact)
                self.system.require(years, Must.NOT_NEGATIVE)
                self.system.questions.append(Question(years, YEAR))
            case Ratio():
                fact.expect_lowest_terms(self.system)

    def _introduce_everyone(self) -> None:
        """In the order of the text, which is not always that of the facts."""
        named = [(who, fact) for fact in self._facts for who in _subjects(fact)]
        met: defaultdict[Fact, list[Entity]] = defaultdict(list)
        for who, fact in sorted(named, key=lambda each: each[0].head.span):
            if who.head.tags.isdisjoint(("name", "person", "pronoun")):
                self.system.blemishes.append(f"the {who.head.lemma} has nothing to do with it")
            elif not _is_pronoun(who):
                person = self._family.one(who, met[fact])
                met[fact].append(person)
                self._since.setdefault(person, who.head.span[0])
                self._present_age(person)

    def _met_by(self, fact: Fact) -> list[Entity]:
        end = max(who.head.span[1] for who in _subjects(fact))
        return [person for person, since in self._since.items() if since < end]

    def _resolve(self, term: Term, fact: Fact) -> Term:
        return map_leaves(
            term, lambda leaf: self._combined(leaf, fact) if isinstance(leaf, Age) else leaf
        )

    def _combined(self, age: Age, fact: Fact) -> Term:
        people, when = self._people(age, fact), self._moment_of(age)
        terms = [self._age_at(person, when) for person in people]
        match age.measure, terms:
            case "each", [only]:
                return only
            case "sum", [_, _, *_]:
                return total(terms)
            case "product", [first, second]:
                return first * second
            case "quotient", [first, second]:
                return first / second
            case "difference", [first, second] if is_older(*people):
                return first - second
            case "difference", [first, second] if is_older(*reversed(people)):
                return second - first
            case "difference", [first, second]:
                gap = Unknown("gap", key=age, dimension=YEAR.dimension)
                self.system.equate(gap**2, (first - second) ** 2)
                self.system.require(gap, Must.NOT_NEGATIVE)
                return gap
        raise senseless("it speaks of the wrong number of people")

    def _people(self, age: Age, fact: Fact) -> list[Entity]:
        if any("plural" in who.head and _is_pronoun(who) for who in age.about):
            everyone = self._everyone(fact)
            if len(everyone) != 2 and any("both" in who.head for who in age.about):
                raise senseless("it does not say which two are meant")
            return everyone
        beside = self._beside(age, fact)
        if not age.about:
            others = [person for person in self._met_by(fact) if person not in beside]
            if len(others) != 1:
                raise senseless("it does not say who is compared")
            return others
        people = [self._family.one(who, beside) for who in age.about]
        if len(set(people)) < len(people):
            raise senseless("somebody is counted twice")
        if len(people) > 1:
            self._group = people
        return people

    def _beside(self, age: Age, fact: Fact) -> list[Entity]:
        """Nobody is compared with their own age at the same moment."""
        is_event = age.moment and isinstance(age.moment.years, Unknown)
        rivals = [
            who
            for other in parts_of(self._facts if is_event else fact, Age)
            if other.moment == age.moment and other != age
            for who in other.about
        ]
        return [self._family.one(who) for who in rivals if not _is_pronoun(who)]

    def _everyone(self, fact: Fact) -> list[Entity]:
        people = self._met_by(fact)
        if len(people) < 2:
            raise senseless('"their" refers to nobody')
        if 0 < len(self._group) < len(people) or (
            len(people) > 2 and self._stated and not isinstance(fact, Ask)
        ):
            raise ambiguous('"their" may not mean all of them')
        self._group = self._group or people
        return self._group

    def _moment_of(self, age: Age) -> Moment:
        when = age.moment or NOW
        if age.moment is None and not age.stage and self._moments:
            raise ambiguous("it could mean now, or the time last named")
        if age.moment is None and age.stage not in ("", PRESENT):
            raise senseless("it does not say when")
        if when.refers_back and when.years is None:
            if not self._moments or age.stage not in ("", self._moments[-1].tense):
                raise senseless('"then" refers to no time')
            return self._moments[-1]
        if when.years and when not in self._moments:
            if when.refers_back and self._moments:
                raise ambiguous("the years could be counted from either of two times")
            self._moments.append(when)
            self.system.require(when.years, Must.POSITIVE)
            self.system.expect(when.years, Must.WHOLE)
            if isinstance(when.years, Unknown) and when.tense != PAST:
                self._expect_between(when.years, 1, _LONGEST_WAIT)
        return when

    def _present_age(self, person: Entity) -> Unknown:
        if person not in self._ages:
            about = (person.alias or person.lemma,)
            age = self._ages[person] = Unknown("age", about, len(self._ages), YEAR.dimension)
            self.system.require(age, Must.POSITIVE)
            self.system.expect(age, Must.WHOLE)
            self._expect_between(age, _YOUNGEST_ADULT if "adult" in person.tags else 2, _OLDEST)
        return self._ages[person]

    def _age_at(self, person: Entity, when: Moment) -> Term:
        now = self._present_age(person)
        if when.years is None:
            return now
        then = now - when.years if when.tense == PAST else now + when.years
        self.system.require(then, Must.NOT_NEGATIVE)
        is_birth = when.tense == PAST and isinstance(when.years, Unknown)
        youngest = _YOUNGEST_ADULT if "adult" in person.tags else 1
        self._expect_between(then, 0 if is_birth else youngest, _OLDEST)
        return then

    def _label(self, person: Entity) -> str | None:
        if "speaker" in person.tags:
            return None
        ranks = sorted(person.modifiers & {ELDER, YOUNGER})
        has_namesake = sum(other.lemma == person.lemma for other in self._ages) > 1
        return ranks[0] if ranks and has_namesake else person.lemma

    def _expect_a_real_family(self) -> None:
        known: list[Mapping[Entity, Term]] = [self._ages, *self._stated.values()]
        for person, other in permutations(self._ages, 2):
            above = generations_above(person, other)
            if is_older(person, other):
                self.system.require(self._ages[person] - self._ages[other], Must.POSITIVE)
            if above is None and has_first_name(person) and has_first_name(other):
                above = 0
            if above in _GAPS:
                # Two ages at a birth give the gap, even if nobody's present age is known.
                for ages in known:
                    if person in ages and other in ages:
                        self._expect_between(ages[person] - ages[other], *_GAPS[above])
        for first, second in combinations(self._ages.values(), 2):
            self.system.expect(first - second, Must.NOT_ZERO)

    def _expect_between(self, years: Term, low: int, high: int) -> None:
        self.system.expect(years - Number(Fraction(low), YEAR), Must.NOT_NEGATIVE)
        self.system.expect(Number(Fraction(high), YEAR) - years, Must.NOT_NEGATIVE)


def _check_scope_of_time(fact: Fact) -> None:
    ages = list(parts_of(fact, Age))
    is_shifted = any(age.moment and age.moment.years for age in ages)
    if is_shifted and any(not age.moment and not age.stage for age in ages):
        raise ambiguous("the time could hold for one age or for all")


def _subjects(fact: Fact) -> tuple[Mention, ...]:
    if isinstance(fact, Scene):
        return fact.mentions
    return tuple(who for age in parts_of(fact, Age) for who in age.about)


def _is_pronoun(mention: Mention) -> bool:
    return "pronoun" in mention.head and "speaker" not in mention.head
