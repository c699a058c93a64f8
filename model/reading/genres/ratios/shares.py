"""Turns a split into equations: each part is its term of the ratio times the size of one share."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import permutations

from model.abstention import senseless
from model.algebra.solver import without_idle
from model.algebra.system import Must, Question, System
from model.algebra.terms import Number, Term, Unknown, evaluate, map_leaves, total
from model.reading.cast import Entity
from model.reading.facts import Ask, Equal, Fact, Require, parts_of
from model.reading.genres.ratios.facts import (
    AFTER,
    BEFORE,
    Change,
    Concerns,
    Kind,
    Share,
    Sharer,
    Split,
)
from model.reading.genres.ratios.kinds import covers, dimension_of, faults_of_mixture, overlap
from model.reading.mentions import Mention
from model.reading.relevance import faults_of_order, faults_of_relevance
from model.reading.themes import Theme, Themes, wanted_by
from model.units import Unit

_Part = Entity | tuple[str, ...] | int
"""A person, the name of a kind, or the place of a part that has no name."""

_COUNTED: set[str | None] = {None}
_ROUND_STAKE = Number(Fraction(1_000), Unit.parse("Rs"))
_BEING = Theme("verb", "be")
_LASTING = (None, "have", "use", "keep", "grow")
"""After these verbs, "there are" still speaks of the same things."""


def build(facts: Sequence[Fact]) -> System:
    return _Sharing(facts).system


class _Sharing:
    def __init__(self, facts: Sequence[Fact]) -> None:
        self.system = System()
        self._splits = list(parts_of(facts, Split))
        if not self._splits:
            raise senseless("there is no ratio")
        self._kinds = {kind.name: kind for kind in parts_of(self._splits, Kind)}
        self._sharers = list(parts_of(facts, Sharer))
        self._themes = Themes([each for fact in facts for each in self._with_themes(fact)])
        if _BEING in facts and self._themes.lemma("verb") not in _LASTING:
            raise senseless("it does not say what there is")
        if self._kinds and any(parts_of(facts, Concerns)):
            raise senseless("it shares out something that its ratio does not tell of")
        if self._themes.get("pool") and sum(each.when == BEFORE for each in self._splits) > 1:
            raise senseless("it tells of two sharings")
        self._amounts: dict[_Part, Unknown] = {}
        self._weights: dict[_Part, Term] = {}
        self._changes: list[tuple[_Part, Change]] = []
        self._spoken_of: set[Unknown] = set()
        for split in self._splits:
            if split.when == BEFORE:
                self._name_parts(split)
        for fact in facts:
            self._add(fact)
        if self._themes.get("task") and not self.system.questions:
            self._add(Ask(Share(rank="each")))
        self.system.equations = without_idle(self.system.equations, self._spoken_of)
        self._check_units(facts)
        if self._themes.lemma("piece") == "side":
            for side in self._amounts.values():
                self.system.require(total(self._amounts.values()) - 2 * side, Must.POSITIVE)
        self._expect_usual_amounts()
        self.system.blemishes += faults_of_order(facts)
        self.system.blemishes += [*self._faults(), *faults_of_relevance(self.system)]

    def _with_themes(self, fact: Fact) -> Iterator[Fact]:
        """Where kinds are the parts, one person holds them all. Otherwise all is of one kind."""
        for share in parts_of(fact, Share):
            if share.kind and "blend" in share.kind.head:
                yield Theme("product", share.kind.head)
            if self._kinds and share.kind and self._is_collective(share.kind):
                yield Theme("whole", share.kind.head)
            if self._kinds and share.who:
                yield Theme("holder", share.who)
            elif not self._kinds and share.kind:
                yield Theme("thing", share.kind.head)
                yield Theme("sort", " ".join(share.kind.name))
        if fact != _BEING:
            yield fact

    def _is_collective(self, kind: Kind) -> bool:
        is_own = any(name[-1] == kind.head.lemma for name in self._kinds)
        return not is_own and "blend" not in kind.head

    def _parts_of(self, split: Split) -> list[_Part]:
        named: Sequence[Mention | Kind] = split.parts or [each.who for each in self._sharers]
        if not split.parts and split.when == AFTER:
            return list(self._amounts)
        if named:
            return [p.name if isinstance(p, Kind) else self._themes.cast.one(p) for p in named]
        if split.ratio is None or len(self._splits) > 1 or self._themes.get("sharers"):
            raise senseless("it does not say who shares")
        return list(range(len(split.ratio.parts)))

    def _terms_of(self, split: Split) -> Sequence[Term]:
        if split.ratio:
            return split.ratio.parts
        stakes = {self._themes.cast.one(s.who): s.stake for s in self._sharers if s.stake}
        if len(stakes) < len(self._sharers) or set(stakes) != set(self._parts_of(split)):
            raise senseless("it does not say what each put in")
        return [stakes[part] for part in self._parts_of(split) if isinstance(part, Entity)]

    def _name_parts(self, split: Split) -> None:
        for part in self._parts_of(split):
            kind = self._kinds.get(part) if isinstance(part, tuple) else None
            name = kind.head.lemma if kind else part.lemma if isinstance(part, Entity) else None
            about = (name,) if name else ()
            self._amounts.setdefault(part, Unknown("count", about, len(self._amounts)))
            self.system.require(self._amounts[part], Must.POSITIVE)
        sorts = {type(part) for part in self._amounts}
        piece = self._themes.lemma("piece")
        if len(sorts) > 1 or (self._themes.get("each") and sorts != {Entity}):
            raise senseless("its parts are not all of one sort")
        if piece and sorts != {int} and (piece != "share" or self._kinds):
            raise senseless(f"its parts are not {piece}s")

    def _add(self, fact: Fact) -> None:
        match fact:
            case Split():
                self._add_split(fact)
            case Change(share, amount):
                (part, *others) = self._picked(share)
                if others:
                    raise senseless("it does not say which part changes")
                self._changes.append((part, fact))
                self.system.require(amount, Must.POSITIVE)
                self.system.require(self._amount(part, AFTER), Must.POSITIVE)
            case Equal(left, right):
                self.system.equate(self._resolve(left), self._resolve(right))
            case Require(term, must):
                self.system.require(self._resolve(term), must)
            case Ask(Share(rank="each") as share, unit):
                for part in self._picked(replace(share, rank="")):
                    amount = self._resolve(self._amount(part, share.when))
                    self.system.questions.append(Question(amount, unit, self._label(part)))
            case Ask(term, unit):
                picked = self._picked(term) if isinstance(term, Share) else []
                label = self._label(picked[0]) if len(picked) == 1 else None
                self.system.questions.append(Question(self._resolve(term), unit, label))

    def _add_split(self, split: Split) -> None:
        parts, terms = self._parts_of(split), self._terms_of(split)
        count = evaluate(split.count, {}) if split.count else len(parts)
        if not len(set(parts)) == len(parts) == len(terms) == count:
            raise senseless("the ratio does not have one term for each part")
        if (split.when == AFTER) != bool(self._changes) or not set(parts) <= set(self._amounts):
            raise senseless("it does not say how the ratio came to change")
        one_share = Unknown("share", key=self._splits.index(split))
        for part, term in zip(parts, terms, strict=True):
            self.system.equate(self._amount(part, split.when), term * one_share)
        if split.ratio:
            split.ratio.expect_lowest_terms(self.system)
        if split is self._splits[0] and len(parts) == len(self._amounts):
            self._weights = dict(zip(parts, terms, strict=True))

    def _resolve(self, term: Term) -> Term:
        def resolve(leaf: Term) -> Term:
            if not isinstance(leaf, Share):
                return leaf
            parts = self._picked(leaf)
            if leaf.is_whole not in (None, len(parts) > 1):
                raise senseless("it confuses the mixture with one of its parts")
            if leaf.is_total and any(each.stake for each in self._sharers):
                raise senseless("the total may include what was invested")
            if leaf.is_total and len(parts) == 1:
                self.system.blemishes.append("it speaks of one part as a total")
            return total(self._amount(part, leaf.when) for part in parts)

        resolved = map_leaves(term, resolve)
        self._spoken_of.update(parts_of(resolved, Unknown))
        return resolved

    def _amount(self, part: _Part, when: str) -> Term:
        amount: Term = self._amounts[part]
        changes = [change for changed, change in self._changes if changed == part]
        if changes and not when:
            raise senseless("it does not say whether that is before or after the change")
        for change in changes if when == AFTER else ():
            amount = amount + change.amount if change.is_gain else amount - change.amount
        return amount

    def _picked(self, share: Share) -> list[_Part]:
        if share.rank:
            return [self._ranked(share.rank)]
        if self._kinds and share.kind:
            if share.kind.name in self._kinds:
                return [share.kind.name]
            if not covers(share.kind, list(self._kinds.values())):
                raise senseless(f"the ratio does not tell of {share.kind.head.lemma}")
        elif not self._kinds and share.who:
            if (person := self._themes.cast.one(share.who)) not in self._amounts:
                raise senseless(f"{person.lemma} has no share")
            return [person]
        if overlap(list(self._kinds.values())):
            raise senseless("one part includes another, so the parts do not add up")
        return list(self._amounts)

    def _ranked(self, rank: str) -> _Part:
        sizes = {evaluate(term, {}) or 0: part for part, term in self._weights.items()}
        if self._changes or len(sizes) < len(self._amounts):
            raise senseless(f"it is not clear which part is {rank}")
        if rank in ("larger", "smaller") and len(sizes) > 2:
            raise senseless("there are more than two parts")
        if rank in ("largest", "smallest") and len(sizes) == 2:
            self.system.blemishes.append(f"it calls one of two parts the {rank}")
        return sizes[max(sizes) if rank in ("larger", "largest") else min(sizes)]

    def _label(self, part: _Part) -> str | None:
        if isinstance(part, int):
            return None
        if isinstance(part, Entity):
            return part.lemma
        has_namesake = sum(name[-1] == part[-1] for name in self._kinds) > 1
        return " ".join(part[:-1] if has_namesake and part[:-1] else part)

    def _check_units(self, facts: Sequence[Fact]) -> None:
        numbers = [leaf for leaf in self.system.leaves() if isinstance(leaf, Number)]
        used = {name for number in numbers for name, _ in number.unit.dimension}
        kinds = [kind for kind in parts_of(facts, Kind) if "blend" not in kind.head]
        suited = {dimension_of(kind) for kind in kinds}
        if len(used) > 1 or ("money" in suited | used and suited - {"money"}):
            raise senseless("the amounts differ in kind")
        if suited and suited != ({*used} or _COUNTED):
            if None in suited or not used or "money" in suited:
                raise senseless("it mixes counting and measuring")
            self.system.blemishes.append("a unit does not suit what it measures")
        if self._themes.lemma("alike") == ("amount" if suited == _COUNTED else "number"):
            self.system.blemishes.append("it confuses a number of things with an amount")
        asked = [question.term for question in self.system.questions]
        for amount in (*self._amounts.values(), *asked):
            if suited == _COUNTED:
                self.system.require(amount, Must.WHOLE)
            self.system.expect(amount, Must.WHOLE)

    def _expect_usual_amounts(self) -> None:
        for stake in (each.stake for each in self._sharers if each.stake):
            self.system.expect(stake / _ROUND_STAKE, Must.WHOLE)
        for scant, bulk in permutations(self._kinds.values(), 2):
            if "sparing" in scant.head and "sparing" not in bulk.head:
                gap = self._amounts[bulk.name] - self._amounts[scant.name]
                self.system.expect(gap, Must.POSITIVE)

    def _faults(self) -> Iterator[str]:
        yield from self._themes.faults()
        kinds, product = list(self._kinds.values()), self._themes.get("product")
        if kinds and self._themes.lemma("verb") == "use":
            yield from faults_of_mixture(kinds, product.tags if product else ())
        place = self._themes.get("place")
        if place and (housed := wanted_by(place.tags, "houses-")):
            yield from (
                f"a {place.lemma} is no place for a {kind.head.lemma}"
                for kind in kinds
                if not housed & kind.head.tags
            )
        if self._themes.get("giver") in self._amounts:
            yield "somebody gives a share to themselves"
        if any(each.stake for each in self._sharers) and all(s.ratio for s in self._splits):
            yield "it states something that the question does not need"
