from fractions import Fraction

import pytest

from model.abstention import Abstention, Reason
from model.reading.facts import Amount, parts_of
from model.reading.reader import read, reader_of

ANSWERED = [
    (
        "Kamal has 16 marbles and Nimal has 12 less marbles than Kamal, how many marbles does"
        " Nimal have",
        "4",
    ),
    (
        "Harry has 9 oranges and Mary has 3 less oranges than Harry, how many oranges does "
        "Mary have?",
        "6",
    ),
    (
        "Dina made cookies and she used 0.625 kg flour and 0.25 kg sugar, how much more flour"
        " than sugar did Dina use",
        "3/8",
    ),
    (
        "vimal built house and he used 7 kg cement and 6 kg sand, how much more cement than "
        "sand did vimal use?",
        "1",
    ),
    (
        "Amal has 9 mangoes. Amal has 3 fewer mangoes than Ravi. How many mangoes does Ravi have?",
        "12",
    ),
    (
        "Amal has 9 mangoes. Ravi has 3 fewer mangoes than Amal. How many mangoes do they "
        "have altogether?",
        "15",
    ),
    (
        "Amal had some stamps. He gave 4 stamps to Ravi. Now Amal has 11 stamps. How many "
        "stamps did Amal have at first?",
        "15",
    ),
    (
        "Amal has 9 mangoes and 4 pens. He buys 3 more mangoes. How many mangoes does he have now?",
        "12",
    ),
    (
        "Amal has 10 mangoes. He eats half of them. He buys 2 more mangoes. How many mangoes "
        "does he have now?",
        "7",
    ),
    ("Amal has 2 dozen eggs. He buys 3 more eggs. How many eggs does he have now?", "27"),
    (
        "Seven monkeys were playing in a tree. Five more joined them. How many monkeys are "
        "there now?",
        "12",
    ),
    (
        "there are 9 cups on a tray, amal puts 4 more cups on the tray, how many cups are on "
        "the tray now",
        "13",
    ),
    ("Dilani wants to collect 50 stamps. She has 32. How many more does she need?", "18"),
    ("Nimal had 20 kites. Now he has 12. How many kites did he sell?", "8"),
    (
        "Some birds were on a wire. 6 flew away and 9 were left. How many birds were on the "
        "wire at first?",
        "15",
    ),
    (
        "A jug holds 2 l of milk. Kumari drinks 250 ml. How many millilitres of milk are left?",
        "1750",
    ),
    (
        "A sack had 5 kg 500 g of rice. Mother used 2 kg. How many grams of rice are left in "
        "the sack?",
        "3500",
    ),
    ("Kamal ran 3 km and walked 2 km. How far did he travel altogether?", "5"),
    ("A book has 96 pages. Nimali has read 40 pages. How many pages are left to read?", "56"),
    ("There are 30 pupils in a class. 4 are absent. How many pupils are present?", "26"),
    (
        "Amal read 50 pages on Monday and Tuesday together. He read 20 pages on Monday. How "
        "many pages did he read on Tuesday?",
        "30",
    ),
    ("A shop had 80 umbrellas. 35 were sold. How many were not sold?", "45"),
    ("There are 18 red and blue pens in a box. 7 of them are red. How many are blue?", "11"),
    (
        "One basket has 14 limes and another basket has 9. How many limes are there in both "
        "baskets?",
        "23",
    ),
    ("There are 6 boys. Each boy has 4 marbles. How many marbles do they have?", "24"),
    ("A spider has 8 legs. How many legs do 3 spiders have?", "24"),
    ("4 friends share 36 sweets equally. How many sweets does each get?", "9"),
    ("Nimal and Kamal shared Rs. 500 equally. How much did each get?", "250"),
    (
        "Mother cut 12 m of rope into 4 equal pieces. How many metres of rope are in each piece?",
        "3",
    ),
    ("How many boxes are needed to pack 50 eggs if each box holds 6 eggs?", "9"),
    ("Ravi has 14 books. How many must he give away to have 9 left?", "5"),
    ("What is the total number of legs on 5 chairs if each chair has 4 legs?", "20"),
    ("Amal spent half of his money and has Rs. 40 left. How much did he have at first?", "80"),
    ("Of 40 pupils, 10 are girls. What fraction of the pupils are girls?", "1/4"),
    (
        "Amal has 9 pens and Ravi has 4. Amal gives Ravi 2 pens. How many more pens does Amal"
        " have than Ravi now?",
        "1",
    ),
    (
        "Amal has 12 pens. He gives 3 to Dilani and 4 to Kumari. How many pens did he give away?",
        "7",
    ),
    ("Amal has 5 pens and 7 pencils. How many things does he have in all?", "12"),
    (
        "Amal has 24 pens. He keeps 4 and shares the rest equally among 5 friends. How many "
        "does each friend get?",
        "4",
    ),
    ("Amal planted 12 trees on Monday and 9 trees on Tuesday. How many trees did he plant?", "21"),
    (
        "Amal has 3 more pens than Ravi. Together they have 15 pens. How many pens does Ravi have?",
        "6",
    ),
    ("Kasun has 12 stamps. This is 5 fewer than Ravi has. How many stamps does Ravi have?", "17"),
    (
        "Kasun has 15 pens, Ravi 12 and Dilani 9. How many pens do the three children have "
        "altogether?",
        "36",
    ),
    ("In a class of 35 pupils, 20 are girls. How many boys are there?", "15"),
    ("12 out of 30 eggs were broken. How many eggs were not broken?", "18"),
    ("A farmer had 45 goats. He sold 12 goats. How many goats does he still have?", "33"),
    ("Amal bought 15 mangoes, of which 4 were rotten. How many were not rotten?", "11"),
    ("Amal had 8 pens. His mother bought him 5 more. How many pens has he now?", "13"),
    ("Amal reads 12 pages each day for 5 days. How many pages does he read altogether?", "60"),
    ("There are 8 tables, and 4 children sit at each table. How many children are there?", "32"),
    ("There are 30 pupils. They are divided into 5 equal groups. How many are in each group?", "6"),
    ("The pupils stand in 12 rows of 15. How many pupils are there?", "180"),
    ("A book has 150 pages. Nimal has read 3/5 of them. How many has he left to read?", "60"),
    ("There were 14 ducks in a pond. 5 ducks waddled away. How many ducks are left?", "9"),
    (
        "There are 12 boys and 7 girls in a class. What is the difference between the number of"
        " boys and the number of girls?",
        "5",
    ),
]
REFUSED = [
    ("Amal has 9 buns. He ate 2 buns yesterday. How many buns does he have now?"),
    ("Amal has 9 kites. He makes 2 kites for Ravi. How many kites does Amal have now?"),
    ("Amal has 9 buns. He does not eat 2 buns. How many buns are left?"),
    ("Amal bought 10 bags and gave Sara 8 of the bags. How many bags does she now have?"),
    ("Amal has 10 bags. Ravi has 6 bags. He buys 2 more bags. How many bags does he have now?"),
    ("Amal has 15 boxes and he gave Ravi 10 of the balloons. How many balloons does he now have?"),
    ("Amal has 9 mangoes and Ravi has 2 more mangoes than Amal. How many mangoes does Sunil have?"),
    (
        "Harry has 3 oranges and Mary has 9 less oranges than Harry, how many oranges does "
        "Mary have?"
    ),
    (
        "vimal built house and he used 7 kg cement and 6 l water, how much more cement than "
        "water did vimal use?"
    ),
    ("Amal shares 17 pencils equally among 5 children. How many pencils does each child get?"),
]
# One story, and what each word in its gap makes the answer. None means that it must get none.
PAIRS = [
    (
        "Amal has 9 pens. He {} 4 pens. How many pens does he have now?",
        {"buys": 13, "loses": 5, "sees": None, "needs": None},
    ),
    (
        "Amal has 9 pens. Dilani has 4 {} pens than Amal. How many pens does Dilani have?",
        {"more": 13, "fewer": 5},
    ),
    (
        "Amal has 9 pens and Dilani has 5. Amal {} Dilani. How many pens does Amal have now?",
        {"gives 2 to": 7, "gets 2 from": 11, "takes 2 from": 11, "buys 2 for": None},
    ),
    (
        "Amal had 9 pens. He sold 4. How many pens did he {}?",
        {"have left": 5, "have": None, "have at first": None, "buy": None},
    ),
    (
        "There are 9 hens in a shed. 4 more hens come into the {}. How many hens are in the "
        "shed now?",
        {"shed": 13, "garden": None},
    ),
    (
        "Amal picked 9 limes on Monday and 4 on Tuesday. How many limes did {}?",
        {"he pick": 13, "Ravi pick": None, "he pick on Friday": None, "he eat": None},
    ),
    (
        "Amal has 9 red pens and 4 blue pens. He loses 2 {}. How many red pens does he have left?",
        {"red pens": 7, "pens": None, "blue pens": None},
    ),
    ("There are 20 pens in a box. 8 are red. How many are {}?", {"not red": 12, "blue": None}),
    (
        "Amal has 4 boxes. Each {} holds 6 eggs. How many eggs does he have?",
        {"box": 24, "tray": None},
    ),
    (
        "Amal reads 6 pages a day. How many pages does {}?",
        {
            "he read in 4 days": 24,
            "he read in 4 months": None,
            "he write in 4 days": None,
            "Ravi read in 4 days": None,
        },
    ),
    (
        "Amal has 20 eggs. Each box holds 6 eggs. How many {}?",
        {
            "full boxes are there": 3,
            "boxes are needed": 4,
            "eggs are left over": 2,
            "boxes are there": None,
        },
    ),
    (
        "Amal had 60 pens. He sold 1/3 of them and lost 1/4 of {}. How many pens are left?",
        {"them": 25, "the rest": 30},
    ),
    (
        "Amal had 60 pens. He sold 20 and lost 1/4 of {}. How many pens are left?",
        {"the rest": 30, "them": None},
    ),
    (
        "Amal {}. Then he ate 2 mangoes and 3 guavas. How many fruits did he eat?",
        {"went to the fair": 5, "ate a banana": 6},
    ),
    (
        "Amal picked 9 limes. {} picked 4 more. How many limes were picked in all?",
        {"He": 13, "Dilani": None},
    ),
    (
        "Amal shares 20 pens equally {} 4 friends. How many pens does each friend get?",
        {"among": 5, "with": None},
    ),
    (
        "Amal has 9 pens. He buys 3 more. He {} 4 more. How many pens does he have now?",
        {"finds": 16, "will buy": None, "wants": 12},
    ),
    (
        "Amal has 12 pens. He buys 2 more. He puts 3 in a box. How many pens does he have{}?",
        {" left": 11, "": None},
    ),
]
BLEMISHED = [
    ("Amal has 9 pens. He buys 4 more. How many pens does he have left?", "left"),
    ("Amal had 9 pens. He buys 4 more. How many pens does he have now?", "tenses"),
    ("Amal has 9 pens and Ravi has 4. How many pens do they have now?", "now"),
    ("Amal has 9 pens. He eats 4 pens. How many pens are left?", "does not suit"),
    ("Amal has 9 pens. He buys 4 more. How much pens does he have now?", "how much"),
    ("Amal had 9 pens. He gave 4 of them. How many pens does he have left?", "who is given"),
    ("There are 9 boys and 4 girls on a library. How many children are there?", '"on" does not'),
    ("A bowl has 6 limes on it. Amal adds 4 more. How many limes are there now?", '"on" does not'),
    ("Amal has 4 pens. Ravi has twice as many pens than Amal. How many has Ravi?", "mixed up"),
    ("Amal has 4 pens. Ravi has twice as much as Amal. How many pens has Ravi?", "as a mass"),
    ("Amal had 9 m of cloth. He used 4 m of them. How much cloth is left?", "as counted"),
    ("Together, Amal and Ravi have 9 pens in all. Amal has 4. How many has Ravi?", "twice"),
    ("Amal picked 9 limes. Then he picked 4 more. How many does he have now?", '"now" goes'),
    ("Amal sold 9 limes in June and 4 in June. How many did he sell in all?", "same time"),
    ("Amal sold 9 limes in the morning and 4 on Friday. How many did he sell?", "different sorts"),
    ("9 boys were in a park. 4 went home. How many boys are left over?", "left over"),
    ("Of 20 pupils, 9 walk to school and the rest walk. How many walk?", "may be the same"),
    ("Amal have 9 pens. He buys 4 more. How many pens does he have now?", "agree"),
    ("Amal has 9 pen. He buys 4 more. How many pens does he have now?", "agree"),
    ("9 cows were in a field. 4 flew away. How many cows are left?", "does not suit"),
    ("Amal shares 20 pens among 4 friends. How many pens does each friend get?", "equal"),
]


