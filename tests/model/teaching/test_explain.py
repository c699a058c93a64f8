"""A student meets this problem, and is told that."""

from fractions import Fraction

import pytest

from model.abstention import Abstention
from model.syllabus import Level
from model.teaching.explain import guide_of
from model.teaching.guide import Slip
from tests.model.teaching.blackboard import false_lines

CHILD, TEENAGER = Level.ELEMENTARY, Level.OL


def test_a_young_child_gets_a_sum():
    guide = guide_of("Uma had 12 pens. She lost 5 pens. How many pens are left?", "en", CHILD)
    assert guide.hints == (
        "The question: “How many pens are left?”\nYou know:\n"
        "• Uma (at first): 12 pens\n• Uma (amount gone): 5 pens",
        "To find what is left, subtract what is gone.",
        "Work out: 12 − 5 = □",
    )
    assert (
        guide.solution == "Left: 12 − 5 = 7 pens\n\nSo the answer is 7 pens.\n\nCheck: 7 + 5 = 12 ✓"
    )


def test_the_level_chooses_between_parts_and_algebra():
    text = (
        "A pen costs twice as much as a pencil. A pen and a pencil cost Rs. 90. "
        "Find the price of a pencil."
    )
    assert "3 parts → Rs. 90" in guide_of(text, "en", CHILD).solution
    assert "Let the price of one pencil be Rs. x." in guide_of(text, "en", TEENAGER).solution


def test_a_needless_number_is_pointed_out_and_its_use_recognised():
    text = (
        "A shop had 40 shirts and 25 sarongs. It sold 12 shirts. How many shirts does it have now?"
    )
    guide = guide_of(text, "en", CHILD)
    assert "You do not need the 25 sarongs." in guide.hints[0]
    assert {53, 13} <= {m.answer[0].value for m in guide.mistakes if m.kind is Slip.DISTRACTOR}


@pytest.mark.parametrize(
    ("text", "level", "lines"),
    [
        (
            "A pole is 2 m long and a stick is 135 cm long. "
            "How many centimetres shorter is the stick than the pole?",
            CHILD,
            ["1 m = 100 cm", "2 m = (2 × 100) cm = 200 cm", "Difference: 200 cm − 135 cm = 65 cm"],
        ),
        (
            "A film starts at 11:35 a.m. and ends at 1:20 p.m. How many minutes does it last?",
            CHILD,
            ["11:35 → 12:00 (25 minutes)", "12:00 → 1:00 (1 hour = 60 minutes)"],
        ),
        (
            "Ganesh makes 13 garlands, and his sister makes 8. They sell 6 garlands. "
            "How many garlands do they have left?",
            CHILD,
            ["Total: 13 + 8 = 21 garlands", "Left: 21 − 6 = 15 garlands"],
        ),
        (
            "Find two consecutive positive odd integers whose product is 323.",
            TEENAGER,
            ["x² + 2x − 323 = 0", "(x − 17)(x + 19) = 0", "Here x must be positive, so x = 17."],
        ),
        (
            "3 pens and 2 notebooks cost Rs. 450. 5 pens and 2 notebooks cost Rs. 550. "
            "Find the price of a pen.",
            TEENAGER,
            ["3x + 2y = 450 … (1)", "(2) − (1):", "2x = 100"],
        ),
        (
            "With VAT at 18%, the price of a blender is Rs. 14,160. "
            "Work out its price before VAT is added.",
            TEENAGER,
            ["Take the price before VAT as 100%.", "118% → Rs. 14,160"],
        ),
        (
            "The product of two consecutive numbers is 12 more than the square of the smaller "
            "number. Find the numbers.",
            TEENAGER,
            ["Subtract x² from both sides:", "x = 12"],
        ),
        (
            "Which term of the geometric progression 3, 6, 12, ... is 384?",
            TEENAGER,
            ["2ⁿ⁻¹ = 2⁷", "n − 1 = 7"],
        ),
        (
            "Nawaz invested Rs. 50,000 and Jerome invested Rs. 70,000 to open a bookshop. They "
            "shared their profit of Rs. 36,000 in the ratio of the amounts invested. "
            "What was Nawaz's share of the profit?",
            TEENAGER,
            ["50,000 : 70,000 = 5 : 7", "12 parts → Rs. 36,000"],
        ),
    ],
)
def test_a_solution_uses_the_schools_method(text, level, lines):
    solution = guide_of(text, "en", level).solution
    assert set(lines) <= set(solution.splitlines()), solution
    assert not false_lines(solution)[0]


