from fractions import Fraction

import pytest

from model.abstention import Abstention
from model.algebra.terms import evaluate
from model.reading.reader import read

LAWN = "A rectangular lawn is 9 m long and 5 m wide."
PI = "Take π as 22/7."
TANK = "A rectangular tank is 2 m long, 1 m wide and 50 cm deep."


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (f"{LAWN} Find its area.", "45 m²"),
        (f"{LAWN} Find its perimeter.", "28 m"),
        (f"{LAWN} Find the perimeter of the rectangle in centimetres.", "2800 cm"),
        (f"{LAWN} Find its perimeter. Give your answer in cm.", "2800 cm"),
        (f"{LAWN} Find its area and perimeter.", "45 m², 28 m"),
        (f"{LAWN} Find the cost of fencing it at Rs. 300 per metre.", "8400 Rs"),
        (f"{LAWN} Find the cost of turfing it at Rs. 300 per square metre.", "13500 Rs"),
        (f"{LAWN} Uma walks twice round it. How far does she walk?", "56 m"),
        (f"{LAWN} A path 1 m wide runs round the outside of the lawn. Find the area of the path.",
         "32 m²"),
        (f"{LAWN} A path 1 m wide runs round the inside of the lawn. Find the area of the path.",
         "24 m²"),
        (f"{LAWN} How many metres of fencing are needed to enclose the lawn?", "28 m"),
        (f"{LAWN} Uma fences it with 3 strands of wire. How much wire does she use?", "84 m"),
        ("A rectangle has sides of 4 cm and 7 cm. Find its area.", "28 cm²"),
        ("The length of a rectangle is twice its width. Its area is 18 m². Find its dimensions.",
         "6 m, 3 m"),
        ("if a rectangle has length 7 cm and width 3 cm, what is its area", "21 cm²"),
        ("the side of a square is 5 cm, find the perimeter", "20 cm"),
        ("What is the area of a square whose perimeter is 20 cm?", "25 cm²"),
        ("What is the perimeter of a square whose area is 36 cm²?", "24 cm"),
        ("A room is 10 feet long and 7 feet wide. What is the area of its floor?", "70 ft²"),
        ("A quilt is 2 m long and 150 cm wide. Find its perimeter in metres.", "7 m"),
        ("A wall is 5 m long and 3 m high. Find its area.", "15 m²"),
        ("Find the perimeter of an equilateral triangle of side 4 cm.", "12 cm"),
        ("An isosceles triangle has two equal sides of 5 cm and a base of 6 cm. "
         "Find its perimeter.", "16 cm"),
        ("A square has the same area as a rectangle 9 cm long and 4 cm wide. "
         "Find the side of the square.", "6 cm"),
        (f"Find the area of a circle of radius 14 cm. {PI}", "616 cm²"),
        (f"Find the area of a circle of diameter 14 cm. {PI}", "154 cm²"),
        (f"Find the area of a semicircle of diameter 14 cm. {PI}", "77 cm²"),
        (f"Find the perimeter of a semicircle of diameter 14 cm. {PI}", "36 cm"),
        ("The circumference of a circle is 44 cm. Find its radius. (Take pi = 22/7.)", "7 cm"),
        ("Find the area of a circle of radius 10 cm (use π = 3.14).", "314 cm²"),
        ("The radius of a circle is 4 cm. Find its diameter.", "8 cm"),
        (f"A wheel has a diameter of 70 cm. How far does it roll in 10 turns? {PI}", "2200 cm"),
        (f"{TANK} Find its volume in litres.", "1000 l"),
        (f"{TANK} Find its volume in cubic metres.", "1 m³"),
        ("A rectangular tank 50 cm long and 40 cm wide contains 30 l of water. "
         "Find the depth of the water.", "15 cm"),
        ("Find the total surface area of a cuboid measuring 5 cm by 4 cm by 3 cm.", "94 cm²"),
        ("The volume of a cube is 64 cm³. Find its surface area.", "96 cm²"),
        (f"Find the total surface area of a cylinder of radius 7 cm and height 3 cm. {PI}",
         "440 cm²"),
        (f"Find the curved surface area of a cone of radius 7 cm and height 24 cm. {PI}",
         "550 cm²"),
        (f"Find the volume of a sphere of radius 21 cm. {PI}", "38808 cm³"),
        ("The cross-section of a prism is a triangle of base 6 cm and height 4 cm. "
         "Its length is 10 cm. Find its volume.", "120 cm³"),
        ("A right-angled triangle has base 3 cm and height 4 cm. Find its perimeter.", "12 cm"),
        ("A ladder 5 m long rests against a wall and reaches 4 m up the wall. "
         "How far is its foot from the wall?", "3 m"),
        ("The length of a rectangle is 2 cm more than its width and its area is 24 cm². "
         "Find its length.", "6 cm"),
        ("The length of a rectangle is 2 cm more than its width and its perimeter is 24 cm. "
         "Find its length.", "7 cm"),
        ("A rectangle has area 24 cm² and perimeter 22 cm. Find its breadth.", "3 cm"),
    ],
)  # fmt: skip
def test_answers(text, answer):
    parts = (each.split() for each in answer.split(", "))
    expected = [(Fraction(value), unit) for value, unit in parts]
    assert [(part.value, part.unit) for part in read(text, "en").answer] == expected


