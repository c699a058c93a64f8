"""Keeps the pool full of checked problems, so that no reply waits for the model."""
