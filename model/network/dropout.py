"""Variational dropout (Gal and Ghahramani, 2016): a line loses the same units at every step."""

from torch import Tensor, nn
from torch.nn import functional


class VariationalDropout(nn.Module):
    def __init__(self, rate: float) -> None:
        super().__init__()
        self.rate = rate

    def forward(self, activations: Tensor) -> Tensor:  # (time, line, unit)
        ones = activations.new_ones(activations.shape[1:])
        return activations * functional.dropout(ones, self.rate, self.training)
