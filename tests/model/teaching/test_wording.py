"""Hints, steps and feedback speak of what the problem itself speaks of."""

import pytest

from model.syllabus import Level
from model.teaching.explain import guide_of

CHILD, TEENAGER = Level.ELEMENTARY, Level.OL


@pytest.mark.parametrize(
    ("lang", "text", "reply", "said"),
    [
        (
            "en",
            "Uma had 16 pens. She gave half of them to Ravi. How many pens did Ravi get?",
            32,
            "You may have multiplied by 2.",
        ),
        (
            "si",
            "නුවන් ළඟ ටොෆි 16ක් තිබුණි. ඔහු ඉන් භාගයක් නංගීට දුන්නේය. නංගීට ලැබුණු ටොෆි ගණන කීය ද?",
            32,
            "2න් ගුණ කළා",
        ),
        (
            "ta",
            "தாத்தா 44 செவ்விளநீர்களைப் பறித்து, அவற்றில் கால்வாசியை விற்றார். அவர் விற்ற செவ்விளநீர்களின் எண்ணிக்கை யாது?",
            176,
            "4 ஆல் பெருக்கியிருக்கலாம்",
        ),
        (
            "en",
            "Uma had 36 pens. She gave 2/3 of them to Ravi. How many pens did Ravi get?",
            54,
            "divided by 2 and multiplied by 3",
        ),
        (
            "en",
            "Uma has 16 pens. Uma has half as many pens as Ravi. How many pens does Ravi have?",
            8,
            "the whole is larger",
        ),
    ],
)
def test_feedback_on_a_fraction_names_what_the_student_did(lang, text, reply, said):
    feedback = {m.answer[0].value: m.feedback for m in guide_of(text, lang, CHILD).mistakes}
    assert said in feedback[reply]


def test_a_case_ending_does_not_follow_a_units_word():
    text = (
        "ஒரு தாங்கியில் 150 லீற்றர் டீசல் இருந்தது. அதில் 2/3 பங்கு பயன்படுத்தப்பட்டது. "
        "எத்தனை லீற்றர் டீசல் பயன்படுத்தப்பட்டது?"
    )
    assert guide_of(text, "ta", CHILD).solution.startswith("150 இன் 2/3:")


@pytest.mark.parametrize(
    ("lang", "text", "said", "unsaid"),
    [
        (
            "en",
            "The mean of 8 numbers is 21, and the mean of 12 other numbers is 31. "
            "Calculate the mean of all these numbers.",
            ["Mean of the second group: 31", "overall mean"],
            ["riginal", "new", "added"],
        ),
        (
            "en",
            "The mean mark of 12 boys is 58 and the mean mark of 18 girls is 68. "
            "Find the mean mark of all the students.",
            ["Mean (boys): 58", "Mean (girls): 68"],
            ["riginal", "new"],
        ),
        (
            "si",
            "සංඛ්‍යා 6ක මධ්‍යන්‍යය 25කි. තවත් සංඛ්‍යා 4ක මධ්‍යන්‍යය 35කි. සියලු සංඛ්‍යාවල මධ්‍යන්‍යය කීය ද?",
            ["දෙවන කණ්ඩායමේ"],
            ["මුල් ", "නව "],
        ),
        (
            "ta",
            "6 எண்களின் இடை 24 ஆகும். வேறு 4 எண்களின் இடை 34 ஆகும். எல்லா எண்களினதும் இடை யாது?",
            ["இரண்டாம் குழுவின் இடை: 34"],
            ["ஆரம்ப", "புதிய"],
        ),
        (
            "en",
            "The mean mass of 7 girls is 38 kg. When another girl joins them, the mean mass "
            "increases by 2 kg. What is the mass of the girl who joined?",
            ["Original mean: 38 kg"],
            ["first group"],
        ),
    ],
)
def test_a_mean_is_new_only_if_something_changed(lang, text, said, unsaid):
    guide = guide_of(text, lang, TEENAGER)
    told = "\n".join([*guide.hints, guide.solution])
    assert all(each in told for each in said), told
    assert not any(each in told for each in unsaid), told


@pytest.mark.parametrize(
    ("lang", "text", "lines"),
    [
        (
            "en",
            "Uma had 12 pens. She gave 5 pens to Ravi. How many pens does Uma have now?",
            ["Uma (at first): 12 pens", "Uma → Ravi: 5 pens"],
        ),
        (
            "en",
            "Uma has 12 pens and Ravi has 5 pens. How many pens do they have altogether?",
            ["Uma: 12 pens", "Ravi: 5 pens"],
        ),
        (
            "en",
            "A canteen sold 126 cutlets on Monday and 183 on Friday. "
            "How many more cutlets did it sell on Friday than on Monday?",
            ["(Monday): 126 cutlets", "(Friday): 183 cutlets"],
        ),
        (
            "en",
            "A florist has 270 roses and orchids altogether. She has 8 times as many roses as "
            "orchids. How many orchids does she have?",
            ["Florist: 270\n"],
        ),
        (
            "en",
            "Hafsa had some money in her account. She deposited Rs. 2,500 more, and now she has "
            "Rs. 8,750. How much money did she have at first?",
            ["You also know: Rs. 2,500"],
        ),
        (
            "en",
            "A book has 50 pages. Nuwan read 1/5 of them today. How many pages did he read?",
            ["Book: 50 pages"],
        ),
        (
            "en",
            "A factory produces 200 jackets every day. "
            "How many jackets does it produce in 5 weeks?",
            ["In one day (factory): 200 jackets"],
        ),
        (
            "en",
            "A shop sold 80 kg of rice and 30 kg of sugar. "
            "How many more kilograms of rice than sugar did it sell?",
            ["80 kg of rice and 30 kg of sugar"],
        ),
        (
            "si",
            "සෙව්වන්දි ළඟ මාධවීට වඩා බොත්තම් 45ක් වැඩිපුර ඇත. සෙව්වන්දි ළඟ බොත්තම් 300ක් ඇත. "
            "මාධවී ළඟ තිබෙන බොත්තම් ගණන සොයන්න.",
            ["සෙව්වන්දි: බොත්තම් 300"],
        ),
        (
            "ta",
            "ஒரு மரத்தில் 10 புறாக்கள் இருந்தன. மேலும் 2 புறாக்கள் பறந்து வந்தன. "
            "தற்போது மரத்தில் எத்தனை புறாக்கள் உள்ளன?",
            ["ஆரம்பத்தில்: 10 புறாக்கள்", "சேர்ந்த அளவு: 2 புறாக்கள்"],
        ),
        (
            "ta",
            "செவ்வகம் ஒன்றின் அகலம் 12 cm ஆகும். அதன் நீளம் அகலத்தை விட 5 cm அதிகம். செவ்வகத்தின் பரப்பளவைக் காண்க.",
            ["வித்தியாசம் 5 cm"],
        ),
    ],
)
def test_the_first_hint_says_whose_each_amount_is(lang, text, lines):
    hint = guide_of(text, lang, CHILD).hints[0]
    assert all(line in hint for line in lines), hint
