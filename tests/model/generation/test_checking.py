from dataclasses import replace
from random import Random

import pytest

from model.abstention import Abstention
from model.corpus import by_topic, corpus_of, parse_example
from model.generation.checking import check, check_drafts, realise
from model.generation.drafts import draft_of
from model.generation.recombining import Recombiner
from model.generation.witnesses import Rejection, examine
from model.wording import wording_of

LOST = "Nimal had {} marbles. He lost {} of them. How many marbles does he have left?"
SEPARATE = by_topic(corpus_of("en"))["separate"]


def example(text, equations, kind="separate | easy"):
    return parse_example(f"{kind} | {text} | {equations}", "en")


@pytest.mark.parametrize(
    ("candidate", "complaint"),
    [
        (example(LOST.format(12, 5), "x = 12 + 5"), "text gives 7 .* equations give 17"),
        (example(LOST.format(12, 5), "x + y = 12"), "equations give no answer"),
        (example(LOST.format(912, 5), "x = 912 - 5"), "912 is too large for this grade"),
        (example(LOST.format(12, 6), "x = 12 / 2"), "/ is not for this topic"),
        (
            example(LOST.format(12, 5).replace("marbles", "zibs"), "x = 12 - 5"),
            "outside the lexicon",
        ),
        (
            example(
                "A pen costs Rs. 900. Find the cost of 3 pens.", "x = 900 * 3", "money | medium"
            ),
            "price of pen is 900",
        ),
    ],
)
def test_a_problem_with_an_answer_can_still_be_unfit(candidate, complaint):
    with pytest.raises(Rejection, match=complaint):
        examine(candidate)


def test_a_draft_whose_equations_disagree_with_its_text_is_dropped():
    sound = draft_of(next(each for each in SEPARATE if draft_of(each).equations == "x = A - B"))
    assert len(check_drafts([sound], seed=0)) == 1
    with pytest.raises(Rejection, match="its text gives"):
        realise(replace(sound, equations="x = A + B"), Random(0), 5)


def test_a_draft_that_joins_what_the_corpus_never_does_is_dropped():
    draft = next(d for d in map(draft_of, SEPARATE) if " ate " in d.text and "thing1" in d.classes)
    check(draft, Random(0))
    with pytest.raises(Rejection, match="corpus has nothing like it"):
        check(replace(draft, classes={**draft.classes, "thing1": "building-piece"}), Random(0))


def test_an_impossible_filling_is_repaired_and_its_equations_follow():
    text = "Nimal had 7 marbles. He lost 45 marbles. Then he won 80 marbles. How many has he now?"
    draft = draft_of(example(text, "x = 7 - 45 + 80", "multi-step | medium"))
    checked = realise(draft, Random(1), 1, may_repair=True)
    assert checked.was_repaired
    assert examine(checked.example).answer == checked.problem.answer


def test_recombining_gives_new_wordings_that_the_reader_agrees_with():
    examples = SEPARATE[:32]
    recombiner, random = Recombiner(examples), Random(0)
    known = {wording_of(each.text, "en") for each in examples}
    sound = 0
    for candidate in (recombiner.reword(each, random) for each in examples * 2):
        try:
            examine(candidate)
        except (Abstention, Rejection):
            continue
        sound += wording_of(candidate.text, "en") not in known
    assert sound >= 10
