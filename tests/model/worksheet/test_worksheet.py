import re
from collections import Counter
from fractions import Fraction
from io import BytesIO
from random import Random

import pytest
import typst
from pypdf import PdfReader

from model import typesetting
from model.errors import GanithaError
from model.problem import Part, Problem
from model.syllabus import Difficulty, Kind, Level, kinds
from model.worksheet.gift import worksheet_gift
from model.worksheet.paper import worksheet_pdf
from model.worksheet.versions import plan

MARKUP = r'#panic("x") *b* $y$ <l> @r \ // {=1} ~ 2 : 3'


def problem(text, *answer, lang="en"):
    parts = answer or (Part(Fraction(4_321), "Rs"),)
    return Problem(Kind(lang, Level.OL, "ratio", Difficulty.EASY), text, "", (), parts)


def pages_of(versions):
    return PdfReader(BytesIO(worksheet_pdf(versions))).pages


def test_each_version_starts_a_page_and_the_key_has_its_own():
    versions = [[problem(f"Problem {name}{n}.") for n in range(3)] for name in "pq"]
    *sheets, key = (page.extract_text() for page in pages_of(versions))
    for sheet, problems, letter in zip(sheets, versions, "AB", strict=True):
        assert f"Version {letter}" in sheet
        assert "4,321" not in sheet
        assert all(each.text in sheet and each.id in sheet and each.id in key for each in problems)
    assert key.count("Rs. 4,321") == 6


def test_the_paper_is_a4_and_a_problems_text_is_never_markup():
    page = pages_of([[problem(MARKUP)]])[0]
    assert (round(page.mediabox.width), round(page.mediabox.height)) == (595, 842)
    assert MARKUP in page.extract_text()


@pytest.mark.parametrize(
    ("lang", "text", "font"),
    [("si", "ශ්‍රී ලංකා", "NotoSansSinhala"), ("ta", "இலங்கை", "NotoSansTamil")],
)
def test_sinhala_and_tamil_are_set_in_their_own_fonts(lang, text, font):
    fonts = pages_of([[problem(text, lang=lang)]])[0]["/Resources"]["/Font"].values()
    assert any(font in each["/BaseFont"] for each in fonts)


def test_a_missing_font_is_an_error_that_names_its_package(monkeypatch):
    none = typst.Fonts(include_system_fonts=False)
    monkeypatch.setattr(typesetting, "_system_fonts", lambda: none)
    with pytest.raises(GanithaError, match="fonts-noto-core"):
        worksheet_pdf([[problem("ශ්‍රී ලංකා", lang="si")]])


def read_gift(source):
    """By Moodle's rules: a blank line ends a question, and a backslash hides the next mark."""
    plain = r"(?:\\.|[^\\~=#{}:])*"
    for block in source.strip().split("\n\n"):
        if not block.startswith("$CATEGORY: "):
            shape = rf"::({plain})::\[plain\]({plain}) \{{((?:[#=~]{plain})+)\}}"
            name, text, answers = re.fullmatch(shape, block).groups()
            options = re.findall(rf"([#=~])({plain})", answers)
            yield name, unescaped(text), [(mark, unescaped(each)) for mark, each in options]


def unescaped(text):
    return re.sub(r"\\(.)", r"\1", text).strip()


def test_gift_keeps_the_text_and_asks_for_a_number():
    sums = [problem(MARKUP, Part(Fraction(-1_200))), problem("Cost?", Part(Fraction(5, 2), "Rs"))]
    assert list(read_gift(worksheet_gift([sums]))) == [
        (sums[0].id, MARKUP, [("#", "-1200")]),
        (sums[1].id, "Cost? (Type only the number: Rs. …)", [("#", "2.5")]),
    ]


@pytest.mark.parametrize(
    ("answer", "right"),
    [
        ([Part(Fraction(1, 4))], "1/4"),
        ([Part(Fraction(3), label="hen"), Part(Fraction(8), label="cow")], "hen = 3 and cow = 8"),
    ],
)
def test_gift_offers_a_choice_where_moodle_cannot_mark_a_number(answer, right):
    ((_, _, options),) = read_gift(worksheet_gift([[problem("Which?", *answer)]]))
    assert [text for mark, text in options if mark == "="] == [right]
    assert len({text for _, text in options}) == 4


def test_a_worksheet_runs_from_easy_to_hard_over_all_its_topics():
    planned = plan(kinds("en", Level.OL), 18, Random(1))
    assert [kind.difficulty for kind in planned] == [d for d in Difficulty for _ in range(6)]
    assert max(Counter(kind.topic for kind in planned).values()) == 2
