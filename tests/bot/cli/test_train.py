"""`ganitha train`, and `ganitha sample` on what it wrote."""

import json
import shlex
from dataclasses import replace
from pathlib import Path

import pytest

from bot.cli import main
from model.network.checkpoint import Checkpoint

PROBLEMS = [
    f"Ama {verb} {count} {thing}. How many now?"
    for verb in ("buys", "finds", "sells", "hides")
    for count in (3, 8)
    for thing in ("figs", "pens", "cups")
]
TRAIN = "train --level ol --corpus problems.txt"


@pytest.fixture
def ganitha(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("problems.txt").write_text("\r\n\r\n".join(PROBLEMS * 2), encoding="utf-16")

    def run(command):
        return main(shlex.split(command)), *capsys.readouterr()

    return run


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    corpus, out = folder / "problems.txt", folder / "model.safetensors"
    corpus.write_text("\n".join(PROBLEMS))
    assert main(["train", "--level", "ol", "--corpus", str(corpus), "--out", str(out)]) == 0
    return out


def test_train_says_what_it_read_how_it_went_and_where_it_wrote(ganitha):
    status, out, err = ganitha(f"{TRAIN} --epochs 2 --seed 7")
    assert (status, out) == (0, "")
    read, first, second, wrote = err.splitlines()
    assert read.startswith("Read 24 problems")
    assert first.startswith("Epoch 1/2: training loss")
    assert second.startswith("Epoch 2/2: training loss")
    assert wrote.startswith("Wrote trained-en-ol.safetensors")
    checkpoint = Checkpoint.load(Path("trained-en-ol.safetensors"))
    assert checkpoint.settings.seed == 7
    assert (checkpoint.notes["lang"], checkpoint.notes["level"]) == ("en", "ol")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--corpus absent.txt", "cannot read absent.txt: No such file"),
        ("--corpus .", "Is a directory"),
        ("--out absent/model", "cannot write absent/model: No such file"),
        ("--out problems.txt/model", "Not a directory"),
        ("--out .", "it is a folder"),
        ("--out ./problems.txt", "is the corpus itself"),
        ("--epochs 0", "epochs must be"),
        ("--seed -1", "seed must be"),
        ("--dropconnect 1", "weights to drop must be"),
    ],
)
def test_a_mistake_stops_train_before_it_starts(ganitha, options, cause):
    status, _, err = ganitha(f"{TRAIN} {options}")
    [line] = err.splitlines()
    assert status == 1
    assert cause in line


@pytest.mark.parametrize("count", [1, 300])
def test_sample_prints_as_many_lines_as_asked(ganitha, model, count):
    status, out, _ = ganitha(f"sample --checkpoint {model} -n {count} --temperature 0.3 --seed 1")
    samples = out.splitlines()
    assert (status, len(samples)) == (0, count)
    assert sum(line in PROBLEMS for line in samples) > 0.8 * count


def test_sample_continues_a_seed_text(ganitha, model):
    _, out, _ = ganitha(
        f"sample --checkpoint {model} -n 2 --temperature 0.1 --seed 1"
        " --seed-text 'Ama sells 8\u200b cups. How '"
    )
    assert out == "Ama sells 8 cups. How many now?\n" * 2


def test_samples_repeat_only_with_a_seed(ganitha, model):
    command = f"sample --checkpoint {model} -n 30"
    assert ganitha(f"{command} --seed 4") == ganitha(f"{command} --seed 4")
    assert ganitha(command) != ganitha(command)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--seed-text 'Ama buys 3 අඹ'", "never seen the character 'අ'"),
        (f"--seed-text {'a' * 1001}", "longer than 1,000 characters"),
        ("--temperature 0", "temperature must be"),
        ("-n 0", "-n must be"),
        ("--checkpoint problems.txt", "not a checkpoint"),
    ],
    ids=["unknown character", "long seed text", "temperature", "count", "checkpoint"],
)
def test_a_mistake_in_sample_gets_one_line(ganitha, model, options, cause):
    status, out, err = ganitha(f"sample --checkpoint {model} {options}")
    [line] = err.splitlines()
    assert (status, out) == (1, "")
    assert cause in line


def test_sample_gives_up_on_a_model_that_finishes_no_line(ganitha, model):
    replace(Checkpoint.load(model), longest_line=1).save(Path("endless"))
    status, out, err = ganitha("sample --checkpoint endless --temperature 0.1 --seed 0")
    assert (status, out) == (1, "")
    assert "finishes no lines" in err


def test_a_word_model_writes_whole_words_and_continues_a_seed_text(ganitha):
    ganitha(f"{TRAIN} --arch word --out words")
    _, out, _ = ganitha("sample --checkpoint words -n 40 --seed-text 'Ama sells' --temperature 0.3")
    assert all(line.startswith("Ama sells ") for line in out.splitlines())
    assert sum(line in PROBLEMS for line in out.splitlines()) > 30
    status, _, err = ganitha("sample --checkpoint words --seed-text 'Ama steals'")
    assert (status, "never seen the word 'steals'" in err) == (1, True)


def test_textgan_learns_to_write_lines_like_the_files(ganitha):
    status, _, err = ganitha(f"{TRAIN} --arch gan --epochs 30 --out gan")
    assert (status, "Epoch 15/15: feature distance" in err) == (0, True)
    _, out, _ = ganitha("evaluate --checkpoint gan --corpus problems.txt -n 50 --json")
    assert json.loads(out)["bleu2"] > 0.5
    assert "takes no seed text" in ganitha("sample --checkpoint gan --seed-text Ama")[2]


def test_evaluate_shows_that_a_model_which_copies_is_not_new(ganitha, model):
    command = f"evaluate --checkpoint {model} -n 60 --temperature 0.3 --json"
    scores = json.loads(ganitha(f"{command} --corpus problems.txt")[1])
    assert min(scores["copied"], scores["self_bleu"]) > 0.7 > scores["novelty"]
    assert "the file that the model learnt from" in ganitha(command)[2]


def test_the_experiment_scores_every_rival_and_goes_on_from_its_checkpoints(ganitha):
    command = "experiment en=problems.txt -n 8 --epochs 2 --out run"
    status, table, _ = ganitha(command)
    rivals = [row.split(" | ")[1] for row in table.splitlines()[2:]]
    assert (status, rivals) == (0, ["char", "char-no-dropconnect", "word", "gan"])
    assert len(Path("run/scores.jsonl").read_text().splitlines()) == 16
    assert Path("run/plot.png").read_bytes().startswith(b"\x89PNG")
    assert ganitha(command) == (0, table, "")


def test_a_file_of_too_many_different_characters_is_refused(ganitha):
    lines = ["".join(chr(0x4E00 + 50 * row + n) for n in range(50)) for row in range(41)]
    Path("problems.txt").write_text("\n".join(lines), "utf-8")
    status, _, err = ganitha(TRAIN)
    assert (status, "2,000 different characters" in err) == (1, True)


def test_evaluate_tells_where_the_reader_differs_from_a_solved_file(ganitha):
    text = "The sum of two numbers is 31 and their difference is 7. Find the two numbers."
    rows = [(text, ["19", "12"]), (text, ["19", "13"]), ("Why?", ["1"]), ("How?", ["2"])]
    lines = (json.dumps({"text": text, "accept": [answer]}) for text, answer in rows)
    Path("solved.jsonl").write_text("\n".join(lines))
    scores = json.loads(ganitha("evaluate --solved solved.jsonl --json")[1])
    assert (scores["answered"], scores["differing_lines"]) == (0.5, "2")
    assert "problems.txt:1 is not JSON" in ganitha("evaluate --solved problems.txt")[2]
