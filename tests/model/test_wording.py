import pytest

from model.wording import wording_of


@pytest.mark.parametrize(
    ("text", "wording"),
    [
        ("Dilani used 4 kg of flour and 1.5 kg of sugar.", "@ used # kg of ~ and # kg of ~."),
        ("Ravi has three fish buns and an orange.", "@ has # ~ and a ~."),
        ("Mr. Silva paid Rs. 24,600.", "Mr. @ paid Rs. #."),
        ("Zorba has 2 pens. How many has Zorba?", "@ has # ~. How many has @?"),
    ],
)
def test_names_things_and_numbers_are_masked(text, wording):
    assert wording_of(text, "en") == wording
