import torch

from model.network.muon import Muon, orthogonalise


def test_strong_and_weak_directions_come_out_alike():
    matrix = torch.zeros(8, 3)
    matrix[0, 0], matrix[3, 1], matrix[5, 2] = 20, -5, 1
    result = orthogonalise(matrix)
    assert torch.equal(result.sign(), matrix.sign())
    assert all(0.6 < value < 1.3 for value in torch.linalg.svdvals(result))


def test_without_a_gradient_weights_only_decay():
    matrix = torch.ones(4, 2)
    matrix.grad = torch.zeros(4, 2)
    Muon([matrix], lr=0.5, weight_decay=0.5).step()
    assert matrix.unique().tolist() == [0.75]
