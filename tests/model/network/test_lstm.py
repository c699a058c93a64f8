import pytest
import torch

from model.network.alphabet import Alphabet
from model.network.dropconnect import DropConnectLSTM
from model.network.dropout import VariationalDropout
from model.network.lstm import CharLSTM
from model.network.settings import Settings


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


@pytest.mark.parametrize(
    ("dropout", "dropconnect", "varies"), [(0, 0, False), (0.5, 0, True), (0, 0.5, True)]
)
def test_regularisers_act_in_training_only(dropout, dropconnect, varies):
    network = CharLSTM(
        Alphabet.of(["abc defg"]),
        Settings(hidden_size=16, dropout=dropout, dropconnect=dropconnect),
    )
    codes = torch.randint(9, (6, 3))
    assert torch.equal(network(codes), network(codes)) != varies
    network.eval()
    assert torch.equal(network(codes), network(codes))


def test_a_line_loses_the_same_units_at_every_step():
    kept = VariationalDropout(0.5)(torch.ones(4, 2, 100))
    assert (kept == kept[0]).all()
    assert not torch.equal(kept[0, 0], kept[0, 1])
    assert kept.unique().tolist() == [0, 2]


def test_dropped_connections_sit_out_one_batch_unharmed():
    layer = DropConnectLSTM(4, 32, rate=0.25)
    weights = layer.lstm.weight_hh_l0
    layer(torch.randn(5, 3, 4)).sum().backward()
    assert (weights.grad == 0).float().mean() == pytest.approx(0.25, abs=0.03)
    assert layer.lstm.weight_hh_l0 is weights
    assert weights.all()
