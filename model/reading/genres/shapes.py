"""Perimeter, area and volume."""

from model.reading.formulas import RELATIONS, Formulas, Law, Measure
from model.reading.genre import Genre

SHAPES = Formulas(
    measures={
        "length": Measure("m"),
        "width": Measure("m"),
        "perimeter": Measure("m"),
        "area": Measure("m²"),
    },
    laws=(Law("area = length * width; perimeter = 2 * (length + width)", of="rectangle"),),
)
GENRE = Genre(RELATIONS, SHAPES.build)
