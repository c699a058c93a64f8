"""The shapes, with their formulae and the other names that their measures go by."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from model.abstention import senseless
from model.algebra.notation import TOKEN
from model.algebra.system import Must
from model.algebra.terms import Number, Term
from model.reading.formulas import Formulas, Law, Measure
from model.units import Unit


@dataclass(frozen=True)
class Shape:
    law: str
    synonyms: Mapping[str, str] = field(default_factory=dict)
    sides: tuple[str, ...] = ()
    """Those among which "the other side" is looked for."""

    @property
    def measures(self) -> frozenset[str]:
        return frozenset(TOKEN.findall(self.law))


_ROUND = "diameter = 2 * radius; "
_FILLED = "capacity = volume * litres; "
_UPRIGHT = _FILLED + "volume = base_area * height; water = base_area * level * litres; "

SHAPES = {
    "rectangle": Shape(
        "area = length * width; perimeter = 2 * (length + width);"
        "diagonal ^ 2 = length ^ 2 + width ^ 2",
        {"longer_side": "length", "shorter_side": "width", "one_side": "length"},
        ("length", "width"),
    ),
    "square": Shape(
        "area = side ^ 2; perimeter = 4 * side",
        dict.fromkeys(("length", "width", "height", "one_side"), "side"),
    ),
    "triangle": Shape(
        "area = base * height / 2; perimeter = first_side + second_side + third_side;"
        "first_side + second_side > third_side; second_side + third_side > first_side;"
        "third_side + first_side > second_side",
        sides=("first_side", "second_side", "third_side"),
    ),
    "equilateral": Shape("perimeter = 3 * side", {"one_side": "side"}),
    "isosceles": Shape("perimeter = 2 * equal_side + base; 2 * equal_side > base"),
    "right-triangle": Shape(
        "area = base * height / 2; perimeter = base + height + hypotenuse;"
        "hypotenuse ^ 2 = base ^ 2 + height ^ 2",
        {"longer_leg": "base", "shorter_leg": "height", "leg": "base"},
        ("base", "height", "hypotenuse"),
    ),
    "parallelogram": Shape("area = base * height"),
    "trapezium": Shape(
        "area = (first_parallel + second_parallel) * height / 2",
        {"gap": "height"},
        ("first_parallel", "second_parallel"),
    ),
    "circle": Shape(
        _ROUND + "area = pi * radius ^ 2; circumference = pi * diameter",
        {"perimeter": "circumference"},
    ),
    "semicircle": Shape(_ROUND + "area = pi * radius ^ 2 / 2; perimeter = pi * radius + diameter"),
    "cuboid": Shape(
        _UPRIGHT + "base_area = length * width;"
        "surface = 2 * (length * width + length * height + width * height)"
    ),
    "cube": Shape(
        _FILLED + "volume = side ^ 3; surface = 6 * side ^ 2",
        dict.fromkeys(("length", "width", "height", "one_side"), "side"),
    ),
    "cylinder": Shape(
        _ROUND + _UPRIGHT + "base_area = pi * radius ^ 2; circumference = pi * diameter;"
        "curved_surface = circumference * height; surface = curved_surface + 2 * base_area",
        {"length": "height", "section": "base_area"},
    ),
    "prism": Shape("volume = section * length", {"height": "length"}),
    "cone": Shape(
        _ROUND + _FILLED + "base_area = pi * radius ^ 2; volume = base_area * height / 3;"
        "slant ^ 2 = radius ^ 2 + height ^ 2; curved_surface = pi * radius * slant;"
        "surface = curved_surface + base_area"
    ),
    "sphere": Shape(_ROUND + "volume = 4 * pi * radius ^ 3 / 3; surface = 4 * pi * radius ^ 2"),
    "leaning": Shape("length ^ 2 = foot ^ 2 + reach ^ 2"),
    "strip": Shape("area > 0; width > 0"),
}
_ON_A_BASE, _HOLLOW = frozenset({"cylinder", "cone"}), frozenset({"vessel", "hollow"})
SPECIAL_NAMES: Mapping[str, tuple[str, frozenset[str] | None]] = {
    "breadth": ("width", None),
    "altitude": ("height", frozenset({"triangle", "parallelogram", "trapezium", "cone"})),
    "depth": ("height", _HOLLOW),
    "thickness": ("height", frozenset({"meltable"})),
    "edge": ("side", frozenset({"cube"})),
    "base_radius": ("radius", _ON_A_BASE),
    "base_diameter": ("diameter", _ON_A_BASE),
    "inner_radius": ("radius", _HOLLOW),
    "inner_diameter": ("diameter", _HOLLOW),
    "unitless_capacity": ("capacity", frozenset()),
}
"""The measure that each name means, and the shapes or tags that it suits, if not all."""
_TRIANGLES = {"equilateral", "isosceles", "right-triangle"}
_SOLID_ON = {"rectangle": "cuboid", "circle": "cylinder"}
_COSTS = (
    Law("cost = price * run", of="edging"),
    Law("cost = price * cover", of="covering"),
)
OF_MATERIALS = frozenset({"cost", "price", "run", "cover"})
OF_ANY_FIGURE = frozenset({"count", "letter", "travelled"})

_SPANS = (
    *("length", "width", "side", "base", "radius", "diameter", "diagonal", "hypotenuse"),
    *("first_side", "second_side", "third_side", "equal_side", "first_parallel", "second_parallel"),
)
_OTHER_LENGTHS = (
    *("height", "level", "slant", "foot", "reach"),
    *("perimeter", "circumference", "run", "travelled"),
)
_AREAS = ("area", "base_area", "section", "surface", "curved_surface", "cover")
_LITRES = Number(Fraction(1), Unit.parse("ml/cm³"))


def shape_of(words: Collection[str]) -> str | None:
    """The one shape that all of a figure's descriptions and tags agree on, if they name any."""
    named = SHAPES.keys() & set(words)
    if named & _TRIANGLES:
        named.discard("triangle")
    if named & {"cone", "cylinder"}:
        named.discard("circle")
    if "solid" in words:
        named = {_SOLID_ON.get(shape, shape) for shape in named}
    if len(named) > 1:
        raise senseless(f"nothing is both a {' and a '.join(sorted(named))}")
    return next(iter(named), None)


def formulas(length: str, pi: Term | None) -> Formulas:
    """`length` is a unit of the text's own system. Without `pi`, π stays an unknown."""
    measures = {
        **dict.fromkeys(_SPANS, Measure(length, judged_as="span")),
        **dict.fromkeys(_OTHER_LENGTHS, Measure(length)),
        **dict.fromkeys(_AREAS, Measure(f"{length}²")),
        **dict.fromkeys(("capacity", "water"), Measure("l")),
        "volume": Measure(f"{length}³"),
        "count": Measure("", (Must.POSITIVE, Must.WHOLE)),
        "letter": Measure("", ()),
        "pi": Measure(""),
        "price": Measure(),
        "cost": Measure("Rs"),
    }
    laws = (*(Law(shape.law, of=f"shaped {name}") for name, shape in SHAPES.items()), *_COSTS)
    return Formulas(measures, laws, {"litres": _LITRES} | ({"pi": pi} if pi else {}))
