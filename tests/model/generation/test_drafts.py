from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from model.algebra.notation import parse_system
from model.algebra.solver import solve
from model.corpus import corpus_of, parse_example
from model.generation.bands import Band
from model.generation.drafts import draft_of
from model.generation.filling import fill
from model.generation.lines import Marks, draft_in, line_of
from model.numerals import show
from model.wording import wording_of

SHARING = parse_example(
    "sharing | medium | Mrs. Silva and her son Amal put 96 oranges equally into 8 bags. "
    "How many oranges are in each bag? | x = 96 / 8",
    "en",
)
DRAFTS = [draft_of(example) for example in Random(0).sample(corpus_of("en"), 120)]
LINES = [line_of(draft) for draft in DRAFTS]


def test_names_things_and_numbers_become_slots():
    draft = draft_of(SHARING)
    assert draft.text == (
        "Mrs. {name1} and her son {name2} put {A} {thing1 plural} equally into {B} bags. "
        "How many {thing1 plural} are in each bag?"
    )
    assert draft.equations == "x = A / B"
    assert draft.classes == {"name1": "surname", "name2": "male", "thing1": "tree-fruit"}


def test_the_seven_of_pi_is_not_the_radius():
    line = "mensuration | easy | The radius is 7 cm. Take π as 22/7. | x = 2 * 22/7 * 7"
    assert draft_of(parse_example(line, "en")).equations == "x = 2 * 22 / 7 * A"


def test_a_filled_fraction_goes_back_to_the_same_equations():
    line = "fractions | medium | Uma had 40 beads. She lost 2/5 of them. How many? | x = 2/5 * 40"
    draft = draft_of(parse_example(line, "en"))
    assert draft_of(fill(draft, Random(0))).equations == draft.equations == "x = B * A"


def test_prices_stay_as_round_as_the_teacher_wrote_them():
    line = "money | medium | Pens cost Rs. 650 and Rs. 870. Find the total. | x = 650 + 870"
    draft = draft_of(parse_example(line, "en"))
    draft = replace(draft, bands={**draft.bands, "x": Band("1000", "1")})
    answers = [solve(parse_system(fill(draft, Random(s)).equations)).answers[0] for s in range(30)]
    assert {answer % 10 for answer in answers} == {0}


def test_a_filled_draft_keeps_its_wording_and_has_a_tidy_answer():
    filled = [fill(draft_of(SHARING), Random(seed)) for seed in range(30)]
    assert {wording_of(each.text, "en") for each in filled} == {wording_of(SHARING.text, "en")}
    assert len({each.text for each in filled}) == len(filled)
    answers = {solve(parse_system(each.equations)).answers[0] for each in filled}
    assert len(answers) > 3
    assert {answer.denominator for answer in answers} == {1}


def test_spelling_follows_the_words_that_fill_the_slots():
    line = "money | easy | Guavas are sold here. A guava costs Rs. 60. | x = 60"
    texts = {fill(draft_of(parse_example(line, "en")), Random(seed)).text for seed in range(60)}
    assert any(text.startswith("Oranges are sold here. An orange costs") for text in texts)
    assert any(text.startswith("Mangoes are sold here. A mango costs") for text in texts)


def test_a_draft_survives_being_written_as_a_line():
    marks = Marks.from_note(Marks.of(LINES).note())
    for draft, line in zip(DRAFTS, LINES, strict=True):
        packed = marks.pack(line)
        assert "{" not in packed
        assert draft_in(marks.unpack(packed), draft.kind) == draft


@given(st.randoms(use_true_random=False))
def test_a_garbled_line_is_filled_completely_or_not_at_all(random):
    marks = Marks.of(LINES)
    place = random.randrange(len(LINES))
    line, other = list(marks.pack(LINES[place])), marks.pack(random.choice(LINES))
    for _ in range(3):
        line[random.randrange(2, len(line))] = random.choice(other)
    draft = draft_in(marks.unpack("".join(line)), DRAFTS[place].kind)
    example = draft and fill(draft, Random(0))
    assert not example or "{" not in example.text


@pytest.mark.parametrize("numeral", ["0", "1", "1 1/2", "22/7"])
def test_some_numbers_are_part_of_the_wording(numeral):
    assert Band.around(numeral) is None


@given(st.integers(2, 10**7), st.sampled_from([1, 10]), st.randoms(use_true_random=False))
def test_a_band_gives_numbers_like_the_one_it_came_from(number, divisor, random):
    value = Fraction(number, divisor)
    if band := Band.around(show(value)):
        drawn = band.draw(random)
        assert band.admits(value)
        assert value / 10 <= drawn <= value * 10
        assert drawn.denominator == 1 or value.denominator > 1
