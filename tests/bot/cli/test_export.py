import asyncio
import csv
import io

import pytest

from bot.cells import as_text
from bot.cli import main
from tests.bot.classroom import problem


async def test_answers_and_flags_are_printed_while_the_bot_runs(room, amaya, monkeypatch, capsys):
    async def export(what, *columns):
        assert await asyncio.to_thread(main, ["export", what]) == 0
        rows = csv.DictReader(io.StringIO(capsys.readouterr().out))
        return [tuple(row[column] for column in columns) for row in rows]

    monkeypatch.setenv("GANITHA_DB", str(room.settings.database))
    [only] = await room.stock(problem())
    for text in ("/who நிலா", "/problem", "hello", "-7", "= 12", '/flag =HYPERLINK("x"),\nodd'):
        await amaya.ask(text)
    assert await export("answers", "user_id", "learner", "problem_id", "reply", "verdict") == [
        (str(amaya.id), "நிலா", only.id, "-7", "wrong"),
        (str(amaya.id), "நிலா", only.id, "'= 12", "correct"),
    ]
    assert await export("flags", "text", "reason") == [(only.text, '\'=HYPERLINK("x"),\nodd')]


@pytest.mark.parametrize(
    ("cell", "printed"),
    [
        ("-2.5", "-2.5"),
        ("x = 3 + 4", "x = 3 + 4"),
        ("-1/2", "'-1/2"),
        ("-2+3", "'-2+3"),
        ("@SUM(A1)", "'@SUM(A1)"),
        (" =1+1", "' =1+1"),
        ("＝1+1", "'＝1+1"),
        ("12;=1+1", "12;'=1+1"),
        ("12\n=1+1", "12\n'=1+1"),
    ],
)
def test_no_cell_is_a_formula(cell, printed):
    assert as_text(cell) == printed


@pytest.mark.parametrize(
    ("content", "error"),
    [(None, "there is no database"), (b"junk" * 99, "cannot read"), (b"", "not up to date")],
)
def test_a_database_that_cannot_be_read(tmp_path, monkeypatch, capsys, content, error):
    path = tmp_path / "ganitha.db"
    if content is not None:
        path.write_bytes(content)
    monkeypatch.setenv("GANITHA_DB", str(path))
    assert main(["export", "answers"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert error in line
    assert path.exists() == (content is not None)
