import re
import subprocess
import sys
from dataclasses import replace

import pytest
import torch

from model.errors import GanithaError
from model.experiment.architectures import MAX_ALPHABET
from model.network.alphabet import Alphabet
from model.network.batches import PADDING, batch_of
from model.network.lstm import CharLSTM
from model.network.settings import Settings, plain_settings
from model.network.training import train

TINY = Settings(word_rows=50, embedding_size=8, hidden_size=16, epochs=2, batch_size=8)


def test_the_seed_decides_the_file(lines, tmp_path):
    def trained(seed):
        train(lines, lines[:2], replace(TINY, seed=seed)).save(tmp_path / "model")
        return (tmp_path / "model").read_bytes()

    assert trained(1) == trained(1)
    assert trained(1)[-1000:] != trained(2)[-1000:]


def test_the_best_epoch_is_kept_and_not_the_last(capsys):
    settings = replace(TINY, epochs=12, learning_rate=0.05)
    checkpoint = train(["abababab"] * 16, ["aaabbb"], settings)
    shown = re.findall(r"validation loss ([\d.]+)", capsys.readouterr().err)
    losses = [float(loss) for loss in shown]
    assert len(losses) == 12
    assert losses[checkpoint.epoch - 1] == min(losses) < losses[-1] - 0.1

    network = CharLSTM(checkpoint.alphabet, settings).eval()
    network.load_state_dict(checkpoint.weights)
    batch = batch_of([checkpoint.alphabet.encode("aaabbb")])
    logits, targets = network(torch.tensor(batch.inputs))[:, 0], torch.tensor(batch.targets)[:, 0]
    loss = torch.nn.functional.cross_entropy(logits, targets, ignore_index=PADDING)
    assert loss.item() == pytest.approx(min(losses), abs=0.01)


@pytest.mark.parametrize(
    ("training", "validation", "cause"),
    [
        ([], ["a"], "some lines"),
        (["a"], [], "some lines"),
    ],
)
def test_an_unusable_corpus_is_refused(training, validation, cause):
    with pytest.raises(GanithaError, match=cause):
        train(training, validation, TINY)


def test_the_largest_plain_model_fits_in_five_megabytes(checkpoint, tmp_path):
    settings = plain_settings(["a"], seed=0)
    alphabet = Alphabet.of(chr(0x4E00 + n) for n in range(MAX_ALPHABET - 1))
    weights = CharLSTM(alphabet, settings).half().state_dict()
    replace(checkpoint, weights=weights, alphabet=alphabet).save(tmp_path / "model")
    assert (tmp_path / "model").stat().st_size < 5_000_000


def test_a_larger_file_gets_fewer_epochs():
    small, medium, huge = (plain_settings(["x" * 100] * n, seed=0) for n in (10, 2000, 200_000))
    assert small.epochs > medium.epochs > huge.epochs == 1


def test_settings_need_no_torch():
    script = "import sys, model.network.settings; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