@pytest.mark.parametrize(
    "text",
    [
        f"{LAWN} Find the area of the pond.",
        f"{LAWN} Find the area of the square.",
        f"{LAWN} Find the area of Nimal's lawn.",
        f"{LAWN} Find its radius.",
        f"{LAWN} Find its volume.",
        f"{LAWN} Find its area in metres.",
        f"{LAWN} Find the cost of fencing it at Rs. 300 per square metre.",
        f"{LAWN} Fencing costs Rs. 300 per metre. Find the cost of turfing it.",
        f"{LAWN} Uma walks twice round it. How far does Meena walk?",
        f"{LAWN} Uma walks twice round it. How far does she run?",
        f"{LAWN} A fence is built round it. Find its length.",
        f"{LAWN} A path 1 m wide runs round the lawn. Find the area of the path.",
        f"{LAWN} A square has sides of 3 m. Find its area.",
        "Nimal has a square field of side 9 m. How much wire does Kamal need to go round it?",
        "A room is 5 m long and 4 m wide. Find the cost of painting it at Rs. 90 per square metre.",
        "The area of a rectangle is 40 cm². One side is 5 cm. Find its length.",
        f"{TANK} It contains 300 l of water. How many litres of water are needed to fill it?",
        "A triangular lawn is 9 m long and 5 m wide. Find its area.",
        "A square lawn is 9 m long and 5 m wide. Find its area.",
        "The sides of a triangle are 2 cm, 3 cm and 9 cm. Find its perimeter.",
        "The perimeter of a rectangle is 20 cm. Its length is 12 cm. Find its breadth.",
        "Find the area of a circle of radius 7 cm.",
        "Find the area of a circle of radius 7 cm. Take π as 7/22.",
        f"Find the area of a quarter circle of radius 7 cm. {PI}",
        f"Find the area of a half circle of radius 7 cm. {PI}",
        f"{TANK} Find its surface area in square metres.",
        "Find the surface area of an open cube of side 3 cm.",
        "A triangle has base 3 cm and height 4 cm. Find its perimeter.",
        "Two sides of a right-angled triangle are 3 cm and 4 cm. Find the third side.",
        "A rectangle is 3 cm long and 2 cm wide. Find its diagonal.",
        "A floor is 3 m by 2 m. How many square tiles of side 40 cm are needed to cover the floor?",
    ],
)
def test_abstains(text):
    with pytest.raises(Abstention):
        read(text, "en")


@pytest.mark.parametrize(
    "text",
    [
        "A square handkerchief has sides of 30 cm. How much barbed wire is needed to go round it?",
        "Uma walks once round a square card of side 9 cm. How far does she walk?",
        f"Find the area of a circular classroom of radius 7 m. {PI}",
        f"{LAWN} Find its area. {PI}",
        f"{LAWN} Find its length.",
        f"{LAWN} Find its area. Find its perimeter.",
        "A cube-shaped block has edges of 10 cm. How many litres of water can it hold?",
        "A lawn is 9 m long and 5 m wide. Find its area.",
        "The square has sides of 3 cm. Find its area.",
    ],
)
def test_is_answered_but_unfit_to_print(text):
    assert read(text, "en").system.blemishes


@pytest.mark.parametrize(("width", "is_believable"), [(5, True), (12, False), (1, False)])
def test_a_rectangle_is_longer_than_it_is_wide_but_no_sliver(width, is_believable):
    reading = read(f"A rectangle is 9 cm long and {width} cm wide. Find its area.", "en")
    met = (e.must.allows(evaluate(e.term, reading.values)) for e in reading.system.expectations)
    assert all(met) == is_believable


