import os
from dataclasses import replace

import pytest
import safetensors.torch
import torch

from model.errors import GanithaError
from model.network.checkpoint import Checkpoint, check_writable


@pytest.fixture
def path(checkpoint, tmp_path):
    checkpoint.save(tmp_path / "model.safetensors")
    return tmp_path / "model.safetensors"


def test_everything_comes_back(checkpoint, path):
    loaded = Checkpoint.load(path)
    assert loaded == checkpoint
    assert loaded.notes == {"lang": "සිංහල"}
    torch.testing.assert_close(loaded.weights, checkpoint.weights, rtol=0, atol=0)
    assert {weight.dtype for weight in loaded.weights.values()} == {torch.float16}
    assert list(path.parent.iterdir()) == [path]


DAMAGE = {
    "empty": lambda content: b"",
    "text": lambda content: b"Ama has 2 figs.\n",
    "cut short": lambda content: content[:-100],
    "one weight changed": lambda content: content[:-1] + bytes([content[-1] ^ 1]),
    "one setting changed": lambda content: content.replace(b'layers\\": 2', b'layers\\": 3'),
    "someone else's model": lambda content: safetensors.torch.save({"w": torch.ones(2)}),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_refused(path, damage):
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(GanithaError, match="damaged, or is not a checkpoint"):
        Checkpoint.load(path)


def test_a_newer_file_asks_for_an_upgrade(path):
    path.write_bytes(path.read_bytes().replace(b'format\\": 1', b'format\\": 9'))
    with pytest.raises(GanithaError, match="newer Ganitha"):
        Checkpoint.load(path)


@pytest.mark.parametrize(("name", "cause"), [("absent", "No such file"), (".", "Is a directory")])
def test_an_unreadable_path_names_the_cause(tmp_path, name, cause):
    with pytest.raises(GanithaError, match=cause):
        Checkpoint.load(tmp_path / name)


def test_a_full_disk_leaves_the_old_file_whole(checkpoint, path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(GanithaError, match="No space left"):
        replace(checkpoint, notes={}).save(path)
    assert Checkpoint.load(path) == checkpoint
    assert list(path.parent.iterdir()) == [path]


def test_checking_a_path_leaves_nothing_behind(tmp_path):
    check_writable(tmp_path / "model.safetensors")
    assert not list(tmp_path.iterdir())
