import re

import pytest
from pypdf import PdfReader

from bot.cli import main

SMALL = ["worksheet", "--topic", "join", "--difficulty", "easy", "-n", "2", "--seed", "1"]


def test_a_tutor_gets_a_pdf_and_keeps_the_last_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "worksheet.pdf").write_text("last week's")
    assert main([*SMALL, "--versions", "2", "--title", "Grade 3"]) == 0
    assert (tmp_path / "worksheet.pdf").read_text() == "last week's"
    first, second, _ = (page.extract_text() for page in PdfReader("worksheet-2.pdf").pages)
    assert "Grade 3" in first
    codes = [set(re.findall(r"(\w{8}) +Answer", page)) for page in (first, second)]
    assert len(codes[0] | codes[1]) == 4


def test_gift_goes_to_standard_output(capsys):
    assert main([*SMALL, "--format", "gift"]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("$CATEGORY: Ganitha/en/join/easy\n")
    assert len(re.findall(r"\{#\d+\}", printed)) == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-n", "0"], "-n must be"),
        (["--versions", "27"], "--versions must be"),
        (["--topic", "calculus"], "there is no topic"),
        (["--out", "no-such-folder/sheet.pdf"], "a folder that exists"),
    ],
)
def test_a_bad_choice_is_refused_with_its_cause(arguments, cause, capsys):
    assert main(["worksheet", *arguments]) == 1
    assert cause in capsys.readouterr().err
