from random import Random

import pytest

from model.generation.paraphrases import paraphrases_of

ENGLISH = paraphrases_of("en")


def variants(text):
    random = Random(0)
    return {ENGLISH.varied(text, random) for _ in range(60)}


def test_every_variant_looks_the_same_to_the_screen():
    found = variants("A field is {A} m long. It is {B} m wide. Find its area.")
    assert "A field has a length of {A} m. If it is {B} m wide, what is its area?" in found
    assert len({ENGLISH.plain(text) for text in found}) == 1


@pytest.mark.parametrize(
    ("text", "never"),
    [
        ("Their sum is {A}. Find the two numbers.", "hat is"),
        ("Its area is {A} cm². Find its length and width.", "hat is"),
        ("{name1} has {A}. He then loses {B}. How many are there?", "If"),
        ("{name1} has {A}. {name2} has {B} more. How many does she have?", "does {name1}"),
    ],
)
def test_a_way_is_kept_from_where_it_does_not_suit(text, never):
    assert [variant for variant in variants(text) if never in variant] == []
