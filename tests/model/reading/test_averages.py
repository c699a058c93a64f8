import pytest

from model.abstention import Abstention
from model.reading.reader import read

BAGS = "The mean mass of 5 bags is 10 kg."
TESTS = "Uma's average mark in 3 tests is 60."


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        ("what is the average of 3, 4, 8", 5, None),
        ("Two parcels weigh 1 kg and 3 kg. Find their mean mass in grams.", 2000, "g"),
        ("Ravi earned Rs. 100, Rs. 200 and Rs. 600 on 3 days. Find his average wage.", 300, "Rs"),
        (f"{BAGS} How much do they weigh altogether?", 50, "kg"),
        (f"{BAGS} A bag weighing 4 kg is added. Find the new mean.", 9, "kg"),
        (f"{BAGS} A bag weighing 6 kg is removed. Find the new mean.", 11, "kg"),
        (
            f"{BAGS} When a bag is added, the mean rises by 1 kg. How heavy is the new bag?",
            16,
            "kg",
        ),
        (f"{BAGS} When a bag is added, the mean falls by 1 kg. How heavy is the new bag?", 4, "kg"),
        (f"{BAGS} When a bag is added, the mean is 11 kg. Find the sixth bag's mass.", 16, "kg"),
        (f"{BAGS} Three of them have a mean mass of 8 kg. Find the mean of the rest.", 13, "kg"),
        (
            f"{BAGS} Another 15 bags have a mean mass of 6 kg. Find the mean of all the bags.",
            7,
            "kg",
        ),
        (f"{TESTS} What score must she get in the fourth test for an average of 65?", 80, None),
        (f"{TESTS} She got 50 and 55 in two of them. Find her mark in the third test.", 75, None),
        (
            "A class has 10 boys and 30 girls. The mean height of the boys is 150 cm and the mean "
            "height of the girls is 146 cm. Find the mean height of the class.",
            147,
            "cm",
        ),
    ],
)
def test_answers(text, value, unit):
    assert [(part.value, part.unit) for part in read(text, "en").answer] == [(value, unit)]


@pytest.mark.parametrize(
    "text",
    [
        f"{BAGS} Find the total mass of the boxes.",
        f"{BAGS} Find the total length of the bags.",
        f"{BAGS} Find the total mass of the 6 bags.",
        f"{BAGS} A box weighing 4 kg is added. Find the new mean.",
        f"{BAGS} Find the new mean.",
        f"{BAGS} The mean mass of 3 bags is 6 kg. Find the mean mass of all the bags.",
        f"{BAGS} When a bag is removed, the mean falls by 1 kg. How heavy is the new bag?",
        f"{TESTS} What mark must Sara get in the fourth test for an average of 65?",
        f"{TESTS} What mark must she get in the fifth test for an average of 65?",
        f"{TESTS} What mark must she get in the next test to raise her average to 55?",
        "The masses of four bags are 3 kg, 4 kg and 8 kg. Find their mean mass.",
        "A shop sold 3, 4 and 8 pens on three days. Find the mean number of pens sold per week.",
        "A shop sold 3, 4 and 8 pens on three days. Find the mean number of rulers sold per day.",
        "The mean age of 9 pupils is 10 years. Their teacher, who is 40 years old, joins them. "
        "Find the mean age of the pupils.",
    ],
)
def test_abstains(text):
    with pytest.raises(Abstention):
        read(text, "en")


@pytest.mark.parametrize(
    "text",
    [
        "The mean age of 5 bags is 10 years. Find the total age of the bags.",
        "The mean mass of 5 bags is 10. Find the total mass of the bags.",
        "Uma read 3, 4 and 8 bricks on three days. Find the mean number of bricks read per day.",
        "The mean of 2 numbers is 5. The mean of 3 other numbers is 10. "
        "Find the mean of the numbers.",
        "The mean of 4 numbers is 5. The number 10 is added. Find the correct mean.",
        "The mean of 4 numbers is 9. When one number is sold, the mean falls by 1. "
        "Find the number that was removed.",
    ],
)
def test_is_answered_but_unfit_to_print(text):
    assert read(text, "en").system.blemishes


@pytest.mark.parametrize(
    ("frame", "clear", "value", "unclear"),
    [
        (
            "Find the mean of {} and 600.",
            "100, 200",
            300,
            "100,200",
        ),
        (
            "The mean mass of 10 {} is 60 kg and that of 10 girls is 40 kg. Find the mean mass of"
            " all the children.",
            "boys",
            50,
            "men",
        ),
        (
            "The total mass of {} is 600 kg. The mean mass of the boys is 30 kg. How many boys "
            "are there?",
            "some boys",
            20,
            "a class",
        ),
        (
            "The mean mass of 10 bags is 6 kg. {} The mean mass of the next 2 bags is 9 kg. Find "
            "the total mass of all the bags.",
            "",
            78,
            "The mean mass of the first 4 bags is 5 kg.",
        ),
        (
            "The mean mass of 4 bags is 9 kg. {} the mean rises by 1 kg. Find the mass of the new"
            " bag.",
            "When a bag weighing 6 kg is replaced by another bag,",
            10,
            "A bag weighing 6 kg is removed. When a bag is added,",
        ),
        (
            "The mean mass of 4 bags is 9 kg. When a bag is added, the mean becomes 10 kg. {} "
            "Find the mass of the new bag.",
            "",
            14,
            "A bag weighing 6 kg is removed.",
        ),
        (
            "The mean age of 9 pupils is 10 years. When the teacher's age is included, the mean "
            "rises by 3 years. Find the {}.",
            "age of the teacher",
            40,
            "total age of the class",
        ),
    ],
)
def test_minimal_pairs(frame, clear, value, unclear):
    assert [part.value for part in read(frame.format(clear), "en").answer] == [value]
    with pytest.raises(Abstention):
        read(frame.format(unclear), "en")
