"""Mends a problem that breaks one of the paper's four constraints."""
