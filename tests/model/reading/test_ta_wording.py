"""Tamil that can be solved, but that an editor would not print as it stands."""

import pytest

from model.generation.filling import polished
from model.generation.notations import mixed_notations
from model.reading.reader import read

# A text, the way of writing that suits the rest of it, and a rival.
NOTATIONS = [
    ("ரவியிடம் ரூபா 90 இருந்தது. அவன் {} 35 ஐச் செலவிட்டான்.", "ரூபா", "ரூ."),
    ("பாடம் மு.ப. 11:30 முதல் {} 12:10 வரை நடைபெற்றது.", "பி.ப.", "பிற்பகல்"),
    ("அது மு.ப. 8:10 மணிக்குத் தொடங்கி மு.ப. 8:50 {} முடிவடைந்தது.", "மணிக்கு", "இற்கு"),
    ("பொதியின் திணிவு 3 kg உம் பையின் திணிவு 850 {} உம் ஆகும். எத்தனை கிராம்?", "g", "கிராம்"),
    ("4 வருடங்களுக்கு முன்னர் அவன் வயது 9. இன்னும் 6 {} எவ்வளவு?", "வருடங்களில்", "ஆண்டுகளில்"),
]

# A problem, its answer, the wording that is printed, and one that is only solved.
LOOSE = [
    (
        "நூலகத்தில் {} 12 இறாக்கைகள் உள்ளன. நூலகத்தில் எத்தனை நாவல்கள் உள்ளன?",
        480,
        "தலா 40 நாவல்கள் கொண்ட",
        "40 நாவல்கள் கொண்ட",
    ),
    (
        "ஒரு சதுர வடிவக் காணியின் பக்க நீளம் 15 m ஆகும். அதைச் சுற்றி {} தேவையான முட்கம்பியின் மொத்த நீளம் யாது?",
        180,
        "3 நிரை முட்கம்பி கொண்ட வேலி அமைப்பதற்குத்",
        "3 நிரைகள் அடிப்பதற்குத்",
    ),
]

# A text, what a draft has in its gap, and what is printed there.
RESPELT = [
    ("வரி {} சட்டையின் விலை யாது?", "இன்றி", "இன்றிச்"),
    ("வரி {} வானொலியின் விலை யாது?", "இன்றிக்", "இன்றி"),
    ("{} பணம் யாது?", "தேவையானப்", "தேவையான"),
    ("அவளிடம் {} பணம் எவ்வளவு?", "உள்ளப்", "உள்ள"),
]


@pytest.mark.parametrize(("text", "same", "rival"), NOTATIONS, ids=range(len(NOTATIONS)))
def test_a_problem_keeps_to_one_notation(text, same, rival):
    assert not list(mixed_notations(text.format(same), "ta"))
    assert list(mixed_notations(text.format(rival), "ta"))


@pytest.mark.parametrize(("text", "answer", "clear", "vague"), LOOSE, ids=range(len(LOOSE)))
def test_vague_wording_is_solved_but_not_printed(text, answer, clear, vague):
    for wording in (clear, vague):
        reading = read(text.format(wording), "ta")
        assert [part.value for part in reading.answer] == [answer]
        assert bool(reading.parse.loose) == (wording == vague)


@pytest.mark.parametrize(("text", "drafted", "printed"), RESPELT, ids=range(len(RESPELT)))
def test_a_word_is_respelt_to_suit_its_sentence(text, drafted, printed):
    assert polished(text.format(drafted), "ta") == text.format(printed)
