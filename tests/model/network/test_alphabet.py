import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model.errors import GanithaError
from model.network.alphabet import END, Alphabet


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\n")))
def test_any_line_comes_back_as_it_was(line):
    alphabet = Alphabet.of([line, "\t\ue000"])
    codes = alphabet.encode(line)
    assert alphabet.decode(codes) == line
    assert END not in codes


@pytest.mark.parametrize(
    ("line", "named"), [("ab", "0062"), ("aé", "00E9"), ("a\nc", "000A"), ("\udcff", "DCFF")]
)
def test_an_unknown_character_is_named(line, named):
    with pytest.raises(GanithaError, match=f"never seen .*{named}"):
        Alphabet.of(["ac"]).encode(line)
