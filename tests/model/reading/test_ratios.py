import pytest

from model.abstention import Abstention
from model.algebra.terms import evaluate
from model.reading.reader import read

SHARED = "Uma and Ravi share Rs. 800 in the ratio 3 : 5."
CLASS = "The ratio of boys to girls in a class is 2 : 3."
MAP = "A map has a scale of 1 : 100,000."


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (f"{SHARED} How much does Uma get?", [(300, "Rs")]),
        (f"{SHARED} How much does Ravi get?", [(500, "Rs")]),
        (f"{SHARED} How much does she receive?", [(300, "Rs")]),
        (f"{SHARED} Find the smaller share.", [(300, "Rs")]),
        (f"{SHARED} Find their shares.", [(300, "Rs"), (500, "Rs")]),
        ("divide rs 260 in the ratio 3:10, find the larger share", [(200, "Rs")]),
        ("Rs. 150 is divided in the ratio 2:3:10. Find the smallest share.", [(20, "Rs")]),
        (f"{CLASS} There are 30 pupils. How many girls are there?", [(18, None)]),
        (f"{CLASS} There are 30 boys. How many girls are there?", [(45, None)]),
        (f"{CLASS} There are 6 fewer boys than girls. Find the number of pupils.", [(30, None)]),
        (
            f"{CLASS} There are 30 pupils. How many more boys must join to make the ratio 1 : 1?",
            [(6, None)],
        ),
        (
            f"{CLASS} If 4 girls leave, the ratio becomes 4:5. Find the number of girls at first.",
            [(24, None)],
        ),
        (
            "Milk and water are mixed in the ratio 4 to 1. How much milk is in 10 l of mixture?",
            [(8, "l")],
        ),
        (f"{MAP} A road is 4 cm long on the map. Find its real length in km.", [(4, "km")]),
        (f"{MAP} A road is really 4 km long. Find its length on the map in mm.", [(40, "mm")]),
    ],
)
def test_answers(text, answer):
    assert [(part.value, part.unit) for part in read(text, "en").answer] == answer


@pytest.mark.parametrize(
    "text",
    [
        f"{SHARED} How much does Sara get?",
        f"{SHARED} How much does Uma pay?",
        f"{SHARED} How much does Uma have?",
        f"{SHARED} How many pens does Uma get?",
        f"{SHARED} How much more does Uma get than Ravi?",
        "Uma and Ravi share Rs. 800 in the ratio 1 : 3 : 4. How much does Uma get?",
        "Uma and Ravi share 10 pens in the ratio 3 : 5. How many pens does Uma get?",
        "Uma and Ravi share 16 red pens in the ratio 3 : 5. How many blue pens does Uma get?",
        f"{CLASS} There are 30 pupils. Find the length of the longer piece.",
        f"{CLASS} There are 30 teachers. How many girls are there?",
        f"{CLASS} There are 30 pupils in a choir. How many girls are there?",
        f"{CLASS} There are 6 more boys than girls. Find the number of pupils.",
        f"{CLASS} If 4 girls leave, the ratio becomes 4 : 5. How many girls are there?",
        "The ratio of hens to ducks is 2 : 3. There are 8 hens. How many ducks does Uma have?",
        "Uma mixes flour and sugar in the ratio 3 : 1. How much sugar is in 800 g of cake?",
        f"{MAP} A road is 4 cm long on the map. Find the real length of the canal in km.",
        f"{MAP} A road is 4 cm long on the plan. Find its real length in km.",
    ],
)
def test_abstains(text):
    with pytest.raises(Abstention):
        read(text, "en")


@pytest.mark.parametrize(
    "text",
    [
        "Flour and sand are mixed in the ratio 3 : 1. How much sand is needed for 6 kg of flour?",
        "Flour and sugar are mixed in the ratio 3 : 1. How much sugar is needed for 6 l of flour?",
        f"{CLASS} There are 12 boys. How many boys are there?",
        "The ratio of boys to girls is 3 : 5. There are 12 boys. Find the total number of girls.",
        "Uma and Ravi had money in the ratio 5 : 3. After Uma gave Rs. 50 to Ravi, "
        "they had the same number. How much did Uma have at first?",
        "Gravel and sand are mixed in the ratio 1 : 3. How much sand is needed for 6 kg of gravel?",
    ],
)
def test_is_answered_but_unfit_to_print(text):
    assert read(text, "en").system.blemishes


@pytest.mark.parametrize(("ratio", "is_lowest"), [("3 : 5", True), ("6 : 10", False)])
def test_expects_lowest_terms(ratio, is_lowest):
    reading = read(f"Uma and Ravi share Rs. 800 in the ratio {ratio}. Find Uma's share.", "en")
    met = [e.must.allows(evaluate(e.term, reading.values)) for e in reading.system.expectations]
    assert all(met) == is_lowest


@pytest.mark.parametrize(
    ("frame", "clear", "value", "unclear"),
    [
        (
            "Cement and sand are mixed in the ratio 1 : 5. How much sand is in 12 kg of {}?",
            "mortar",
            10,
            "cement",
        ),
        (
            "Cement and sand are mixed in the ratio 1 : 5. How much sand must be added to 12 kg "
            "of {}?",
            "cement",
            60,
            "mortar",
        ),
        (
            "Cement and sand are mixed in the ratio 1 : 5. How much {} can be made from 2 kg of "
            "cement?",
            "mortar",
            12,
            "sand",
        ),
        (
            "The ratio of hens to {} on a farm is 3 : 7. There are 70 animals. How many hens are "
            "there?",
            "goats",
            21,
            "birds",
        ),
        (
            "The sides of a triangle are in the ratio 2 : 3 : {}. Its perimeter is 90 cm. Find "
            "the shortest side.",
            "4",
            20,
            "5",
        ),
        (
            "A map has a scale of {}. A road is 3 cm long on the map. Find its real length in km.",
            "1 cm to 4 km",
            12,
            "4 km to 1 cm",
        ),
        (
            "Uma invested Rs. 3,000 and Ravi invested Rs. 2,000 in a business. They share the "
            "profit in the ratio of their investments. Uma gets Rs. 300. Find the total {}.",
            "profit",
            500,
            "amount",
        ),
        (
            "Uma and Ravi share Rs. 600 in the ratio 1 : 2. {} How much does Uma get?",
            "",
            200,
            "Ravi and Sara share Rs. 600 in the ratio 2 : 1.",
        ),
    ],
)
def test_minimal_pairs(frame, clear, value, unclear):
    assert [part.value for part in read(frame.format(clear), "en").answer] == [value]
    with pytest.raises(Abstention):
        read(frame.format(unclear), "en")
