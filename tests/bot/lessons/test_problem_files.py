import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.catalogue import load_catalogues
from bot.handlers.tutors.uploads import headings_in
from bot.lessons.problem_files import MAX_PROBLEMS, BadFile, Entry, Fault, entries_in

HEADINGS = headings_in(load_catalogues())
FIRST = 'Ravi has 1,200 stamps, and gives "Sam" 7; how many are left?'
SECOND = "කමල් ළඟ අඹ ගෙඩි 5ක් ඇත. තව 3ක් ලැබුණි. දැන් ශ්‍රී කීයද?"
KEYED = [Entry(FIRST, "1193"), Entry(SECOND, "8")]
QUICK = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def saved(rows, separator=",", ending="\r\n", encoding="utf-8", quoting=csv.QUOTE_MINIMAL):
    sheet = io.StringIO()
    csv.writer(sheet, delimiter=separator, lineterminator=ending, quoting=quoting).writerows(rows)
    return sheet.getvalue().encode(encoding)


@QUICK
@given(
    separator=st.sampled_from(",;\t"),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    title=st.sampled_from(
        [[], [["Term 1"]], [["Questions"], []], [["Word problems for grade five"]]]
    ),
    headings=st.sampled_from([None, ("Problem", "Answer"), (" QUESTION ", "key")]),
    numbered=st.booleans(),
    padding=st.integers(0, 2),
)
def test_a_table_reads_the_same_however_it_was_saved(title, headings, numbered, padding, **form):
    rows = [headings] * bool(headings) + [(FIRST, "1193"), ("", ""), (SECOND, "8"), (FIRST, "1193")]
    rows = [
        [*[place or "No."] * numbered, *row, *[""] * padding]
        for place, row in enumerate(rows, not headings)
    ]
    assert entries_in(saved(title + rows, **form), HEADINGS) == KEYED


@pytest.mark.parametrize(
    "content",
    [
        f"{FIRST}\n{SECOND}".encode(),
        f"Sums\r\n\r\n1. {FIRST}  \r\n2) \u200b{SECOND}\r\n".encode("utf-16"),
        saved([[FIRST], [SECOND]]),
        saved([["Problem"], [FIRST], [SECOND]]),
        f"Problem\n{FIRST}\n{SECOND}".encode(),
        saved([["Problem", ""], [FIRST.replace(" and", "\nand"), ""], [SECOND, ""]]),
    ],
)
def test_problems_alone(content):
    assert entries_in(content, HEADINGS) == [Entry(FIRST), Entry(SECOND)]


@pytest.mark.parametrize(
    "line",
    [
        "If 5 pens cost Rs. 100, find 8 pens",
        "On Monday, Ravi had 5 pens and lost 2. How many are left?",
        "Find the mean of these numbers: 3, 5, 7",
        "Round this number to the nearest hundred: 1,250",
    ],
)
def test_a_comma_in_a_lone_problem_is_not_a_separator(line):
    assert entries_in(line.encode(), HEADINGS) == [Entry(line)]


def test_a_short_problem_is_not_lost():
    rows = [("Problem", "Answer"), ("Part A", ""), ("Halve 18", "9"), ("What is 7 × 8?", "")]
    assert entries_in(saved(rows), HEADINGS) == [Entry("Halve 18", "9"), Entry("What is 7 × 8?")]


def test_a_row_of_totals_is_not_a_problem():
    rows = [("Problem", "Answer"), (FIRST, "1193"), (SECOND, "8"), ("Grand total", "1201")]
    assert entries_in(saved(rows), HEADINGS) == KEYED


def test_our_own_corpus_lines_keep_their_topics():
    content = f"# Mine\nmoney | hard | {FIRST} | x = 1200 - 7".encode()
    [entry] = entries_in(content, HEADINGS)
    assert (entry.text, entry.topic, entry.difficulty) == (FIRST, "money", "hard")


@pytest.mark.parametrize(
    ("content", "fault", "row"),
    [
        (b"\r\n \r\n", Fault.EMPTY, 0),
        (b"Problem,Answer\r\n", Fault.EMPTY, 0),
        (b"PK\x03\x04\x14\x00", Fault.NOT_TEXT, 0),
        (b"%PDF-1.7 with some words in it", Fault.NOT_TEXT, 0),
        (SECOND.encode("cp1252", "replace"), Fault.LOST_LETTERS, 0),
        (f"Problem,Answer\n{FIRST},1193".encode(), Fault.RAGGED, 2),
        (f"{FIRST}\n{'word ' * 300}".encode(), Fault.TOO_LONG, 2),
        (saved([[f"{FIRST} {n}"] for n in range(MAX_PROBLEMS + 1)]), Fault.TOO_MANY, 0),
    ],
    ids=lambda each: each if isinstance(each, Fault) else "",
)
def test_a_file_that_cannot_be_used(content, fault, row):
    with pytest.raises(BadFile) as raised:
        entries_in(content, HEADINGS)
    assert (raised.value.fault, raised.value.row) == (fault, row)


@QUICK
@given(
    st.lists(st.sampled_from([*',;|\t"\n\r\x00', "Problem", "Answer", "12", "a big red hat ", "é"]))
)
def test_any_file_gives_problems_or_a_fault(pieces):
    try:
        entries = entries_in("".join(pieces).encode(), HEADINGS)
    except BadFile:
        return
    assert all(entry.text.strip() == entry.text != "" for entry in entries)
