"""DropConnect (Wan et al., 2013) on an LSTM's recurrent weights, as in Merity et al. (2017)."""

from torch import Tensor, nn
from torch.func import functional_call
from torch.nn import functional


class DropConnectLSTM(nn.Module):
    """One LSTM layer that loses a fresh share of its hidden-to-hidden weights for each batch."""

    def __init__(self, input_size: int, hidden_size: int, rate: float) -> None:
        super().__init__()
        self.lstm = nn.LSTM(input_size, hidden_size)
        self.rate = rate

    def forward(self, inputs: Tensor) -> Tensor:  # (time, line, input) -> (time, line, hidden)
        thinned = functional.dropout(
            self.lstm.get_parameter("weight_hh_l0"), self.rate, self.training
        )
        outputs: Tensor = functional_call(self.lstm, {"weight_hh_l0": thinned}, (inputs,))[0]
        return outputs
