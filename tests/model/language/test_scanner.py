import pytest
from hypothesis import given
from hypothesis import strategies as st

from model.language.scanner import normalise, scanner_of

SCANNER = scanner_of("en")


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Mr. Silva paid Rs. 7.50. How much?", ["mr. silva paid rs. 7.50", "how much"]),
        ("It left at 8:15 a.m. When?", ["it left at 8:15 a.m.", "when"]),
        ("It left at 8:15 a.m. today", ["it left at 8:15 a.m. today"]),
        ("Ravi’s\u200b 1,200 pens, 2 1/2 kg??", ["ravi 's 1,200 pens , 2 1/2 kg"]),
    ],
)
def test_a_text_is_cut_into_sentences(text, sentences):
    found = SCANNER.sentences(normalise(text))
    assert [" ".join(token.text for token in tokens) for tokens in found] == sentences


@pytest.mark.parametrize("pair", ["wug wugs", "zorry zorries", "blax blaxes", "snive snives"])
def test_an_unknown_noun_is_one_word_in_both_numbers(pair):
    one, many = (token.matches[-1].word for token in SCANNER.tokens(pair))
    assert one.lemma == many.lemma
    assert ("plural" in one, "plural" in many) == (False, True)


@given(st.text(max_size=60))
def test_no_character_is_skipped(text):
    text = normalise(text)
    pieces = [text[slice(*token.span)] for token in SCANNER.tokens(text)]
    assert "".join(pieces).replace(" ", "") == text.replace(" ", "")
