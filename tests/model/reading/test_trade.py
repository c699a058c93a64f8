import pytest

from model.abstention import Abstention
from model.reading.reader import read

RADIO = "Nimal bought a radio for Rs. 5,000. "
LOAN = "Uma borrowed Rs. 10,000 at 10% simple interest per annum. "
HOUSE = "The annual value of a house is Rs. 40,000 and the council charges rates of 5%. "

ANSWERS = [
    (RADIO + "He sold it at a profit of 10%. Find the selling price.", 5_500, "Rs"),
    (RADIO + "He sold it at a loss of 10%. Find the selling price.", 4_500, "Rs"),
    (RADIO + "He sold it at a profit of Rs. 10. Find the selling price.", 5_010, "Rs"),
    (RADIO + "He sold it for Rs. 6,000. Find his profit.", 1_000, "Rs"),
    (RADIO + "He sold it for Rs. 6,000. Find his profit percentage.", 20, "%"),
    ("A shirt costs Rs. 2,000. A 5% discount is given. Find the discounted price.", 1_900, "Rs"),
    ("if a chair bought for rs 800 is sold for rs 600, find the loss percentage", 25, "%"),
    ("A shirt costs Rs. 2,000. A 5% discount is given. How much does a customer pay?", 1_900, "Rs"),
    ("A shirt costs Rs. 2,000. VAT of 18% is added. How much does a customer pay?", 2_360, "Rs"),
    ("A shirt costs Rs. 2,360 including 18% VAT. Find the VAT.", 360, "Rs"),
    ("A shirt costs Rs. 2,000 plus 18% VAT. Find the VAT.", 360, "Rs"),
    ("The duty on a car worth Rs. 900,000 is 50%. Find its value with duty.", 1_350_000, "Rs"),
    (HOUSE + "Find the annual rates.", 2_000, "Rs"),
    (HOUSE + "Find the quarterly rates.", 500, "Rs"),
    (LOAN + "Find the interest for 2 years.", 2_000, "Rs"),
    (LOAN + "Find the interest for 6 months.", 500, "Rs"),
    (LOAN + "Find the interest for 2 years and 6 months.", 2_500, "Rs"),
    (LOAN + "How much must she repay after 2 years?", 12_000, "Rs"),
    (LOAN + "After how many months will the interest be Rs. 1,500?", 18, "month"),
    (LOAN.replace("simple", "compound") + "Find the interest for 2 years.", 2_100, "Rs"),
    (LOAN.replace("annum", "month") + "Find the interest for 2 years.", 24_000, "Rs"),
]

REFUSED = [
    RADIO + "He sold it at a profit of 10%. Find the discounted price.",
    RADIO + "He sold it at a profit of 10%. Find the price after the discount.",
    RADIO + "He marked it 10% above the cost. Find the discounted price.",
    RADIO + "He sold it for Rs. 6,000. Find his loss.",
    RADIO + "Ravi sold it for Rs. 6,000. Find Nimal's profit.",
    RADIO + "He sold a toaster for Rs. 6,000. Find his profit.",
    RADIO + "He gives a discount of 10%. At what price should he mark it to make a profit of 20%?",
    "A shirt is sold for Rs. 2,000. A discount of 10% is given. Find the discount.",
    "A shirt costs Rs. 2,000. The VAT rate is 18%. Find the VAT.",
    "A vendor bought 50 mangoes at Rs. 60 each. 5 were spoilt. He sold them at Rs. 80 each. "
    "Find his profit.",
    HOUSE + "Find the annual rates on the warehouse.",
    "Uma borrowed Rs. 10,000 at simple interest and repaid Rs. 13,000. "
    "Find the interest for a year.",
    LOAN + "How much interest must Meena pay after 2 years?",
    LOAN + "How much will be in her account after 2 years?",
    LOAN.replace("simple ", "") + "Find the interest for 2 years.",
    LOAN.replace(" per annum", "") + "Find the interest for 6 months.",
    "Uma earns Rs. 200,000 a month. The first Rs. 150,000 is tax-free and the rest is taxed at "
    "6%. How much tax does she pay?",
]

UNFIT = [
    RADIO + "He spent Rs. 400 on repairs and sold it for Rs. 6,000. Find his profit.",
    RADIO + "He sells it at a profit of 10%. At what price should he sell it?",
    "A tailor bought a radio for Rs. 5,000 and sold it for Rs. 6,000. Find the profit.",
    "The annual value of a shirt is Rs. 40,000. Rates are charged at 5%. Find the annual rates.",
    "Uma borrowed Rs. 10,000 at 10% simple interest. Find the interest for 2 years.",
]


@pytest.mark.parametrize(("text", "value", "unit"), ANSWERS)
def test_answers(text, value, unit):
    assert [(part.value, part.unit) for part in read(text, "en").answer] == [(value, unit)]


@pytest.mark.parametrize("text", REFUSED)
def test_abstains(text):
    with pytest.raises(Abstention):
        read(text, "en")


@pytest.mark.parametrize("text", UNFIT)
def test_answers_but_would_not_print(text):
    assert read(text, "en").system.blemishes


@pytest.mark.parametrize(
    ("story", "clear", "answer", "unclear"),
    [
        (
            "Nimal {}. He gets a discount of 10%. How much does he save?",
            "pays Rs. 1,800 for a shirt",
            200,
            "buys a shirt for Rs. 1,800",
        ),
        (
            "The {} of a radio is Rs. 5,000. A trader makes a profit of 25%. Find his profit.",
            "cost price",
            1250,
            "price",
        ),
        (
            "Nimal bought a new radio for Rs. 5,000 and sold the {} for Rs. 3,000. Find his loss.",
            "radio",
            2000,
            "used radio",
        ),
        (
            "Nimal bought a radio for Rs. 5,000 and sold it at a profit of 10%. Find the {}.",
            "selling price",
            5500,
            "price paid",
        ),
        (
            "A vendor bought 50 mangoes at Rs. 60 each and sold them at Rs. 80 each. Find the {}.",
            "profit",
            1000,
            "selling price",
        ),
        (
            "A vendor bought 50 mangoes at Rs. 60 each. 5 were rotten{}. He sold the rest at Rs. "
            "80 each. Find his profit.",
            "",
            600,
            " and 5 were damaged",
        ),
        (
            "Uma deposited Rs. 10,000 at 10% simple interest per annum. How much interest does "
            "she get {}?",
            "in 2 years",
            2000,
            "at the end of the second year",
        ),
        (
            "Uma borrowed Rs. 10,000 at 12% simple interest{}. Find the monthly interest.",
            " per annum",
            100,
            "",
        ),
        (
            "Uma borrowed Rs. 12,000 at 10% simple interest per annum for 2 years. {}How much "
            "must she repay?",
            "",
            14400,
            "She pays Rs. 100 interest every month. ",
        ),
    ],
)
def test_a_few_words_can_leave_the_answer_in_doubt(story, clear, answer, unclear):
    assert [part.value for part in read(story.format(clear), "en").answer] == [answer]
    with pytest.raises(Abstention):
        read(story.format(unclear), "en")
