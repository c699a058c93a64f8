"""Marks a printed solution line by line, knowing nothing of how it was made."""

import re
from fractions import Fraction

from sympy import Symbol, cbrt, solve, sqrt
from sympy.parsing.sympy_parser import (
    implicit_multiplication,
    parse_expr,
    standard_transformations,
)

from model.units import Unit

LETTERS = {name: Symbol(name) for name in "xyzadrn"}
UNIT_NAMES = {"litre": "l", "second": "s", "minute": "min", "hour": "h", "Rs.": "Rs"}
NUMBER = r"\d[\d,]*(?:\.\d+)?(?:/\d+)?"
UNIT = (
    r"(?:litre|second|minute|hour|day|week|month|year|cent)s?|k?g|ml|l/min|[kcm]?m(?:/[hs]|[²³])?"
)
RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ⁻⁺", "0123456789n-+")


def chains(solution):
    """Each run of things that the solution says are equal."""
    for line in solution.replace("\n= ", " = ").splitlines():
        line = re.sub(r" ✓$| … \(\d+\)$", "", line.rpartition(": ")[2])
        if " = " in line and not line.endswith((".", ":")) and " or " not in line:
            yield line.split(" = ")


def expression(side):
    """Its value in the units as written, or None if it is in words."""
    side = re.sub(r"(:\d\d \+ \d+) hours?", r"\1*60", side)
    side = re.sub(rf"(?<=[\d)]) (?:{UNIT})(?![a-z])|Rs\. ", "", side)
    side = re.sub(r"(?<=\d) [A-Za-z][a-z][A-Za-z -]+$", "", side)
    side = re.sub(r"(\d+):(\d\d)", lambda time: str(int(time[1]) * 60 + int(time[2])), side)
    side = re.sub(r"(?<![\d^)²³.,])(\d+/\d+)", r"(\1)", side.replace(",", ""))
    side = re.sub(r"([\d.]+)%", r"(\1/100)", side)
    side = re.sub(r"[⁰¹²³⁴-⁹ⁿ⁻⁺]+", lambda found: f"**({found[0].translate(RAISED)})", side)
    side = re.sub(r"\b(?:xy|ar)\b", lambda found: "*".join(found[0]), side)
    if re.search(r"[A-Za-z]{2}|[TSπ□±]", side):
        return None
    side = re.sub(r"([√∛])([\d.]+)", r"\1(\2)", side)
    side = re.sub(r"\d*\.\d+", lambda found: f"({Fraction(found[0])})", side)
    for written, meant in zip("−×÷√∛", ("-", "*", "/", "sqrt", "cbrt"), strict=True):
        side = side.replace(written, meant)
    names = {**LETTERS, "sqrt": sqrt, "cbrt": cbrt}
    rules = (*standard_transformations, implicit_multiplication)
    return parse_expr(side, names, rules)


def in_base_units(side):
    """The size of `4 kg` or of `2 hours 15 minutes`, or None for anything else."""
    amounts = re.findall(rf"({NUMBER}) ({UNIT})", side)
    if not amounts or " ".join(map(" ".join, amounts)) != side:
        return None
    total = Fraction(0)
    for value, name in amounts:
        singular = name if "/" in name else name.removesuffix("s")
        unit = Unit.parse(UNIT_NAMES.get(singular, singular))
        # A millilitre is a cubic centimetre.
        size = unit.size * (1_000 if unit.dimension == Unit.parse("l").dimension else 1)
        total += Fraction(value.replace(",", "")) * size
    return total


def false_lines(solution):
    """Also gives how many equalities were marked, so that a test cannot pass by marking none."""
    letters = roots(solution)
    faults, marked = [], 0
    for chain in chains(solution):
        if clock := re.fullmatch(r"\S+ → \S+ \((.*)", chain[0]):
            chain = [clock[1], chain[1].removesuffix(")")]
        if found := re.fullmatch(r"(.+), remainder (.+)", chain[-1]):
            divisor = chain[0].rpartition(" ÷ ")[2]
            chain = [chain[0], f"{found[1]} + {found[2]} ÷ {divisor}"]
        sizes = [size for size in map(in_base_units, chain) if size is not None]
        is_conversion = len(sizes) > 1 and in_base_units(chain[0]) is not None
        values = [expression(side) for side in chain[is_conversion:]]
        values = [value.subs(letters) for value in values if value is not None]
        values = [value for value in values if value.is_number]
        if ":" in chain[-1]:
            values = [value % 720 for value in values]
        marked += len(values) > 1 or is_conversion
        if len(set(values)) > 1 or (is_conversion and len(set(sizes)) > 1):
            faults.append(" = ".join(chain))
    for start, end, minutes in re.findall(r"(\S+:\d\d) → (\S+) \(.*?(\d+) minutes?\)", solution):
        marked += 1
        if (expression(end) - expression(start) - int(minutes)) % 720:
            faults.append(f"{start} → {end}")
    return faults + false_roots(solution), marked


def roots(solution):
    """The value that the solution settles on for each letter."""
    ending = r"^([xyzadrn]) = (?:.* = )?(−?[\d,./]+)(?: or .*)?$|(?:so|take) ([xyzadrn]) = (\S+)\.$"
    found = [[part for part in each if part] for each in re.findall(ending, solution, re.M)]
    return {LETTERS[name]: expression(value.rstrip(".")) for name, value in found}


def false_roots(solution):
    """The two roots that follow a factorisation must be its own."""
    pattern = r"^(.+) = 0\n([a-z]) = (\S+) or \2 = (\S+)$"
    return [
        product
        for product, name, *given in re.findall(pattern, solution, re.M)
        if set(solve(expression(product), LETTERS[name])) != set(map(expression, given))
    ]


def numbers_in(text):
    return {Fraction(each.rstrip(",").replace(",", "")) for each in re.findall(NUMBER, text)}
