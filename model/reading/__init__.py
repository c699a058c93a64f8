"""Reads a text into facts, and its facts into equations. Nothing else derives equations."""
