import pytest

from model.corpus import corpus_of
from model.evaluation.bleu import bleu_scores
from model.evaluation.variety import bits_per_character

REFERENCES = ["the cat sat on the mat today", "a dog ran round the big park"]


def test_a_copy_has_full_bleu():
    assert list(bleu_scores(REFERENCES[:1], REFERENCES).values()) == pytest.approx([1] * 4)


def test_every_reference_counts_for_every_sample():
    scores = bleu_scores(["the cat sat round the big park"], REFERENCES)
    assert scores["bleu2"] == pytest.approx((7 / 7 * 5 / 6) ** 0.5)


def test_new_numbers_earn_no_variety():
    one_wording = (f"Nimal has {n} pens and buys {n * 7} more." for n in range(3000))
    assert (
        bits_per_character(one_wording)
        < 0.1
        < 1
        < bits_per_character(e.text for e in corpus_of("en"))
    )


def test_too_little_text_has_no_variety_figure():
    assert bits_per_character(REFERENCES) is None
