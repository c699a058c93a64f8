"""Works out which group each phrase means, and ties the groups together by their totals.

main = some + rest        changed = main + extra, less `some` if they left
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from fractions import Fraction
from itertools import permutations, takewhile

from model.abstention import senseless
from model.algebra.solver import without_idle
from model.algebra.system import Must, Question, System
from model.algebra.terms import Number, Term, Unknown, as_term, evaluate, map_leaves, total
from model.language.scanner import Word
from model.reading.cast import GENDERS
from model.reading.facts import Ask, Equal, Fact, Require, parts_of
from model.reading.genres.averages.facts import Group, Listed, Move, Named, Pick, Statistic
from model.reading.relevance import faults_of_order, faults_of_relevance
from model.reading.themes import Theme, Themes, wanted_by

_DIMENSIONS: dict[str | None, str | None] = {
    **dict.fromkeys((None, "score")),
    **dict.fromkeys(("height", "length", "distance", "rainfall"), "length"),
    **dict.fromkeys(("income", "spending", "price"), "money"),
    "mass": "mass",
    "age": "calendar",
    "time": "time",
}
"""What each attribute is measured in. A plain amount may be in anything."""
_SPREADS: dict[str | None, int] = {"mass": 2, "height": 2, "age": 2, "amount": 3}
"""How many times one part's mean may be another's, where the members are of one kind."""
_SPREAD_OF_PEOPLE = Fraction(7, 5)
"""The same for two groups of people, such as the boys and the girls of a class."""


class _Set(Enum):
    MAIN = auto()
    SOME = auto()
    REST = auto()
    EXTRA = auto()
    CHANGED = auto()


def build(facts: Sequence[Fact]) -> System:
    return _Groups(facts).system


class _Groups:
    def __init__(self, facts: Sequence[Fact]) -> None:
        self.system = System()
        self._groups = list(parts_of(facts, Group))
        nouns = [group.noun for group in self._groups if group.noun]
        self._by_sex = {tag for noun in nouns for tag in noun.tags} >= GENDERS
        self._themes = Themes([each for fact in facts for each in self._with_themes(fact)])
        self._sets: dict[_Set, Group] = {}
        self._counts: dict[_Set, Term] = {}
        self._unknowns: dict[tuple[str, _Set], Unknown] = {}
        self._some_left = False
        for fact in facts:
            self._add(fact)
        spoken_of = {leaf for leaf in self.system.leaves() if isinstance(leaf, Unknown)}
        self._refuse_to_repeat()
        self._add_laws(spoken_of)
        self._check_attribute(facts)
        self.system.blemishes += [*self._faults_of_change(), *faults_of_order(facts)]
        self.system.blemishes += [*self._themes.faults(), *faults_of_relevance(self.system)]

    def _with_themes(self, fact: Fact) -> Iterator[Fact]:
        for group in parts_of(fact, Group):
            yield from group.themes
            if noun := group.noun:
                yield Theme(self._role_of(noun, group), noun)
        yield fact

    def _role_of(self, noun: Word, group: Group) -> str:
        if self._by_sex and (sex := GENDERS & noun.tags):
            return min(sex)
        joins = group.pick in (Pick.EXTRA, Pick.JOINED)
        return "outsider" if joins and "senior" in noun else "member"

    def _add(self, fact: Fact) -> None:
        match fact:
            case Equal(left, right):
                self.system.equate(self._resolve(left), self._resolve(right))
            case Ask(Statistic("total", Group(Pick.KNOWN))) if self._themes.get("outsider"):
                raise senseless("it is not clear whether the newcomer is counted")
            case Ask(term, unit):
                self.system.questions.append(Question(self._resolve(term), unit))
                if isinstance(term, Statistic) and self._is_vague(term):
                    self.system.blemishes.append("it does not say whose mean is wanted")
            case Require(term, must):
                self.system.require(self._resolve(term), must)
            case Listed(group, values):
                self._add_list(self._set_of(group), values)
            case Move(group, joins):
                if _Set.CHANGED in self._sets:
                    raise senseless("the group changes again after its new mean is told")
                if self._set_of(group) is not (_Set.EXTRA if joins else _Set.SOME):
                    raise senseless("it is not clear who comes or goes")
                self._some_left |= not joins
            case Named(group):
                self._set_of(group)

    def _is_vague(self, asked: Statistic) -> bool:
        """With two groups in the story, "the bags" could be either or both."""
        if asked.measure != "mean" or asked.group.pick is not Pick.KNOWN:
            return False
        which = self._pick(asked.group)
        is_joint = which is _Set.CHANGED or (which is _Set.MAIN and self._by_sex)
        return is_joint and (self._some_left or not asked.group.is_entire)

    def _add_list(self, which: _Set, values: Sequence[Term]) -> None:
        """Each value is an unknown, so that it is judged believable as a mean is."""
        self._count(which, as_term(len(values)))
        mean = self._unknown("mean", which)
        members = [replace(mean, key=(which, place)) for place in range(len(values))]
        for member, value in zip(members, values, strict=True):
            self.system.equate(member, value)
        self.system.equate(self._unknown("total", which), total(members))

    def _resolve(self, term: Term) -> Term:
        def resolve(leaf: Term) -> Term:
            if not isinstance(leaf, Statistic):
                return leaf
            which = self._set_of(leaf.group)
            if leaf.measure == "value":
                self._count(which, as_term(1))
            return self._unknown("mean" if leaf.measure == "value" else leaf.measure, which)

        return map_leaves(term, resolve)

    def _set_of(self, group: Group) -> _Set:
        which = self._pick(group)
        if which is _Set.CHANGED and self._themes.get("outsider") and group.noun:
            raise senseless("it is not clear whether the newcomer is counted")
        first = self._sets.setdefault(which, group)
        is_subset = group.noun and group.noun.tags & {*GENDERS, "senior"}
        if which is _Set.MAIN and is_subset and not first.noun:
            raise senseless("they may be only some of the group")
        if group.count:
            self._count(which, group.count)
        if group.place:
            whole = _Set.MAIN if which is _Set.REST else _Set.CHANGED
            self._count(whole, group.place)
        return which

    def _pick(self, group: Group) -> _Set:
        is_changed = _Set.EXTRA in self._sets or self._some_left
        if self._by_sex and group.pick not in (Pick.FRESH, Pick.KNOWN):
            raise senseless("it splits the group in two ways")
        if self._by_sex and group.noun and GENDERS & group.noun.tags:
            return _Set.SOME if "male" in group.noun else _Set.REST
        match group.pick:
            case Pick.KNOWN | Pick.NEW if is_changed:
                return _Set.CHANGED
            case Pick.KNOWN:
                return _Set.MAIN
            case Pick.OLD if is_changed:
                if self._some_left and _Set.EXTRA in self._sets and not self._themes.get("swap"):
                    raise senseless("the old mean could be from before either change")
                return _Set.MAIN
            case Pick.FRESH:
                return self._first_time(_Set.MAIN, group)
        return self._pick_part(group)

    def _pick_part(self, group: Group) -> _Set:
        match group.pick:
            case Pick.FIRST:
                picks = {each.pick for each in self._groups}
                is_part = Pick.REST in picks or self._sets.get(_Set.MAIN, group) != group
                if is_part and Pick.EXTRA in picks:
                    raise senseless("the next ones could be inside the group or outside it")
                return self._first_time(_Set.SOME if is_part else _Set.MAIN, group)
            case Pick.SOME if _Set.MAIN in self._sets:
                return self._first_time(_Set.SOME, group)
            case Pick.REST | Pick.NTH if _Set.SOME in self._sets and _Set.EXTRA not in self._sets:
                return _Set.CHANGED if self._some_left and not group.place else _Set.REST
            case Pick.JOINED | Pick.NTH if _Set.EXTRA in self._sets:
                return _Set.EXTRA
            case Pick.EXTRA | Pick.NTH if _Set.MAIN in self._sets:
                return self._first_time(_Set.EXTRA, group)
            case Pick.LEFT if self._some_left:
                return _Set.SOME
        raise senseless("it speaks of a group that was not introduced")

    def _first_time(self, which: _Set, group: Group) -> _Set:
        if self._sets.get(which, group) != group:
            raise senseless("it is not clear how its groups are related")
        return which

    def _count(self, which: _Set, count: Term) -> None:
        if evaluate(self._counts.setdefault(which, count), {}) != evaluate(count, {}):
            raise senseless("it gives a group two sizes")

    def _unknown(self, measure: str, which: _Set) -> Unknown:
        if (measure, which) not in self._unknowns:
            noun = self._sets[which].noun if which in self._sets else None
            member = noun.lemma if noun else self._themes.lemma("member")
            about = tuple(filter(None, (member, self._themes.lemma("thing"))))
            attribute = self._themes.lemma("attribute")
            if measure == "count":
                unknown = Unknown("members", key=which, dimension=())
                self.system.require(unknown, Must.WHOLE, Must.POSITIVE)
            else:
                unknown = Unknown(f"{measure}-{attribute}", about, which)
                add = self.system.require if attribute else self.system.expect
                add(unknown, Must.NOT_NEGATIVE)
                self.system.expect(unknown, Must.NOT_ZERO)
            self._unknowns[measure, which] = unknown
        return self._unknowns[measure, which]

    def _refuse_to_repeat(self) -> None:
        """If the asked mean was stated, the writer meant some other group's."""
        stated = [equation.left for equation in self.system.equations]
        if any(question.term in stated for question in self.system.questions):
            raise senseless("it asks for something that it states")

    def _add_laws(self, spoken_of: set[Unknown]) -> None:
        sums: dict[_Set, list[_Set]] = {}
        if _Set.SOME in self._sets or self._by_sex:
            sums[_Set.MAIN] = [_Set.SOME, _Set.REST]
        if _Set.EXTRA in self._sets or self._some_left:
            kept = _Set.REST if self._some_left else _Set.MAIN
            sums[_Set.CHANGED] = [kept, *({_Set.EXTRA} & set(self._sets))]
        sizes = self._sizes(sums)
        for whole, parts in sums.items():
            totals = total(self._unknown("total", part) for part in parts)
            self.system.equate(self._unknown("total", whole), totals)
        for which in self._sets:
            mean, count = self._unknown("mean", which), sizes[which]
            self.system.equate(self._unknown("total", which), mean * count)
            self.system.require(count, Must.POSITIVE, Must.WHOLE)
            if ("count", which) in self._unknowns and which in self._counts:
                raise senseless("it asks for something that it states")
            if self._themes.get("thing") and not self._dimensions():
                self.system.expect(self._unknown("total", which), Must.WHOLE)
        self.system.equations = without_idle(self.system.equations, spoken_of)
        for parts in sums.values():
            self._expect_alike(parts, sizes)

    def _expect_alike(self, parts: Sequence[_Set], sizes: dict[_Set, Term]) -> None:
        attribute, member = self._themes.lemma("attribute"), self._themes.get("member")
        spread: Fraction | int | None = _SPREADS.get(attribute)
        are_people = self._by_sex or (member and member.is_person)
        are_groups = all(evaluate(sizes[part], {}) != 1 for part in parts)
        if are_people and are_groups and attribute in ("mass", "height", "score"):
            spread = _SPREAD_OF_PEOPLE
        if not spread or self._themes.get("outsider"):
            return
        for one, other in permutations(parts, 2):
            totals = self._unknown("total", one), self._unknown("total", other)
            most = totals[0] / sizes[one] * Number(Fraction(spread))
            self.system.expect(most - totals[1] / sizes[other], Must.NOT_NEGATIVE)

    def _sizes(self, sums: dict[_Set, list[_Set]]) -> dict[_Set, Term]:
        """Each group's count, worked out from the others' where the text does not give it."""
        sizes = dict(self._counts)
        for whole, parts in [*sums.items()] * 2:
            missing = [which for which in (whole, *parts) if which not in sizes]
            others = [sizes[part] for part in parts if part in sizes]
            if missing == [whole]:
                sizes[whole] = total(others)
            elif len(missing) == 1:
                sizes[missing[0]] = sizes[whole] - total(others) if others else sizes[whole]
        for whole, parts in sums.items():
            if not sizes.keys() >= {whole, *parts}:
                raise senseless("it does not give the size of every group")
            if evaluate(sizes[whole] - total(sizes[part] for part in parts), {}):
                raise senseless("the sizes of its groups do not add up")
        if sums and any(measure == "count" for measure, _ in self._unknowns):
            raise senseless("it is not clear which group is to be counted")
        unsized = [each for each in self._sets if each not in sizes]
        return sizes | {each: self._unknown("count", each) for each in unsized}

    def _faults_of_change(self) -> Iterator[str]:
        said, member = self._themes.get, self._themes.get("member")
        if bool(said("slip")) != bool(said("mended")):
            yield 'a mean is "correct" after a mistake, and otherwise "new"'
        if member and said("handled" if member.is_person else "goes"):
            yield "people come and go, while things are added and removed"
        if member and member.lemma == "number" and said("sold"):
            yield "nobody sells a number"

    def _dimensions(self) -> set[str]:
        numbers = (leaf for leaf in self.system.leaves() if isinstance(leaf, Number))
        return {name for number in numbers for name, _ in number.unit.dimension}

    def _check_attribute(self, facts: Sequence[Fact]) -> None:
        attribute, member = self._themes.lemma("attribute"), self._themes.get("member")
        used = self._dimensions()
        if attribute in _DIMENSIONS:
            wanted = {_DIMENSIONS[attribute]} - {None}
            if attribute and used and used != wanted:
                raise senseless(f"its unit does not measure {attribute}")
            if used != wanted or (attribute and not _opens_with_what_is_measured(facts)):
                self.system.blemishes.append("it does not say what is measured, or in what")
        if self._themes.get("kind") and used != {"money"}:
            raise senseless('"how much" asks for money')
        if self._by_sex and member:
            sexes = filter(None, map(self._themes.get, GENDERS))
            if not all(wanted_by(member.tags, "covers-") & sex.tags for sex in sexes):
                raise senseless(f"it is not clear that each {member.lemma} is counted")
        if member and member.lemma == "number" and (attribute or self._themes.get("thing")):
            raise senseless("plain numbers measure nothing")
        if member and member.lemma != "number" and f"has-{attribute}" not in member.tags:
            self.system.blemishes.append(
                f"it is odd to take a mean of that over each {member.lemma}"
            )
        if self._themes.get("outsider") and not (member and member.is_person):
            raise senseless("the newcomer is not like the others")


def _opens_with_what_is_measured(facts: Sequence[Fact]) -> bool:
    opening = takewhile(lambda fact: not isinstance(fact, Equal | Listed), facts)
    return any(isinstance(fact, Theme) and fact.role in ("attribute", "thing") for fact in opening)
