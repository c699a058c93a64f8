import gzip
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model.errors import GanithaError
from model.textfile import MAX_FILE_SIZE, MAX_LINE_LENGTH, read_lines, tidy

ENGLISH = ["Ama’s café sold 12 buns at £2 each. What did it take?", "Ravi ate ½ of 8 figs."]
SINHALA = ["ශ්‍රියානි ළඟ අඹ 5ක් ඇත. ඇය 2ක් කෑවාය.", "ඉතිරි අඹ ගණන කීයද?"]
TAMIL = ["கமலாவிடம் 7 பேனாக்கள் உள்ளன.", "மொத்தம் எத்தனை?"]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("textfile") / "problems.txt"

    def read(content):
        path.write_bytes(content)
        return read_lines(path)

    return read


@pytest.mark.parametrize("lines", [ENGLISH, SINHALA, TAMIL], ids=["en", "si", "ta"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(read, lines, encoding, line_end):
    assert read(line_end.join(lines).encode(encoding)) == lines


def test_windows_1252_is_read(read):
    assert read("\r\n".join(ENGLISH).encode("cp1252")) == ENGLISH


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_a_rare_encoding_is_refused_with_the_cure(read, encoding):
    with pytest.raises(GanithaError, match="save it as UTF-8"):
        read("\r\n".join(ENGLISH).encode(encoding))


def test_a_few_signs_among_english_are_not_taken_for_another_encoding(read):
    lines = [f"The area of a rectangle is {area} cm². Find its breadth." for area in range(40)]
    assert read("\n".join(lines).encode()) == lines


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("\n\none\n \t\ntwo\n\n", ["one", "two"]),
        ("two\none\ntwo\n two \n", ["two", "one"]),
        ("o\u200bne\n\u200b\none\n\ufefftwo\n\x1a", ["one", "two"]),
        ("Rs.\u00a024  600\teach", ["Rs. 24 600 each"]),
        ("ශ්\u200dරී\u200b ලංකා", ["ශ්\u200dරී ලංකා"]),
        ("ம\u0bc6\u200b\u0bbeத்தம் 2½", ["ம\u0bcaத்தம் 2½"]),
        ("\n".join(" \u200b".join(line.split()) for line in SINHALA), SINHALA),
    ],
)
def test_lines_are_tidied(read, text, lines):
    assert read(text.encode()) == lines


UNUSABLE = {
    "no bytes": (b"", "is empty"),
    "blank lines": (b"\r\n \r\n", "is empty"),
    "only a mark": (b"\xef\xbb\xbf", "is empty"),
    "only Notepad's mark": (b"\xff\xfe", "is empty"),
    "zeros": (bytes(500), "is binary"),
    "noise": (random.Random(0).randbytes(4000), "is binary"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0", "is binary"),
    "archive": (gzip.compress("\n".join(ENGLISH).encode(), mtime=0), "is binary"),
    "cut within a letter": ("\n".join(SINHALA * 9).encode()[:-2], "damaged"),
    "stray code": (b"Ama has 2 figs.\nRavi has\0 3 figs.\n", "line 2 has .* U.0000"),
    "long line": (b"one\n\n" + b"word " * MAX_LINE_LENGTH, "line 3 of .* is longer than"),
    "huge": (b"a\n" * (MAX_FILE_SIZE // 2 + 1), "larger than 20 MB"),
}


@pytest.mark.parametrize(("content", "cause"), UNUSABLE.values(), ids=UNUSABLE)
def test_an_unusable_file_names_the_cause(read, content, cause):
    with pytest.raises(GanithaError, match=cause):
        read(content)


@settings(derandomize=True, database=None, deadline=None)
@given(st.binary() | st.text().map(str.encode))
def test_any_bytes_give_tidy_lines_or_a_clear_error(read, content):
    try:
        lines = read(content)
    except GanithaError:
        return
    assert len(set(lines)) == len(lines) > 0
    assert all(line.splitlines() == [tidy(line).strip()] for line in lines)
