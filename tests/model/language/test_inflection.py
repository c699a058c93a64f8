import pytest

from model.generation.filling import polished
from model.language.inflection import Inflector
from model.language.lexicon import lexicon_of
from model.language.scanner import scanner_of


def forms(lang, paradigm, word):
    settings = lexicon_of(lang).settings
    return Inflector(settings.get("suffixes", {})).forms(word, settings["forms"][paradigm])


@pytest.mark.parametrize(
    ("lang", "paradigm", "word", "form", "spelling"),
    [
        ("en", "noun", "mango/-es", "plural", "mangoes"),
        ("en", "verb", "buy/past=bought", "ing", "buying"),
        ("si", "name", "කමල්", "dative", "කමල්ට"),
        ("si", "noun", "පෙට්ටිය", "plural_ablative", "පෙට්ටිවලින්"),
        ("si", "animate", "ගොවියා", "animate_singular_indefinite_dative", "ගොවියෙකුට"),
        ("ta", "name", "கமல்", "holder", "கமலிடம்"),
        ("ta", "name", "கமலா", "holder", "கமலாவிடம்"),
        ("ta", "name", "ரவி", "holder", "ரவியிடம்"),
        ("ta", "noun", "புத்தகம்", "singular_accusative", "புத்தகத்தை"),
        ("ta", "noun", "கல்", "plural_accusative", "கற்களை"),
        ("ta", "noun", "ஆடு", "plural_nominative", "ஆடுகள்"),
        ("ta", "noun", "நாள்/நாட்கள்", "plural_locative", "நாட்களில்"),
    ],
)
def test_a_form_is_spelt_as_the_language_spells_it(lang, paradigm, word, form, spelling):
    assert forms(lang, paradigm, word)[form] == spelling


@pytest.mark.parametrize("word", ["ox/oxen/oxes", "ox/dual=oxen"])
def test_a_form_that_the_language_lacks_is_refused(word):
    with pytest.raises(ValueError, match="has a form beyond"):
        forms("en", "noun", word)


def test_a_linking_letter_follows_the_word_that_fills_the_next_slot():
    text = polished("ரவி அவற்றைப் கமலாவுக்கு கொடுத்தான்.", "ta")
    assert text == "ரவி அவற்றைக் கமலாவுக்குக் கொடுத்தான்."
    assert scanner_of("ta").split(text)[1:3] == ("அவற்றை", "கமலாவுக்கு")


def test_a_sinhala_number_word_is_cut_from_its_ending_as_a_numeral_is():
    assert scanner_of("si").split("3ක් තුනක් තිදෙනෙක්") == ("3", "ක්", "තුන", "ක්", "ති", "දෙනෙක්")
