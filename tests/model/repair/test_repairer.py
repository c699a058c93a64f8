import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model.abstention import Abstention, Reason
from model.reading.reader import read
from model.repair.repairer import repair

BUILT = "vimal built house and he used {} and {}, how much more {} than {} did vimal use?"
BAKED = "Dina made a cake and she used {} and {}. How much more {} than {} did Dina use?"


@pytest.mark.parametrize(
    ("broken", "mended", "answer"),
    [
        (
            "Ravi has 3 guavas and Nila has 9 less guavas than Ravi,"
            " how many guavas does Nila have?",
            "Ravi has 9 guavas and Nila has 3 less guavas than Ravi,"
            " how many guavas does Nila have?",
            6,
        ),
        (
            "UMA HAD 4 PENS. SHE LOST 9 PENS. HOW MANY PENS ARE LEFT?",
            "UMA HAD 9 PENS. SHE LOST 4 PENS. HOW MANY PENS ARE LEFT?",
            5,
        ),
        (
            "Sunil had 900 g of milk. He used 200 g of milk. How much milk is left?",
            "Sunil had 900 ml of milk. He used 200 ml of milk. How much milk is left?",
            700,
        ),
        (
            BUILT.format("8 l cement", "6 kg sand", "cement", "sand"),
            BUILT.format("8 kg cement", "6 kg sand", "cement", "sand"),
            2,
        ),
        (
            BUILT.format("2 kg cement", "6 kg water", "cement", "water"),
            BUILT.format("6 kg cement", "2 kg sand", "cement", "sand"),
            4,
        ),
        (
            BAKED.format("3 kg of flour", "2 kg of cement", "flour", "cement"),
            BAKED.format("3 kg of flour", "2 kg of sugar", "flour", "sugar"),
            1,
        ),
        (
            "three consecutive integers have the sum of 154, what is the second integer",
            "three consecutive integers have the sum of 153, what is the second integer",
            51,
        ),
        (
            "Amal shares 17 pencils equally among 5 children."
            " How many pencils does each child get?",
            "Amal shares 15 pencils equally among 5 children."
            " How many pencils does each child get?",
            3,
        ),
    ],
)
def test_a_broken_constraint_is_mended(broken, mended, answer):
    repaired = repair(broken, "en")
    assert repaired.text == mended
    assert repaired.changes
    assert [part.value for part in read(mended, "en").answer] == [answer]


@pytest.mark.parametrize(
    "sound",
    [
        "Ravi has 3 guavas and Nila has 9 more guavas than Ravi,  how many guavas does Nila have?",
        "A shop sold 5 kg of cement and 3 kg of flour."
        " How much more cement than flour did it sell?",
        "Meena bought 5 kg of mangoes and sold 2 kg of mangoes. How many kilograms are left?",
        BAKED.format("3 kg of flour", "2 kg of rice", "flour", "rice"),
    ],
)
def test_a_sound_problem_is_left_alone(sound):
    repaired = repair(sound, "en")
    assert (repaired.text, repaired.changes) == (sound, ())


@pytest.mark.parametrize(
    "text", ["", "Good morning!", "Ravi has 3 guavas. How many guavas does Nila have?", "9 " * 900]
)
def test_what_no_edit_would_solve_is_beyond_repair(text):
    with pytest.raises(Abstention) as refusal:
        repair(text, "en")
    assert refusal.value.reason is not Reason.FAULT


@settings(max_examples=60)
@given(
    st.lists(st.integers(2, 99), min_size=2, max_size=2),
    st.lists(st.sampled_from(["kg", "l", "g", "litres"]), min_size=2, max_size=2),
    st.permutations(["cement", "sand", "water", "flour", "milk", "sugar"]),
    st.sampled_from([BUILT, BAKED]),
)
def test_any_mix_of_the_faults_ends_in_a_problem_that_needs_no_more(numbers, units, things, frame):
    amounts = [
        f"{n} {unit} {thing}" for n, unit, thing in zip(numbers, units, things, strict=False)
    ]
    text = repair(frame.format(*amounts, *things[:2]), "en").text
    assert repair(text, "en").changes == ()