@pytest.mark.parametrize(
    ("text", "good", "bad"),
    [
        (f"{LAWN} Find {{}}.", "the area of the lawn", "the area of it"),
        (f"{LAWN} How much wire is needed to go round {{}}?", "it", "the edge of it"),
        (f"{LAWN} How many metres of wire {{}} needed to go round it?", "are", "is"),
        (f"{LAWN} What length of {{}} is needed to go round it?", "fence", "a fence"),
        ("A rectangle of {} 9 cm is 4 cm wide. Find its area.", "length", "a length of"),
        ("The area of a rectangle is 12 m². It is 4 m long. Find its {}.", "width", "depth"),
        ("The length of a rectangle is twice its width. Its area is 8 m². Find its {}.",
         "width", "breadth"),
        (f"The {{}} of a sphere is 7 cm. Find its surface area. {PI}", "radius", "base radius"),
        ("Each {} of a square is 3 cm long. Find its area.", "side", "edge"),
    ],
)  # fmt: skip
def test_careless_wording_is_not_printed(text, good, bad):
    def is_printed(words):
        try:
            reading = read(text.format(words), "en")
        except Abstention:
            return False
        return not (reading.parse.loose or reading.system.blemishes)

    assert is_printed(good)
    assert not is_printed(bad)


@pytest.mark.parametrize(("gate", "is_believable"), [(3, True), (8, False)])
def test_a_gate_is_a_few_metres_wide(gate, is_believable):
    fenced = f"It is fenced, leaving {gate} m for a gate. How long is the fence?"
    reading = read(f"{LAWN} {fenced}", "en")
    met = (e.must.allows(evaluate(e.term, reading.values)) for e in reading.system.expectations)
    assert all(met) == is_believable


@pytest.mark.parametrize(
    ("text", "plain", "answer", "unclear"),
    [
        (f"Find the area of a circular {{}} of radius 7 cm. {PI}", "lid", "154 cm²", "sector"),
        ("A {} is 6 cm long and 4 cm wide. Find its area.", "quilt", "24 cm²", "trapezoid"),
        ("An {} mirror is 6 cm long and 4 cm wide. Find its area.", "old", "24 cm²", "oval"),
        ("A {} is 30 cm long and 10 cm wide. Find its area.", "banner", "300 cm²", "pennant"),
        ("A room is 5 m long and 3 m {}. Find the area of its floor.", "wide", "15 m²", "high"),
        ("A rectangular pool is 10 m long and 2 m {}. Find its area.", "wide", "20 m²", "deep"),
        ("A {} is 2 m high and 1 m wide. Find its area.", "window", "2 m²", "table top"),
        ("A square tile is 9 cm {}. Find its area.", "long", "81 cm²", "thick"),
        (f"Find the surface area of a cylindrical {{}} of radius 7 m and height 2 m. {PI}",
         "block", "396 m²", "pit"),
        ("A right-angled triangle has a hypotenuse of 13 cm and {} of 5 cm. Find its area.",
         "a base", "30 cm²", "an altitude"),
        ("The hypotenuse of a right-angled triangle is 5 cm. {} is 3 cm. Find its height.",
         "Its base", "4 cm", "One side"),
        (f"A wire is bent into a {{}} of radius 7 cm. How long is the wire? {PI}",
         "circle", "44 cm", "semicircle"),
        (f"{LAWN} Uma walks {{}} the edge of the lawn. How far does she walk?",
         "round", "28 m", "along"),
        (f"{LAWN} Uma walks twice round it. {{}}",
         "How far does she walk?", "56 m", "What is the total distance round it?"),
        (f"{LAWN} A path 1 m wide runs round the inside of the lawn. Find the area of the {{}}.",
         "path", "24 m²", "lawn"),
        (f"{LAWN} {{}} Find the side of the square.",
         "A square has the same perimeter as the lawn.", "7 m",
         "Uma fences it. She fences a square."),
        ("A rectangular tank is 2 m long, 1 m wide and 1 m high. It contains {} l of water. "
         "Find the depth of the water.", "1000", "1/2 m", "3000"),
    ],
)  # fmt: skip
def test_a_few_words_leave_the_answer_in_doubt(text, plain, answer, unclear):
    (part,) = read(text.format(plain), "en").answer
    assert f"{part.value} {part.unit or ''}".strip() == answer
    with pytest.raises(Abstention):
        read(text.format(unclear), "en")
