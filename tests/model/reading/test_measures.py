from fractions import Fraction

import pytest

from model.abstention import Abstention
from model.algebra.terms import evaluate
from model.reading.reader import read

ROPE = "A rope is 6 m long."
JUG = "A jug contains 2 l of milk."
HEIGHTS = "Uma is 130 cm tall and Nimal is 121 cm tall."
TRIP = "Uma walked 2 km and then cycled 7 km."


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Convert 2 kg 50 g into grams.", "2050 g"),
        ("how many centimetres are there in 4 m", "400 cm"),
        ("Write 1500 ml in litres.", "3/2 l"),
        (f"{HEIGHTS} How much taller is Uma than Nimal?", "9 cm"),
        (f"{HEIGHTS} How much taller is Uma?", "9 cm"),
        (f"{HEIGHTS} By how many centimetres is Nimal shorter than Uma?", "9 cm"),
        (f"{HEIGHTS} What is the difference in their heights?", "9 cm"),
        ("Uma is 130 cm tall. Nimal is 6 cm taller than Uma. How tall is Nimal?", "136 cm"),
        ("Uma is 130 cm tall. Nimal is 6 cm shorter than Uma. How tall is Nimal?", "124 cm"),
        ("Uma is 130 cm tall. She is 6 cm shorter than Nimal. How tall is Nimal?", "136 cm"),
        ("A gizmo weighs 9 pounds, a widget weighs 4 lb, how much heavier is the gizmo", "5 lb"),
        ("The two parcels weigh 9 kg together. The red parcel weighs 4 kg. "
         "What does the blue parcel weigh?", "5 kg"),
        (f"{ROPE} Uma cuts 2 m off it. How long is it now?", "4 m"),
        (f"{ROPE} If Uma cuts off 50 cm, how long will it be in metres?", "11/2 m"),
        (f"{ROPE} Uma cuts it into 4 equal pieces. How long is each piece in cm?", "150 cm"),
        (f"{ROPE} Uma cuts off 3 pieces of 50 cm each. How many cm of rope are left?", "450 cm"),
        (f"{ROPE} Uma cuts it in two. One piece is 2 m long. How long is the other piece?", "4 m"),
        ("Uma cut 2 m off a rope. It is now 6 m long. How long was it at first?", "8 m"),
        (f"{JUG} Uma pours out 1 l. How much milk is in the jug now?", "1 l"),
        (f"{JUG} Uma adds 1 l. How much milk is in the jug now?", "3 l"),
        (f"{JUG} A cup holds 250 ml. How many cups can be filled from the jug?", "8"),
        ("Nimal is 130 cm tall now. He has grown 4 cm since last year. How tall was he last year?",
         "126 cm"),
        ("One brick weighs 2 kg. How much do 7 bricks weigh?", "14 kg"),
        ("Seven bricks weigh 14 kg. How much does one brick weigh?", "2 kg"),
        ("A tin weighs 2 kg. A jar weighs 1 kg. Find the mass of 3 tins and 4 jars.", "10 kg"),
        ("A box of guavas weighs 9 kg. The guavas weigh 8 kg. What does the empty box weigh?",
         "1 kg"),
        (f"{TRIP} How far did she travel?", "9 km"),
        (f"{TRIP} How far did she walk in metres?", "2000 m"),
        (f"{TRIP} How much farther did she cycle than walk?", "5 km"),
        ("Uma ran 3 km. Nimal ran 1 km farther than Uma. How far did Nimal run?", "4 km"),
        ("It is 2 km from the school to the park. How far is it from the park to the school and "
         "back?", "4 km"),
        ("It is 2 km from the school to the park and it is 3 km from the park to the beach. "
         "How far is it from the school to the beach via the park?", "5 km"),
    ],
)  # fmt: skip
def test_answers(text, answer):
    value, _, unit = answer.partition(" ")
    (part,) = read(text, "en").answer
    assert (part.value, part.unit) == (Fraction(value), unit or None)


