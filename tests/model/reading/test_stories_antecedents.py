"""Minimal pairs in which "them" may mean the latest amount gained, or all that there is."""

import pytest

from model.abstention import Abstention
from model.reading.reader import read

BOUGHT = "Amal had 372 eggs. He bought 168 more"
BAGS = "equally into 12 bags. How many eggs are in each bag?"
LEFT = "How many eggs does he have left?"
TA_HAD = "ரவியிடம் 372 முட்டைகள் இருந்தன."
TA_BAGS = "12 பைகளில் சமமாக இட்டான். ஒரு பையில் எத்தனை முட்டைகள் உள்ளன?"
SI_HAD = "කමල් ළඟ බිත්තර 372ක් තිබුණි."
SI_BAGS = "පෙට්ටි 12කට සමානව දැමුවේය. එක් පෙට්ටියක ඇති බිත්තර ගණන සොයන්න."

# One story, and what each phrase in its gap makes the answer. None means that it must get none.
PAIRS = [
    (
        "en",
        f"{BOUGHT} and put {{}} {BAGS}",
        {"them": None, "these": None, "the eggs": None, "half of them": None}
        | {"all of them": 45, "them all": 45, "all the eggs": 45, "his eggs": 45},
    ),
    (
        "en",
        f"{BOUGHT}. He sold {{}}. {LEFT}",
        {"20 of them": 520, "half of them": None, "3/4 of them": None, "half of all the eggs": 270},
    ),
    (
        "en",
        f"{BOUGHT}. Each box holds 12 eggs. How many boxes does he need to pack {{}}?",
        {"them": None, "them all": 45, "all the eggs": 45},
    ),
    (
        "en",
        f"Amal had 372 eggs. He sold 168 and put {{}} {BAGS}",
        {"them": None, "the rest": 17},
    ),
    (
        "en",
        f"{{}} 168 eggs on Tuesday. He put them {BAGS}",
        {
            "Amal collected 372 eggs on Monday and": 45,
            "Amal collected 372 eggs on Monday. He collected": None,
            "Amal had 12 eggs. He collected 360 eggs on Monday and": None,
        },
    ),
    (
        "en",
        "Amal had 12 red marbles. He bought 8 blue marbles. He put {} equally into 4 bags. How many"
        " marbles are in each bag?",
        {"them": None, "all the marbles": 5},
    ),
    (
        "en",
        f"Amal collected 372 eggs on Monday and 168 on Tuesday. He sold {{}}. {LEFT}",
        {"half of them": 270},
    ),
    (
        "ta",
        f"{TA_HAD} அவன் மேலும் 168 முட்டைகளை வாங்கினான். அவன் {{}} {TA_BAGS}",
        {"அவற்றை": None, "அந்த முட்டைகளை": None, "அவை அனைத்தையும்": 45, "எல்லா முட்டைகளையும்": 45},
    ),
    (
        "ta",
        f"{TA_HAD} அவன் 168 முட்டைகளை விற்றான். அவன் {{}} {TA_BAGS}",
        {"அவற்றை": None, "மீதியை": 17},
    ),
    (
        "ta",
        f"ரவி காலையில் 372 முட்டைகளையும் மாலையில் 168 முட்டைகளையும் வாங்கினான். அவன் {{}} {TA_BAGS}",
        {"அவற்றை": 45},
    ),
    (
        "ta",
        f"{TA_HAD} அவன் மேலும் 168 முட்டைகளை வாங்கினான். ஒரு பெட்டியில் 12 முட்டைகளை அடுக்கலாம்."
        " {} அடுக்குவதற்கு எத்தனை பெட்டிகள் தேவை?",
        {"அவற்றை": None, "அவை அனைத்தையும்": 45},
    ),
    (
        "si",
        f"{SI_HAD} ඔහු තවත් බිත්තර 168ක් මිල දී ගත්තේය. ඔහු {{}} {SI_BAGS}",
        {"ඒවා": None, "එම බිත්තර": None, "ඒවා සියල්ල": 45, "එම බිත්තර සියල්ල": 45},
    ),
    (
        "si",
        f"{SI_HAD} ඔහු තවත් බිත්තර 168ක් මිල දී ගත්තේය. ඔහු {{}} එක් පෙට්ටියකට 12 බැගින් ඇසිරුවේය."
        " ඔහු පිරවූ පෙට්ටි ගණන සොයන්න.",
        {"ඒවා": None, "ඒවා සියල්ල": 45},
    ),
    (
        "si",
        f"{SI_HAD} ඔහු බිත්තර 168ක් විකිණුවේය. ඔහු {{}} {SI_BAGS}",
        {"ඒවා": None, "ඉතිරි ඒවා": 17},
    ),
    (
        "si",
        f"කමල් උදේ බිත්තර 372ක් ද සවස බිත්තර 168ක් ද මිල දී ගත්තේය. ඔහු {{}} {SI_BAGS}",
        {"ඒවා": 45},
    ),
]

# One story, and whether it is fit to print with each phrase in its gap.
BLEMISHES = [
    (
        "en",
        "Amal had 50 eggs. He packed {} into boxes of 6. How many eggs were left over?",
        {"them": True, "all of them": False, "them all": False},
    ),
    (
        "ta",
        "ரவியிடம் 50 முட்டைகள் இருந்தன. அவன் {} ஒரு பெட்டியில் 6 வீதம் பொதி செய்தான். எத்தனை முட்டைகள் எஞ்சும்?",
        {"அவற்றை": True, "அவை அனைத்தையும்": False},
    ),
    (
        "si",
        "කමල් ළඟ බිත්තර 50ක් තිබුණි. ඔහු {} එක් පෙට්ටියකට 6 බැගින් ඇසිරුවේය. ඉතිරි බිත්තර ගණන සොයන්න.",
        {"ඒවා": True, "ඒවා සියල්ල": False},
    ),
    (
        "en",
        "Amal {} 12 chilli plants. He bought 5 more. How many chilli plants does he have now?",
        {"had": True, "planted": False},
    ),
]


def answer_to(text, lang):
    try:
        return read(text, lang).answer[0].value
    except Abstention:
        return None


@pytest.mark.parametrize(("lang", "story", "answers"), PAIRS, ids=range(len(PAIRS)))
def test_them_must_have_one_amount_to_stand_for(lang, story, answers):
    assert {words: answer_to(story.format(words), lang) for words in answers} == answers


@pytest.mark.parametrize(("lang", "story", "fits"), BLEMISHES, ids=range(len(BLEMISHES)))
def test_an_odd_story_is_solved_but_not_printed(lang, story, fits):
    assert {w: not read(story.format(w), lang).system.blemishes for w in fits} == fits
