from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from model.abstention import Abstention, senseless
from model.errors import GanithaError
from model.language.grammar import Grammar
from model.language.parser import Parser
from model.language.rules import parse_rule
from model.language.scanner import scanner_of

SCANNER = scanner_of("en")
SUMS = """
# Brackets are left to the reader, so "twice 3 plus 4" has two meanings.
Sum -> terms:Term (plus terms:Term)* => add(terms)
Term -> word:<numeral> => value
Term -> twice sum:Sum
    => 2 * sum
Term -> half of word:<numeral> => even(value(word)) / 2
Term ~> umm term:Term
"""


def even(number):
    if number % 2:
        raise senseless("it is odd")
    return number


RELATIONS = {"add": lambda terms: sum(terms), "value": lambda word: word.value, "even": even}


@pytest.fixture
def load(tmp_path):
    def load(source):
        path = tmp_path / "sums.grammar"
        path.write_text(source)
        return Grammar([path], RELATIONS, SCANNER.split)

    return load


def meanings(grammar, text):
    return Parser(grammar, SCANNER.tokens(text), grammar.literals).meanings("Sum")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 PLUS 2 plus 3", {6: False}),
        ("twice 3 plus 4", {10: False, 14: False}),
        ("umm 3 plus 4", {7: True}),
        ("half of 8", {4: False}),
        ("half of 7", {}),
        ("3 plus 4 please", {}),
    ],
)
def test_every_meaning_of_the_whole_text_is_found(load, text, expected):
    assert meanings(load(SUMS), text) == expected


def test_endless_nesting_is_refused(load):
    with pytest.raises(Abstention, match="too complex"):
        meanings(load(SUMS), "twice " * 200 + "3")


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        ("Sum -> Nothing", "no rule defines Nothing"),
        ("Sum -> a:<numeral> => triple(a)", "neither a role nor a call"),
        ("Sum -> a:<numeral> b:<numeral> => value(a)", "ignores b"),
        ("Sum -> a:<numeral> => value", "missing a required argument"),
        ("Sum -> a:<numeral> => __import__('os').system(a)", "neither a role nor a call"),
        ("Sum -> Sum plus", "left recursion"),
        ("Sum -> (one | two", "not closed"),
        ("Sum -> one?", "at least one word"),
        ("sum = one", "a rule looks like"),
    ],
)
def test_a_bad_rule_is_refused_with_its_line(load, rule, complaint):
    with pytest.raises(GanithaError, match=f"sums.grammar:2: .*{complaint}"):
        load(f"# A comment.\n{rule}\n")


@given(st.lists(st.sampled_from(["a", "B", "r:", "<n -m>", '","', *"()|?*+<:"]), max_size=8))
def test_any_pattern_is_a_rule_or_a_value_error(pieces):
    with suppress(ValueError):
        assert parse_rule(f"S -> {' '.join(pieces)}", SCANNER.split).symbol == "S"
        assert pieces.count("(") == pieces.count(")") or "<" in pieces
