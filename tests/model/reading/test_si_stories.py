"""Minimal pairs of Sinhala stories: a case or a small word changes the answer, or removes it."""

import pytest

from model.abstention import Abstention
from model.reading.reader import read

HAD = "කමල් ළඟ පෑන් 12ක් තිබුණි."
HAS = "කමල් ළඟ පෑන් 12ක් ඇත."
NOW = "දැන් කමල් ළඟ ඇති පෑන් ගණන කීය ද?"
NIMAL = "නිමල් ළඟ ඇති පෑන් ගණන කීය ද?"
SHARED = "අම්මා ටොෆි 23ක් ළමයින් 4 දෙනෙකු අතර සමානව බෙදා දුන්නාය."
EGGS = "ගොවියෙකු ළඟ බිත්තර 50ක් ඇත. එක් පෙට්ටියක බිත්තර 6ක් ඇසිරිය හැකි ය."
SPENT = "මීනා ළඟ රුපියල් 1200ක් තිබුණි. ඇය ඉන් 1/4ක් ආහාර සඳහා ද"
LEFT = "ඇඳුම් සඳහා ද වියදම් කළාය. ඇය ළඟ ඉතිරි මුදල සොයන්න."

SOLVED = [
    (f"{HAD} කමල් නිමල්ට පෑන් 5ක් දුන්නේය. {NOW}", [7]),
    (f"{HAD} කමල්ට නිමල් පෑන් 5ක් දුන්නේය. {NOW}", [17]),
    (f"{HAD} ඔහුට නිමල්ගෙන් පෑන් 5ක් ලැබුණි. {NOW}", [17]),
    (f"{HAD} ඔහුගෙන් මීනා පෑන් 5ක් ලබා ගත්තාය. {NOW}", [7]),
    (f"{HAD} ඔහුට ඉන් 5ක් නැති විය. {NOW}", [7]),
    (f"{HAD} ඔහු පෑන් 5ක් මිල දී ගෙන පෑන් 3ක් විකිණුවේය. {NOW}", [14]),
    (f"{HAD} ඔහු මීනාට පෑන් 2ක් ද සාරාට 3ක් ද දුන්නේය. {NOW}", [7]),
    (f"{HAD} ඔහු මීනාට පෑන් 2ක් ද පැන්සල් 3ක් ද දුන්නේය. {NOW}", [10]),
    (f"{HAD} ඔහු ළමයින් 3 දෙනෙකුට පෑන් 2 බැගින් දුන්නේය. {NOW}", [6]),
    (f"{HAS} නිමල් ළඟ කමල්ට වඩා පෑන් 4ක් වැඩියෙන් ඇත. {NIMAL}", [16]),
    (f"{HAS} නිමල් ළඟ කමල්ට වඩා පෑන් 4ක් අඩුවෙන් ඇත. {NIMAL}", [8]),
    (f"{HAS} කමල් ළඟ නිමල්ට වඩා පෑන් 4ක් වැඩියෙන් ඇත. {NIMAL}", [8]),
    (f"{HAS} නිමල් ළඟ ඊට වඩා පෑන් 4ක් වැඩියෙන් ඇත. {NIMAL}", [16]),
    (f"{HAS} නිමල් ළඟ එමෙන් තුන් ගුණයක් පෑන් ඇත. {NIMAL}", [36]),
    (f"{HAS} කමල් ළඟ ඇති පෑන් ගණන නිමල් ළඟ ඇති ගණන මෙන් තුන් ගුණයකි. {NIMAL}", [4]),
    (f"{SHARED} එක් ළමයෙකුට ලැබුණු ටොෆි ගණන සහ ඉතිරි වූ ටොෆි ගණන සොයන්න.", [5, 3]),
    (f"{EGGS} ඒවා සියල්ල ඇසිරීමට අවශ්‍ය පෙට්ටි ගණන කීය ද?", [9]),
    (f"{EGGS} සම්පූර්ණයෙන් පිරවිය හැකි පෙට්ටි ගණන කීය ද?", [8]),
    (f"{SPENT} 1/3ක් {LEFT}", [500]),
    (f"{SPENT} ඉතිරියෙන් 1/3ක් {LEFT}", [600]),
]

