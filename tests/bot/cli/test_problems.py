"""generate, solve, repair, check and evaluate, on the shipped models."""

import io
import json
import sys
from collections import Counter

import pytest

from bot.cli import main
from model.folders import shipped_checkpoint
from model.syllabus import TOPICS, Level

WRONG_ORDER = "Uma had 4 pens. She lost 9 pens. How many pens are left?"
SOUND = "Uma had 9 pens. She lost 4 pens. How many pens are left?"


@pytest.fixture
def ganitha(capsys, monkeypatch):
    def run(*arguments, stdin="", status=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        assert main([str(each) for each in arguments]) == status
        printed = capsys.readouterr()
        if "--json" in arguments:
            return [json.loads(line) for line in printed.out.splitlines()]
        return printed.out + printed.err

    return run


def as_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


@pytest.mark.parametrize("level", Level)
def test_generated_problems_cover_the_level_and_solve_to_their_keys(ganitha, level):
    count = len(TOPICS[level]) * 3
    problems = ganitha("generate", "--level", level, "-n", count, "--seed", 1, "--json")
    assert Counter(each["topic"] for each in problems) == dict.fromkeys(TOPICS[level], 3)
    assert len({each["id"] for each in problems}) == count

    solved = ganitha("solve", "--json", stdin=as_lines({"text": p["text"]} for p in problems))
    assert [each["answer"] for each in solved] == [each["answer"] for each in problems]

    replies = [
        {**p, "reply": " and ".join(part["value"] for part in p["answer"])} for p in problems
    ]
    assert {each["verdict"] for each in ganitha("grade", "--json", stdin=as_lines(replies))} == {
        "correct"
    }


def test_the_same_seed_gives_the_same_problems(ganitha):
    def generate(seed):
        return ganitha(
            "generate", "--topic", "ages", "--difficulty", "hard", "-n", 3, "--seed", seed
        )

    assert generate(5) == generate(5) != generate(6)


def test_a_topic_of_the_other_level_is_refused_with_the_choices(ganitha):
    printed = ganitha("generate", "--level", "elementary", "--topic", "tax", status=1)
    assert "no topic 'tax'" in printed
    assert "part-whole" in printed


def test_solve_shows_its_working(ganitha):
    assert ganitha("solve", SOUND) == "x = 9 - 4  ->  5\n"


def test_a_line_that_cannot_be_solved_does_not_stop_the_rest(ganitha):
    first, second, third = ganitha("solve", "--json", stdin=f"{WRONG_ORDER}\n{{oops\n{SOUND}\n")
    assert first["answer"] is None
    assert "negative" in first["reason"]
    assert second["answer"] is None
    assert third["answer"] == [{"value": "5", "unit": None, "label": None}]


def test_repair_says_what_it_changed(ganitha):
    mended, sound, hopeless = ganitha("repair", "--json", stdin=f"{WRONG_ORDER}\n{SOUND}\nHello.\n")
    assert mended == {"text": SOUND, "changes": ["4 and 9 were in the wrong order: now swapped"]}
    assert sound == {"text": SOUND, "changes": []}
    assert hopeless["text"] is None


def test_check_names_each_line_that_needs_mending(ganitha, tmp_path):
    path = tmp_path / "mine.txt"
    good, bad = (f"separate | easy | {SOUND} | x = 9 {sign} 4" for sign in "-+")
    path.write_text(f"{bad.replace('lost', 'sold')}\r\n\r\n{good}\r\n", "utf-16")
    printed = ganitha("check", path, status=1)
    assert "mine.txt:1: its text gives 5" in printed
    assert "1 of 2 lines need mending" in printed


def test_a_shipped_model_continues_a_seed_text(ganitha):
    checkpoint = shipped_checkpoint("en", Level.ELEMENTARY)
    printed = ganitha(
        "sample", "--checkpoint", checkpoint, "-n", 3, "--seed-text", "Nimal had 12 marbles. He"
    )
    assert printed.count("{form plural}. He") >= 3


def test_evaluate_scores_a_shipped_model(ganitha, tmp_path):
    saved = tmp_path / "scored.jsonl"
    [scores] = ganitha("evaluate", "--level", "elementary", "-n", 42, "--save", saved, "--json")
    assert 1 > scores["bleu2"] > scores["bleu3"] > scores["bleu4"] > scores["bleu5"] > 0
    assert 0 < scores["worst_topic_yield"] <= scores["yield"] < 1
    assert 0 < scores["novelty"] < 1
    wordings = {json.loads(line)["wording"] for line in saved.read_text().splitlines()}
    assert scores["wordings"] == len(wordings)
