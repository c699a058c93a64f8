import pytest

from model.folders import languages
from model.language.lexicon import NAME, lexicon_of
from model.language.rules import Tagged
from model.reading.reader import reader_of

LEXICON = lexicon_of("en")
SLOT_WORDS = [entry for entries in LEXICON.classes.values() for entry in entries]


def test_there_are_names_and_things_enough():
    assert sum(entry.category == NAME for entry in SLOT_WORDS) >= 200
    assert sum(entry.category in ("noun", "mass") for entry in SLOT_WORDS) >= 400


@pytest.mark.parametrize("lang", languages())
def test_the_words_of_a_class_can_stand_in_for_each_other(lang):
    mixed = [
        name
        for name, entries in lexicon_of(lang).classes.items()
        if len(entries) < 2
        or len({(e.category, e.unit, "person" in e.tags, *e.forms) for e in entries}) > 1
    ]
    assert mixed == []


@pytest.mark.parametrize("lang", languages())
def test_every_tag_that_a_rule_asks_for_exists(lang):
    known = {"numeral", "whole", "decimal", "fraction", "mixed", "clock", "unknown", "capital"}
    known.add("partial")
    known |= lexicon_of(lang).settings["guesses"].keys()
    for entries in lexicon_of(lang).spellings.values():
        for entry, forms in entries.items():
            known |= {entry.category, *forms, *entry.tags}
    strays = {
        (rule.place, tag)
        for grammar in reader_of(lang).grammars.values()
        for rule, item in grammar.items()
        if isinstance(item, Tagged)
        for tag in (item.wanted | item.barred) - known
    }
    assert strays == set()
