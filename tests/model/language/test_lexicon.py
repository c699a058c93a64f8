from model.language.lexicon import NAME, lexicon_of
from model.language.rules import Tagged
from model.reading.reader import reader_of

LEXICON = lexicon_of("en")
SLOT_WORDS = [entry for entries in LEXICON.classes.values() for entry in entries]


def test_there_are_names_and_things_enough():
    assert sum(entry.category == NAME for entry in SLOT_WORDS) >= 200
    assert sum(entry.category in ("noun", "mass") for entry in SLOT_WORDS) >= 400


def test_the_words_of_a_class_can_stand_in_for_each_other():
    mixed = [
        name
        for name, entries in LEXICON.classes.items()
        if len(entries) < 2 or len({(e.category, e.unit, "person" in e.tags) for e in entries}) > 1
    ]
    assert mixed == []


def test_every_tag_that_a_rule_asks_for_exists():
    known = {"numeral", "whole", "decimal", "fraction", "mixed", "clock", "unknown", "capital"}
    known.add("partial")
    known |= LEXICON.settings["guesses"].keys()
    for entry in LEXICON.entries.values():
        known |= {entry.category, *entry.forms, *entry.tags}
    strays = {
        (rule.place, tag)
        for grammar in reader_of("en").grammars.values()
        for rule, item in grammar.items()
        if isinstance(item, Tagged)
        for tag in (item.wanted | item.barred) - known
    }
    assert strays == set()
