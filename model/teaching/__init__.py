"""Hints, worked solutions and likely mistakes, derived from what the reader read."""
