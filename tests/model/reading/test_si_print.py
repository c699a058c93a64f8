"""Sinhala that can be solved, but that a teacher would mend before printing it."""

import pytest

from model.abstention import Abstention
from model.corpus import Example
from model.generation.filling import polished
from model.generation.witnesses import Rejection, examine
from model.reading.reader import read
from model.syllabus import Difficulty, Kind, Level

TANK = "ටැංකියක වතුර {} තිබුණි. නිමල් එයින් ලීටර 20ක් භාවිත කළේය. ටැංකියේ ඉතිරි වූ වතුර ප්‍රමාණය සොයන්න."
MATCH = "පාපන්දු තරගයක කාලය මිනිත්තු 60කි. දැනට {} 25ක් ගත වී ඇත. පාපන්දු තරගය අවසන් වීමට ඉතිරි කාලය මිනිත්තුවලින් සොයන්න."
WAGE = "කම්කරුවෙක් දින 5කදී රුපියල් 15,000ක් උපයයි. රුපියල් 30,000ක් ඉපැයීමට {} වැඩ කළ යුතු දින ගණන කීය ද?"
TAX = (
    "{} සඳහා 10%ක ආදායම් බද්දක් අය කෙරේ. අර්ජුන් වසරකට රුපියල් 4,000,000ක් උපයයි. "
    "ඔහු වසරකට ගෙවිය යුතු ආදායම් බද්ද සොයන්න."
)


@pytest.mark.parametrize(
    ("topic", "text", "equations", "sound", "unsound", "complaint"),
    [
        ("measures", TANK, "x = 57 - 20", "ලීටර 57ක්", "57 l ක්", "it has both"),
        ("time", MATCH, "x = 60 - 25", "මිනිත්තු", "විනාඩි", "it has both"),
        ("proportion", WAGE, "x = 30000 / (15000 / 5)", "ඔහු", "ඇය", "nobody"),
        (
            "tax",
            TAX,
            "x = (4000000 - 1400000) * 10 / 100",
            "වාර්ෂික ආදායමෙන් රුපියල් 1,400,000 ඉක්මවන කොටස",
            "රුපියල් 1,400,000 ඉක්මවන වාර්ෂික ආදායම",
            "loosely",
        ),
    ],
)
def test_only_the_sound_wording_is_printed(topic, text, equations, sound, unsound, complaint):
    level = Level.OL if topic in ("proportion", "tax") else Level.ELEMENTARY
    kind = Kind("si", level, topic, Difficulty.EASY)
    assert examine(Example(kind, text.format(sound), equations)).answer
    with pytest.raises((Abstention, Rejection), match=complaint):
        examine(Example(kind, text.format(unsound), equations))


@pytest.mark.parametrize(
    ("filled", "printed"),
    [
        ("එමෙන් 2 ගුණයක්", "එමෙන් දෙගුණයක්"),
        ("එමෙන් 12 ගුණයක්", "එමෙන් 12 ගුණයක්"),
        ("ළමයින් 2 දෙනෙකු අතර", "ළමයින් දෙදෙනෙකු අතර"),
        ("තවත් සිසුන් 20 දෙනෙකු පැමිණෙති.", "තවත් සිසුන් 20 දෙනෙක් පැමිණෙති."),
        ("එහි පරිමිතිය කීය ද?", "එහි පරිමිතිය කොපමණ ද?"),
        ("එහි පරිමිතිය මීටර කීය ද?", "එහි පරිමිතිය මීටර කීය ද?"),
        ("2 වන පදය 13 වන අතර 5 වන පදය 40 වේ.", "2 වන පදය 13 ද 5 වන පදය 40 ද වේ."),
        ("කර, පිළිතුර 10න් බෙදූ විට පිළිතුර 9කි.", "කර, ලැබෙන අගය 10න් බෙදූ විට පිළිතුර 9කි."),
    ],
)
def test_a_filled_draft_is_respelt(filled, printed):
    assert polished(filled, "si") == printed


@pytest.mark.parametrize("water", ["ජල", "ජලය"])
def test_water_is_asked_for_by_its_stem_or_its_name(water):
    text = (
        "ටැංකියක ජලය ලීටර 400ක් තිබුණි. ගොවියෙක් ඉන් ලීටර 150ක් භාවිත කළේය. "
        f"දැන් ටැංකියේ ඇති {water} ප්‍රමාණය කොපමණ ද?"
    )
    assert [part.value for part in read(text, "si").answer] == [250]
