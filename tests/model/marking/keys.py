from fractions import Fraction

from model.problem import Part


def key(text):
    """Read a key such as "pen=40 Rs, book=90 Rs". A final ! makes the unit exact."""
    parts = []
    for part in text.removesuffix("!").split(", "):
        label, _, amount = part.rpartition("=")
        value, _, unit = amount.partition(" ")
        parts.append(Part(Fraction(value), unit or None, label or None, text.endswith("!")))
    return tuple(parts)
