import io
import json
import subprocess
import sys

import pytest

from bot.cli import main
from bot.cli.lines import MAX_LINE_LENGTH


def row(**changes):
    fields = {"lang": "en", "answer": [{"value": "12"}], "reply": "twelve"}
    return json.dumps(fields | changes).encode()


@pytest.fixture
def grade(monkeypatch, capsys):
    def run(data, *options):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        assert main(["grade", *options]) == 0
        return capsys.readouterr().out.splitlines()

    return run


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r"])
def test_each_line_is_marked_in_order(grade, ending):
    data = b"\xef\xbb\xbf" + ending.join([row(), row(reply="13"), row(reply="20 - 8")])
    assert [json.loads(line) for line in grade(data, "--json")] == [
        {"verdict": "correct", "need": None},
        {"verdict": "wrong", "need": None},
        {"verdict": "unreadable", "need": "finished-sum"},
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"", "empty"),
        (b"\xff\xfe12", "UTF-8"),
        (b"{", "JSON"),
        (b"[1, 2]", "JSON object"),
        (b'{"a":' + b"[" * 10_000, "JSON"),
        (b"9" * MAX_LINE_LENGTH * 3, "longer"),
        (row(reply=None), '"reply"'),
        (row(lang="xx"), "unknown language"),
        (row(answer="12"), '"answer"'),
        (row(answer=[]), "parts"),
        (row(answer=[{"value": "1/0"}]), '"value"'),
        (row(answer=[{"value": "1e999999999"}]), '"value"'),
        (row(answer=[{"value": "1", "unit": "cubit"}]), "unknown unit"),
        (row(answer=[{"value": "1", "label": 7}]), '"label"'),
    ],
    ids=lambda value: str(value[-30:]),
)
def test_a_bad_line_names_its_cause_and_does_not_stop_the_rest(grade, line, cause):
    bad, good = map(json.loads, grade(line + b"\n" + row() + b"\n", "--json"))
    assert bad["verdict"] == "unreadable"
    assert cause in bad["error"]
    assert good["verdict"] == "correct"


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("5/2 kg | 2 kg 500 g", "correct"),
        ("x = 3, y = 8 | y=3 x=8", "wrong"),
        ("14, 9 | 14", "unreadable (needs: other-numbers)"),
        ("12", "error: expected a JSON object, or ANSWER | REPLY"),
    ],
)
def test_people_write_the_answer_then_the_reply(grade, line, shown):
    [printed] = grade(line.encode())
    assert printed.startswith(shown)
    assert grade(b"", line) == [printed]


def test_a_script_gets_each_verdict_before_it_sends_the_next_line():
    command = [sys.executable, "-m", "bot", "grade"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(row() + b"\n")
        process.stdin.flush()
        assert process.stdout.readline() == b"correct\n"