@pytest.mark.parametrize(
    ("text", "level", "reply", "slip"),
    [
        ("Uma had 52 pens. She lost 27 pens. How many pens are left?", CHILD, 79, Slip.OPPOSITE),
        ("Uma had 52 pens. She lost 27 pens. How many pens are left?", CHILD, 35, Slip.PLACE_VALUE),
        (
            "A baker bakes 5 trays of 8 buns and sells 23 buns. "
            "How many buns does the baker have left?",
            CHILD,
            40,
            Slip.STOPPED_EARLY,
        ),
        (
            "A parcel weighs 3 kg and a book weighs 850 g. Find their total mass in grams.",
            CHILD,
            853,
            Slip.CONVERSION,
        ),
        (
            "A crate holds 14 pineapples. How many crates are needed to pack 190 pineapples?",
            CHILD,
            13,
            Slip.OFF_BY_ONE,
        ),
        (
            "A rectangle is 7 m long and 3 m wide. Find its perimeter.",
            CHILD,
            21,
            Slip.WRONG_FORMULA,
        ),
        (
            "Ruwan is 5 years older than his sister. The sum of their ages is 31 years. "
            "How old is his sister?",
            TEENAGER,
            18,
            Slip.OTHER_UNKNOWN,
        ),
        (
            "A school bag which cost Rs. 4,000 is sold for Rs. 5,000. "
            "What is the profit percentage?",
            TEENAGER,
            20,
            Slip.WRONG_BASE,
        ),
        (
            "After a discount of 12%, Priya paid Rs. 13,200 for a rice cooker. "
            "What was its marked price?",
            TEENAGER,
            14_784,
            Slip.WRONG_BASE,
        ),
        (
            "The sum of two consecutive numbers is 59. Find the smaller number.",
            TEENAGER,
            30,
            Slip.OTHER_UNKNOWN,
        ),
    ],
)
def test_a_wrong_reply_is_traced_to_its_slip(text, level, reply, slip):
    slips = {m.answer[0].value: m.kind for m in guide_of(text, "en", level).mistakes}
    assert slips.get(Fraction(reply)) is slip, slips


@pytest.mark.parametrize(
    ("text", "known"),
    [
        (
            "Uma has 26 pens. Ravi has 7 more pens than Uma. How many pens does Ravi have?",
            "• Uma: 26 pens\n• Ravi compared with Uma: a difference of 7",
        ),
        (
            "Each team has 7 players. How many players are there in 6 teams?",
            "7 players each and 6 teams.",
        ),
        (
            "The 4th term of an arithmetic progression is 19 and the 10th term is 43. "
            "Find the 25th term.",
            "• T₄: 19\n• T₁₀: 43\n• n: 25",
        ),
    ],
)
def test_the_first_hint_says_what_each_number_is(text, known):
    assert guide_of(text, "en").hints[0].endswith(known)


@pytest.mark.parametrize(
    ("lang", "level", "text", "said", "unsaid"),
    [
        (
            "si",
            CHILD,
            "පැන්සලක මිල රුපියල් 50ක් වේ. අභ්‍යාස පොතක මිල පැන්සලක මිල මෙන් හතර ගුණයක් වේ. අභ්‍යාස පොතක මිල සොයන්න.",
            "4 ගුණයක්",
            "පැන්සල් 4",
        ),
        (
            "si",
            CHILD,
            "සීයා ළඟ අඹ ගෙඩි 70ක් තිබිණි. ඔහු ඒවා ළමයින් 7 දෙනෙකු අතර සමානව බෙදා දුන්නේ නම්, "
            "එක් අයෙකුට ලැබුණු අඹ ගෙඩි ගණන සොයන්න.",
            "ළමයින් 7 දෙනෙකු",
            "එකකට",
        ),
        (
            "ta",
            CHILD,
            "ஒரு சுவர் 8 m நீளமும் 6 m உயரமும் கொண்டது. சுவரின் பரப்பளவைச் சதுர மீற்றரில் காண்க.",
            "உயரம்: 6 m",
            "அகலம்",
        ),
        (
            "ta",
            TEENAGER,
            "அஸ்மாவின் பாட்டியின் வயது அஸ்மாவின் வயதின் ஆறு மடங்காகும். 8 ஆண்டுகளின் பின்னர் "
            "பாட்டியின் வயது அஸ்மாவின் வயதின் நான்கு மடங்காக இருக்கும். அஸ்மாவின் தற்போதைய வயது யாது?",
            "8 வருடங்களுக்குப் பின்னர் பாட்டியின் வயது 6x + 8 ஆக இருக்கும்.",
            "8 வருடங்கள் ",
        ),
        (
            "si",
            TEENAGER,
            "ව්‍යාපාරිකයෙක් ලියන මේසයක් 20%ක ලාභයක් තබාගෙන රුපියල් 48,000කට විකුණයි. ඔහු එය මිලදී ගත් මිල කොපමණ ද?",
            "විකුණුම් මිල: 100% + 20% = 120%",
            "ලාභය:",
        ),
        (
            "si",
            TEENAGER,
            "සංඛ්‍යා දෙකක ඓක්‍යය 74 වන අතර ඒවායේ අන්තරය 14 නම්, එම සංඛ්‍යා දෙක මොනවා ද?",
            "y − x = 14 … (2)",
            "−14",
        ),
        (
            "en",
            TEENAGER,
            "A farm has goats, buffaloes and turkeys in the ratio 2 : 6 : 7. There are 75 animals "
            "in all. Calculate the number of buffaloes on the farm.",
            "Number of parts: 2 + 6 + 7 = 15",
            "You also know",
        ),
        (
            "en",
            TEENAGER,
            "A rectangular pit is 5 m long, 3 m wide and 2 m deep. Work out the volume of the pit.",
            "Depth: 2 m",
            "eight",
        ),
    ],
)
def test_each_amount_is_called_what_a_teacher_would_call_it(lang, level, text, said, unsaid):
    guide = guide_of(text, lang, level)
    told = "\n".join([*guide.hints, guide.solution])
    assert said in told
    assert unsaid not in told


def test_a_text_that_cannot_be_read_has_no_guide():
    with pytest.raises(Abstention):
        guide_of("Uma had some pens. How many pens are left?", "en")
