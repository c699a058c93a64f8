"""The char-LSTM: its training, its checkpoints and its sampler.

It knows only lines of characters. Nothing is imported here, so that `settings` loads without torch.
"""
