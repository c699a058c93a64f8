"""From the LSTM to a checked problem: draft, fill, read, solve, vet."""
