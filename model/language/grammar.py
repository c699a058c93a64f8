"""A grammar: rules loaded from files, checked, and indexed by the words that can begin them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from model.errors import GanithaError
from model.language.actions import Action, Relations, compile_action
from model.language.rules import (
    Choice,
    Literal,
    Pattern,
    Repeat,
    Role,
    Series,
    Symbol,
    Tagged,
    WrittenRule,
    logical_lines,
    parse_rule,
    walk,
)
from model.language.scanner import Token

_SOLE_ROLE = "meaning"


@dataclass(frozen=True, eq=False)
class Rule:
    pattern: Pattern
    action: Action
    lists: frozenset[str]
    """Roles that can repeat. Their values arrive as tuples."""
    loose: bool
    place: str


@dataclass(frozen=True)
class Openers:
    """What the first word of a pattern can be."""

    literals: frozenset[str] = frozenset()
    tags: frozenset[frozenset[str]] = frozenset()
    optional: bool = False


class Grammar:
    def __init__(
        self, paths: Iterable[Path], relations: Relations, split: Callable[[str], tuple[str, ...]]
    ) -> None:
        self.rules: dict[str, list[Rule]] = defaultdict(list)
        for path in paths:
            for number, line in logical_lines(path.read_text("utf-8")):
                place = f"{path.parent.name}/{path.name}:{number}"
                try:
                    written = parse_rule(line, split)
                    self.rules[written.symbol].extend(_rules(written, relations, place))
                except ValueError as error:
                    raise GanithaError(f"{place}: {error}") from error
        self.literals = frozenset(
            item.text for _, item in self.items() if isinstance(item, Literal)
        )
        for rule, item in self.items():
            if isinstance(item, Symbol) and item.name not in self.rules:
                raise GanithaError(f"{rule.place}: no rule defines {item.name}")
        self._tagged = {(i.wanted, i.barred) for _, i in self.items() if isinstance(i, Tagged)}
        self._takes: dict[frozenset[str], bool] = {}
        self._symbol_openers: dict[str, Openers] = {}
        self.openers = {
            rule: self._openers(rule.pattern, (symbol,))
            for symbol, rules in self.rules.items()
            for rule in rules
        }
        for rule, openers in self.openers.items():
            if openers.optional:
                raise GanithaError(f"{rule.place}: a rule must take at least one word")

    def items(self) -> Iterator[tuple[Rule, Pattern]]:
        for rules in self.rules.values():
            for rule in rules:
                yield from ((rule, item) for item in walk(rule.pattern))

    def knows(self, token: Token, reserved: Collection[str]) -> bool:
        """False if no rule could take the token, which is far quicker to tell than a parse."""
        if token.text in self.literals or token.is_within_phrase:
            return True
        return any(self._takes_tags(match.word.tags) for match in token.usable(reserved))

    def _takes_tags(self, tags: frozenset[str]) -> bool:
        if tags not in self._takes:
            self._takes[tags] = any(want <= tags and not bar & tags for want, bar in self._tagged)
        return self._takes[tags]

    def _openers(self, pattern: Pattern, path: tuple[str, ...]) -> Openers:
        match pattern:
            case Literal(text):
                return Openers(literals=frozenset({text}))
            case Tagged(wanted):
                return Openers(tags=frozenset({wanted}))
            case Role(item=item):
                return self._openers(item, path)
            case Repeat(item, least):
                inner = self._openers(item, path)
                return _union([inner], optional=inner.optional or not least)
            case Choice(items):
                options = [self._openers(item, path) for item in items]
                return _union(options, optional=any(option.optional for option in options))
            case Series(items):
                leading: list[Openers] = []
                for item in items:
                    leading.append(self._openers(item, path))
                    if not leading[-1].optional:
                        break
                return _union(leading, optional=leading[-1].optional)
            case Symbol(name):
                return self._openers_of_symbol(name, path)

    def _openers_of_symbol(self, name: str, path: tuple[str, ...]) -> Openers:
        if name in path:
            cycle = " > ".join((*path[path.index(name) :], name))
            raise GanithaError(f"{self.rules[name][0].place}: left recursion in {cycle}; use *")
        if name not in self._symbol_openers:
            options = [self._openers(rule.pattern, (*path, name)) for rule in self.rules[name]]
            self._symbol_openers[name] = _union(options, optional=False)
        return self._symbol_openers[name]


def _union(options: list[Openers], *, optional: bool) -> Openers:
    return Openers(
        frozenset().union(*(option.literals for option in options)),
        frozenset().union(*(option.tags for option in options)),
        optional,
    )


def _rules(written: WrittenRule, relations: Relations, place: str) -> Iterator[Rule]:
    """With no action, each alternative means what its one role, or its one symbol, means."""
    whole = written.pattern
    for pattern in whole.items if isinstance(whole, Choice) and not written.action else [whole]:
        if not written.action and isinstance(pattern, Symbol | Tagged):
            pattern = Role(_SOLE_ROLE, pattern)
        roles = {item.name for item in walk(pattern) if isinstance(item, Role)}
        if not written.action and len(roles) > 1:
            raise ValueError("a rule with several roles needs an action")
        source = written.action or next(iter(roles), "None")
        lists = frozenset(role for role in roles if _most_times(role, pattern) > 1)
        yield Rule(pattern, compile_action(source, roles, relations), lists, written.loose, place)


def _most_times(role: str, pattern: Pattern) -> int:
    match pattern:
        case Role(name):
            return int(name == role)
        case Repeat(item, _, most):
            return most * _most_times(role, item)
        case Series(items):
            return sum(_most_times(role, item) for item in items)
        case Choice(items):
            return max(_most_times(role, item) for item in items)
    return 0
