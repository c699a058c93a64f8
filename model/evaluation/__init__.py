"""Measures what a model writes."""
