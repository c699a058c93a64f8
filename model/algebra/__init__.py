"""Exact mathematics, with no knowledge of any language."""