SLOPPY = [
    (f"{HAD} මීනා කමල්ට පෑන් 5ක් දුන්නේය. {NOW}", [17]),
    (f"{HAD} ඔහු මීනාට පෑන් 5 ක් දුන්නා. දැන් ඔහුට පෑන් කීයක් තියෙනවද?", [7]),
    ("ඔලිවර්ට ලොසින්ජර 9 ක් තිබූ අතර ඔහු එමාට ලොසින්ජර 2 ක් දුන්නා. ඔලිවර්ට ලොසින්ජර කීයක් ඉතිරිද?", [7]),
    ("ගසක ගිරවුන් 5ක් ද කපුටන් 3ක් ද ඇත. ගසේ ඇති කුරුල්ලන් ගණන කීය ද?", [8]),
    ("පෙට්ටියක පෑන් 9ක් සිටියහ. ඉන් 2ක් විකුණන ලදී. ඉතිරි පෑන් ගණන කීය ද?", [7]),
]

REFUSED = [
    # It leaves out "more" or "fewer", says both, or has a "more" that does not compare.
    f"{HAS} නිමල් ළඟ කමල්ට වඩා පෑන් 4ක් ඇත. {NIMAL}",
    f"{HAS} නිමල් ළඟ ඊට වඩා පෑන් 4ක් ඇත. {NIMAL}",
    f"{HAS} නිමල් ළඟ කමල්ට වඩා වැඩියෙන් පෑන් 4ක් අඩුවෙන් ඇත. {NIMAL}",
    f"{HAS} නිමල් ළඟ තවත් පෑන් 4ක් ඇත. {NIMAL}",
    # It could ask about the time before the change, or after it.
    f"{HAD} ඔහු ඉන් 5ක් විකිණුවේය. ඔහු ළඟ තිබූ මුළු පෑන් ගණන කීය ද?",
    # It did not happen, or may not have.
    f"{HAD} ඔහු මීනාට පෑන් 5ක් දුන්නේ නැත. {NOW}",
    f"{HAD} ඔහු මීනාට පෑන් 5ක් නොදුන්නේය. {NOW}",
    f"{HAD} ඔහු මීනාට පෑන් 5ක් දිය යුතු ය. {NOW}",
    f"{HAD} ඔහුට පෑන් 5ක් විකිණිය හැකි ය. {NOW}",
    # The amount is not exact, or is too much.
    f"{HAD} ඔහු මීනාට පෑන් 5ක් පමණ දුන්නේය. {NOW}",
    f"{HAD} ඔහු මීනාට පෑන් දුසිම් 1ක් දුන්නේය. {NOW}",
    f"{HAD} ඔහු මීනාට පෑන් 15ක් දුන්නේය. {NOW}",
    # It is not plain who gets them.
    f"{HAD} මීනා පෑන් 5ක් දුන්නාය. {NOW}",
    f"{HAD} ඔහු මීනාට සහ සාරාට පෑන් 2 බැගින් දුන්නේය. {NOW}",
    f"{HAD} මීනා ඔහුට පෑන් 5ක් දුන් අතර ඉන් 2ක් නැති විය. {NOW}",
    f"{HAD} මීනා ඔහුට පෑන් 5ක් දුන් පසු පෑන් 2ක් විකිණුවේය. {NOW}",
    f"{HAS} නිමල් ළඟ 3 ගුණයක් පෑන් ඇත. {NIMAL}",
    # Three times as many, or three times as many again?
    f"{HAS} නිමල් ළඟ එමෙන් 3 ගුණයක් පෑන් වැඩියෙන් ඇත. {NIMAL}",
    # What is saved may be new, or what is left.
    "කමල් ළඟ රුපියල් 500ක් තිබුණි. ඔහු රුපියල් 120ක් ඉතිරි කළේය. දැන් ඔහු ළඟ ඇති මුදල කොපමණ ද?",
    # A strange word may be a name or a sort of thing, a receiver or a rate.
    f"{HAD} කාබන් පෑන් 5ක් මිල දී ගත්තේය. {NOW}",
    f"{HAD} ඔහු වරකට පෑන් 5ක් මිල දී ගත්තේය. {NOW}",
]


@pytest.mark.parametrize(("text", "answer"), SOLVED)
def test_a_sound_story_is_solved_by_strict_rules(text, answer):
    reading = read(text, "si")
    assert [part.value for part in reading.answer] == answer
    assert not reading.parse.loose


@pytest.mark.parametrize(("text", "answer"), SLOPPY)
def test_a_sloppy_story_is_solved_but_not_fit_to_print(text, answer):
    reading = read(text, "si")
    assert [part.value for part in reading.answer] == answer
    assert reading.parse.loose or reading.system.blemishes


@pytest.mark.parametrize("text", REFUSED)
def test_an_unclear_story_is_refused(text):
    with pytest.raises(Abstention):
        read(text, "si")