@pytest.mark.parametrize(
    "text",
    [
        f"{HEIGHTS} How much taller is Nimal than Uma?",
        f"{HEIGHTS} How much heavier is Uma than Nimal?",
        f"{HEIGHTS} How much taller is Uma than Meena?",
        f"{ROPE} How long is the wire in centimetres?",
        f"{ROPE} How long is Nimal's rope in centimetres?",
        f"{ROPE} How long is it in grams?",
        f"{ROPE} Uma cuts 7 m off it. How long is it now?",
        f"{ROPE} Uma cuts 2 m off it. How long was the rope in centimetres?",
        f"{ROPE} Uma cuts 2 m off it. How much ribbon is left?",
        f"{ROPE} Uma cuts 2 m off it. How much rope does Nimal have left?",
        f"{ROPE} Uma cuts it into 4 pieces. How long is each piece?",
        f"{ROPE} How many pieces of 70 cm each can be cut from it?",
        f"{JUG} Uma pours out 1 l of water. How much milk is left?",
        f"{JUG} Uma pours out 1 l. How much milk is left in the bottle?",
        "A bucket holds 9 l. Uma adds 2 l of water to it. How much water is in the bucket now?",
        "Uma is 130 cm tall. She grew 4 cm. How tall is she now?",
        "Nimal was 120 cm tall last year. He has grown 1 cm since last month. How tall is he now?",
        "A bucket holds 9 l. It contains 3 l of water. How many 1 l jugs are needed to fill it?",
        "Uma must go 9 km to school. She walks 2 km to the park. How much farther must she go?",
        "Each jug holds 2 l. Uma pours out 1 l. How much is left?",
        "A rod is 1.3333333333 m long. A pole is 2 m long. How much longer is the pole?",
        "Five sticks are 20 cm long. How long is each stick?",
        "A box weighs 300 g. A tin weighs 90 g. How many kg does the box weigh with 5 tins in it?",
        "A box of guavas weighs 9 kg. The empty box weighs 1 kg. What does the box weigh in grams?",
        "Four tins weigh 8 kg. A jar weighs 1 kg. What is their total mass?",
        "A tin weighs 2 kg. A jar weighs 1 kg. What is the total mass of the two boxes?",
        f"{TRIP} How far did she run?",
        "Uma travelled 9 km. She walked 2 km. How far did she travel altogether?",
        "Uma ran 5 km on Monday. She ran 2 km in the morning. How far did she run altogether?",
        "It is 2 km from the school to the park and it is 3 km from the park to the beach. "
        "How far is it from the school to the beach?",
    ],
)
def test_abstains(text):
    with pytest.raises(Abstention):
        read(text, "en")


@pytest.mark.parametrize(
    ("text", "is_the_task"),
    [
        (f"{ROPE} How many centimetres is that?", True),
        (f"{ROPE} Uma cuts off 2 m. How many centimetres of rope are left?", False),
    ],
)
def test_the_unit_is_insisted_on_only_when_converting_is_the_task(text, is_the_task):
    assert read(text, "en").answer[0].exact_unit == is_the_task


@pytest.mark.parametrize(
    "text",
    [
        "A pineapple is 2 m tall. How many centimetres is that?",
        "A table is 2 m long. Uma cuts 50 cm off it. How long is it now in centimetres?",
        "One cup holds 200 ml of petrol. How much do 3 cups hold?",
        "A plank is 4 m long. How long is the plank now, in centimetres?",
        "The plank is 4 m long. How many centimetres is that?",
        "The empty tin weighs 90 g. With sugar in it, it weighs 500 g. What does the sugar weigh?",
        f"{HEIGHTS} Meena is 99 cm tall. How much taller is Uma than Nimal?",
    ],
)
def test_is_answered_but_unfit_to_print(text):
    assert read(text, "en").system.blemishes


@pytest.mark.parametrize(("height", "is_believable"), [(130, True), (300, False), (40, False)])
def test_people_are_of_a_human_size(height, is_believable):
    reading = read(f"Uma is {height} cm tall. What is her height in millimetres?", "en")
    met = (e.must.allows(evaluate(e.term, reading.values)) for e in reading.system.expectations)
    assert all(met) == is_believable


@pytest.mark.parametrize(
    ("text", "plain", "answer", "unclear"),
    [
        ("A pole is 6 m {0}. Uma cuts 2 m off it. How {0} is it now in cm?",
         "long", "400 cm", "tall"),
        ("A plant was 30 cm {0}. It grew 5 cm. How {0} is it now in mm?", "tall", "350 mm", "long"),
        ("A plant {} 30 cm tall. How tall is it now in mm?", "is", "300 mm", "was"),
        (f"{JUG} Uma pours it all equally into 4 cups. How many ml of milk are in {{}}?",
         "each cup", "500 ml", "the jug now"),
        ("{} rope is 6 m long. Uma cuts it into pieces 2 m long. How many pieces are there?",
         "A", "3", "Each"),
        ("A jug can hold 2 l. It contains 1 l. Uma adds {} l. How much is in the jug now?",
         "1", "2 l", "2"),
        ("A {} loaf weighs 100 g. How much do 4 loaves weigh?", "small", "400 g", "quarter"),
        ("A box with 6 tins in it weighs 5 kg. How many grams does the box with {} tins in it "
         "weigh?", "6", "5000 g", "3"),
        ("Uma weighs 30 kg. {} weighs 23 kg. Ravi weighs 32 kg. What is their total mass?",
         "Meena", "85 kg", "A sack"),
        ("Uma walked 2 km. {0} walked 1 km more. How many metres did {0} walk?",
         "Uma", "3000 m", "Ravi"),
        ("Uma walked 2 km on Monday. She walked {} on Tuesday. How far did she walk in all?",
         "another 1 km", "3 km", "1 km more"),
        ("Uma cycled 2 km and {}. How many metres did she cycle?",
         "walked 5 km", "2000 m", "went 5 km by bicycle"),
        ("Uma ran 2 km and {} 5 km. How many metres did she run?", "swam", "2000 m", "jogged"),
    ],
)  # fmt: skip
def test_a_few_words_leave_the_answer_in_doubt(text, plain, answer, unclear):
    (part,) = read(text.format(plain), "en").answer
    assert f"{part.value} {part.unit or ''}".strip() == answer
    with pytest.raises(Abstention):
        read(text.format(unclear), "en")
