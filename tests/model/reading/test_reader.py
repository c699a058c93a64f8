import json
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from model.abstention import Abstention, Reason
from model.corpus import by_topic, corpus_of
from model.reading.reader import read

CASES = [
    json.loads(line) for line in (Path(__file__).parent / "readings.jsonl").read_text().splitlines()
]


def outcome(text):
    try:
        return sorted(part.value for part in read(text, "en").answer)
    except Abstention as abstention:
        if abstention.reason is Reason.FAULT:
            raise
        return abstention.reason


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"][:60])
def test_the_reader_gives_the_one_right_answer_or_abstains(case):
    found = outcome(case["text"])
    if case["must_answer"] or not isinstance(found, Reason):
        assert found == sorted(map(Fraction, case["only"] or ()))


@pytest.mark.parametrize(
    "text",
    [
        "Nimal has 5 pens. " * 100,
        "Find " + "twice the sum of " * 50 + "a number",
        f"Nimal has {'9' * 400} pens and buys 2 more. How many pens does he have now?",
        "Nimal ran 0.3333333333333333 km and walked 2 km. How far did he go in all?",
    ],
)
def test_a_text_past_the_limits_is_refused(text):
    assert outcome(text) in (Reason.TOO_BIG, Reason.UNREAD)


def test_the_reason_shows_where_reading_stopped():
    with pytest.raises(Abstention, match=r"He does \[\?\]not eat"):
        read("Amal has 9 buns. He does not eat 2 buns. How many buns are left?", "en")


@given(st.text(max_size=80))
def test_noise_gets_no_answer(text):
    assert isinstance(outcome(text), Reason)


@pytest.mark.parametrize(
    "examples", by_topic(corpus_of("en")).values(), ids=lambda e: e[0].kind.topic
)
def test_no_jumble_of_a_topics_sentences_trips_the_reader(examples):
    random = Random(0)
    sentences = [sentence for example in examples for sentence in example.text.split(". ")]
    refused = 0
    for example in random.sample(examples, 25):
        parts = example.text.split(". ")
        parts[random.randrange(len(parts))] = random.choice(sentences)
        refused += isinstance(outcome(". ".join(parts)), Reason)
    assert refused
