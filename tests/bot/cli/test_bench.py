import json

import pytest

from bot.bench import school
from bot.bench.figures import percentile
from bot.cli import main


def bench(capsys, part, scale):
    assert main(["bench", part, "--scale", str(scale), "--json"]) == 0
    return json.loads(capsys.readouterr().out)["figures"]


def test_every_timed_answer_is_stored(capsys):
    figures = bench(capsys, "throughput", 0.002)
    assert figures["answers sent"] == figures["answers stored"] == 2
    assert figures["answers over echoes"] > 0


def test_replies_are_timed_beside_echoes(capsys):
    figures = bench(capsys, "latency", 0.005)
    assert 0 < figures["median echo, ms"] <= figures["99th percentile echo, ms"]
    assert 0 < figures["median reply, ms"] <= figures["99th percentile reply, ms"]


def test_a_pool_that_had_no_time_to_fill_is_found_dry(capsys):
    figures = bench(capsys, "pool", 0.0001)
    assert figures["problems served"] == 2
    assert figures["times the pool was dry"] >= 1
    assert figures["most memory, MB"] > 100


def test_a_report_is_timed_at_both_sizes(capsys):
    figures = bench(capsys, "growth", 0.001)
    assert figures["/report at 100 answers, ms"] > 0
    assert figures["/report at 1,000 answers, ms"] > 0


def test_a_bot_that_will_not_start_is_quoted(capsys, monkeypatch):
    monkeypatch.setattr(school, "GANITHA", ("bot", "backup", "--restore", "no-such-copy"))
    assert main(["bench", "pool", "--scale", "0.001"]) == 1
    assert "no-such-copy" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [["speed"], ["--scale", "0"], ["--scale", "nan"]])
def test_a_bad_choice_is_refused_before_any_run(capsys, arguments):
    assert main(["bench", *arguments]) == 1
    assert capsys.readouterr().out == ""


def test_a_percentile_is_the_nearest_rank():
    assert [percentile(range(200, 0, -1), rank) for rank in (50, 99, 100)] == [100, 198, 200]
