"""Makes, reads, repairs and marks problems: the LSTM and the mathematics."""
