"""Finds every meaning that a grammar gives a sentence.

It works top down, and remembers each symbol at each place. Meanings are computed as rules finish,
so a relation that finds its roles senseless prunes the parse at once, and parses that mean the same
are kept as one.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from model.abstention import Abstention, Reason
from model.language.grammar import Grammar, Rule
from model.language.rules import Choice, Literal, Pattern, Repeat, Role, Series, Symbol, Tagged
from model.language.scanner import Token, Word

MOST_STEPS = 60_000
"""For one sentence and one grammar. It bounds the time that any text can take."""
MOST_DEPTH = 60

_Roles = tuple[tuple[str, Any], ...]
_Partial = tuple[int, _Roles, bool]
"""How far a rule has got: the next token, its roles so far, and whether any part was loose."""
_Taken = tuple[int, Any, bool]
"""A word or a phrase: the next token, its meaning, and whether it is loose."""
_Opening = tuple[str | None, tuple[frozenset[str], ...]]

_RULES_BY_OPENING: WeakKeyDictionary[Grammar, dict[_Opening, dict[str, tuple[Rule, ...]]]]
_RULES_BY_OPENING = WeakKeyDictionary()


class Parser:
    def __init__(self, grammar: Grammar, tokens: Sequence[Token], reserved: frozenset[str]) -> None:
        self._grammar = grammar
        self._tokens = tokens
        self._matches = [token.usable(reserved) for token in tokens]
        by_opening = _RULES_BY_OPENING.setdefault(grammar, {})
        self._openings: list[_Opening] = [
            (token.text if token.text in grammar.literals else None, tuple(m.word.tags for m in ms))
            for token, ms in zip(tokens, self._matches, strict=True)
        ]
        self._rules_at = [by_opening.setdefault(opening, {}) for opening in self._openings]
        self._chart: dict[tuple[str, int], list[_Taken]] = {}
        self._steps = self._depth = 0
        self.furthest = 0
        """The first token that no rule got past."""

    def meanings(self, symbol: str) -> dict[Any, bool]:
        """Each meaning of all the tokens, and whether it needs a loose rule."""
        found = self._symbol(symbol, 0)
        return {meaning: loose for end, meaning, loose in found if end == len(self._tokens)}

    def phrases(self) -> Iterator[tuple[str, int, int, Any]]:
        """Each symbol found without a loose rule, with its first and last token and meaning."""
        for (name, at), found in self._chart.items():
            yield from ((name, at, end - 1, m) for end, m, loose in found if not loose)

    def _symbol(self, name: str, at: int) -> list[_Taken]:
        if (taken := self._chart.get((name, at))) is None:
            self._chart[name, at] = []
            self._depth += 1
            if self._steps > MOST_STEPS or self._depth > MOST_DEPTH:
                raise Abstention(Reason.TOO_BIG)
            found = [each for r in self._rules_that_open(name, at) for each in self._apply(r, at)]
            taken = self._chart[name, at] = found if len(found) < 2 else _distinct(found)
            self._depth -= 1
        return taken

    def _rules_that_open(self, name: str, at: int) -> tuple[Rule, ...]:
        if (rules := self._rules_at[at].get(name)) is None:
            text, tag_sets = self._openings[at]
            opening = tuple(
                rule
                for rule in self._grammar.rules[name]
                if text in (openers := self._grammar.openers[rule]).literals
                or any(wanted <= tags for wanted in openers.tags for tags in tag_sets)
            )
            rules = self._rules_at[at][name] = _shared(opening)
        return rules

    def _apply(self, rule: Rule, at: int) -> Iterator[_Taken]:
        for end, roles, loose in self._extend(rule.pattern, [(at, (), rule.loose)]):
            values = dict(roles)
            for name in rule.lists:
                values[name] = tuple(value for role, value in roles if role == name)
            try:
                yield end, rule.action(values), loose
            except Abstention as abstention:
                if abstention.reason is not Reason.SENSELESS:
                    raise

    def _extend(self, pattern: Pattern, partials: list[_Partial]) -> list[_Partial]:
        self._steps += len(partials)
        if self._steps > MOST_STEPS:
            raise Abstention(Reason.TOO_BIG)
        return _EXTENDERS[type(pattern)](self, pattern, partials)

    def _series(self, series: Series, partials: list[_Partial]) -> list[_Partial]:
        for item in series.items:
            if not (partials := self._extend(item, partials)):
                break
        return partials

    def _choice(self, choice: Choice, partials: list[_Partial]) -> list[_Partial]:
        return [longer for item in choice.items for longer in self._extend(item, partials)]

    def _repeat(self, repeat: Repeat, partials: list[_Partial]) -> list[_Partial]:
        finished = [] if repeat.least else list(partials)
        for _ in range(repeat.most):
            if not (partials := self._extend(repeat.item, partials)):
                break
            finished += partials
        return finished

    def _unnamed(self, item: Literal | Tagged | Symbol, partials: list[_Partial]) -> list[_Partial]:
        longer = []
        for at, roles, loose in partials:
            if taken := self._take(item, at):
                ends = {(end, looser): None for end, _, looser in taken}
                longer += [(end, roles, loose or looser) for end, looser in ends]
        return longer

    def _role(self, role: Role, partials: list[_Partial]) -> list[_Partial]:
        return [
            (end, (*roles, (role.name, meaning)), loose or looser)
            for at, roles, loose in partials
            for end, meaning, looser in self._take(role.item, at)
        ]

    def _take(self, item: Literal | Tagged | Symbol, at: int) -> list[_Taken]:
        if at > self.furthest:
            self.furthest = at
        if at == len(self._tokens):
            return []
        if isinstance(item, Symbol):
            return self._symbol(item.name, at)
        if isinstance(item, Literal):
            token = self._tokens[at]
            if token.text != item.text:
                return []
            return [(at + 1, Word(token.text, frozenset(), token.span), False)]
        return [
            (at + match.length, match.word, "unknown" in match.word)
            for match in self._matches[at]
            if item.wanted <= match.word.tags and item.barred.isdisjoint(match.word.tags)
        ]


@cache
def _shared(rules: tuple[Rule, ...]) -> tuple[Rule, ...]:
    """Thousands of words open the same few rules, so one copy serves them all."""
    return rules


def _distinct(found: list[_Taken]) -> list[_Taken]:
    """A meaning is loose only if every way to it is. Hashing one is slow, so it is done once."""
    ways: dict[tuple[int, Any], list[bool]] = {}
    for end, meaning, loose in found:
        ways.setdefault((end, meaning), []).append(loose)
    return [(end, meaning, all(looseness)) for (end, meaning), looseness in ways.items()]


_EXTENDERS: dict[type, Callable[[Parser, Any, list[_Partial]], list[_Partial]]] = {
    Series: Parser._series,
    Choice: Parser._choice,
    Repeat: Parser._repeat,
    Role: Parser._role,
    Literal: Parser._unnamed,
    Tagged: Parser._unnamed,
    Symbol: Parser._unnamed,
}
