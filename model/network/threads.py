"""How much of the machine torch may use."""

import torch


def use_one_thread() -> None:
    """For a server, whose other cores have replies to make. It holds for the calling thread."""
    torch.set_num_threads(1)