def answer_to(text):
    try:
        (part,) = read(text, "en").answer
    except Abstention:
        return None
    return part.value


@pytest.mark.parametrize(("text", "answer"), ANSWERED)
def test_a_story_is_answered(text, answer):
    assert [part.value for part in read(text, "en").answer] == [Fraction(answer)]


@pytest.mark.parametrize("text", REFUSED)
def test_a_story_without_one_sure_answer_gets_none(text):
    assert answer_to(text) is None


@pytest.mark.parametrize(("story", "answers"), PAIRS)
def test_one_word_changes_the_answer(story, answers):
    assert {words: answer_to(story.format(words)) for words in answers} == answers


@pytest.mark.parametrize(("text", "complaint"), BLEMISHED)
def test_a_story_unfit_to_print_is_answered_with_a_blemish(text, complaint):
    assert complaint in "; ".join(read(text, "en").system.blemishes)


def test_a_quotient_and_its_remainder_are_labelled():
    text = "Amal shares 17 pens equally among 5 boys. How many does each get and how many are left?"
    answer = read(text, "en").answer
    assert [(part.label, part.value) for part in answer] == [("quotient", 3), ("remainder", 2)]


def test_the_answer_is_in_the_unit_of_the_story():
    (part,) = read("Amal had Rs. 90. He spent Rs. 25. How much is left?", "en").answer
    assert (part.value, part.unit) == (65, "Rs")


def test_an_impossible_story_still_has_its_amounts_for_repair():
    text = "Harry has 3 oranges and Mary has 9 less, how many oranges does Mary have?"
    with pytest.raises(Abstention) as refusal:
        read(text, "en")
    assert refusal.value.reason is Reason.IMPOSSIBLE
    amounts = parts_of(reader_of("en").parses(text)[0].facts, Amount)
    assert [(each.number.value, each.thing.lemma) for each in amounts] == [(3, "orange")]


@pytest.mark.parametrize(
    ("story", "tight", "loose"),
    [
        ("Amal has 7 pens{} Ravi has 3 more than Amal. How many has Ravi?", ", and", ","),
        ("Amal has 7 red pens{} 3 blue pens. How many pens does he have?", " and", ", and"),
    ],
)
def test_a_careless_comma_is_read_only_loosely(story, tight, loose):
    assert not read(story.format(tight), "en").parse.loose
    assert read(story.format(loose), "en").parse.loose
