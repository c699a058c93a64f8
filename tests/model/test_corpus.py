from collections import Counter

import pytest

from model.corpus import by_topic, corpus_of, parse_example
from model.folders import languages
from model.generation.proofreading import proofread
from model.generation.witnesses import Rejection
from model.syllabus import Level, kinds
from model.wording import wording_of

TOPICS = {f"{lang}-{t}": e for lang in languages() for t, e in by_topic(corpus_of(lang)).items()}


@pytest.mark.parametrize("examples", TOPICS.values(), ids=TOPICS)
def test_the_reader_solves_every_line_and_agrees_with_its_equations(examples):
    faults = []
    for example in examples:
        try:
            proofread(example)
        except Rejection as rejection:
            faults.append(f"{example.text} -- {rejection}")
    assert faults == []


@pytest.mark.parametrize(
    ("lang", "level", "least"),
    [
        ("en", Level.ELEMENTARY, 1200),
        ("en", Level.OL, 1000),
        ("si", Level.ELEMENTARY, 500),
        ("si", Level.OL, 400),
        ("ta", Level.ELEMENTARY, 500),
        ("ta", Level.OL, 400),
    ],
)
def test_every_line_has_a_wording_of_its_own(lang, level, least):
    wordings = Counter(wording_of(example.text, lang) for example in corpus_of(lang, level))
    assert [wording for wording, count in wordings.items() if count > 1] == []
    assert len(wordings) >= least


@pytest.mark.parametrize(("lang", "least"), [("en", 20), ("si", 10), ("ta", 10)])
def test_every_topic_is_taught_at_every_difficulty(lang, least):
    counts = Counter(example.kind for example in corpus_of(lang))
    assert min(counts[kind] for level in Level for kind in kinds(lang, level)) >= least


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("Nimal has 3 pens.", "a line is"),
        ("calculus | easy | Text. | x = 1", "no topic 'calculus'"),
        ("join | tricky | Text. | x = 1", "easy, medium, hard"),
        ("join | easy | Text. | 3 + 4", "needs one of"),
        ("join | easy | Text. | n = 3 + 4", "call the answer x"),
    ],
)
def test_a_slip_in_a_line_is_named(line, complaint):
    with pytest.raises(ValueError, match=complaint):
        parse_example(line, "en")
