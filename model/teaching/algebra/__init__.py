"""Solves equations as they are solved on a board, one line a step."""
