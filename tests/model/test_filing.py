from statistics import fmean

from model.corpus import corpus_of
from model.filing import Shelves


def test_most_unseen_problems_are_filed_under_their_own_topic():
    examples = corpus_of("en")
    unseen = examples[::20]
    shelves = Shelves(each for place, each in enumerate(examples) if place % 20)
    guesses = [shelves.likely_kind(each.text, each.equations) for each in unseen]
    assert fmean(g.topic == e.kind.topic for g, e in zip(guesses, unseen, strict=True)) > 0.7
