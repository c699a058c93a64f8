"""A length on a map or plan, the length on the ground, and the scale between them."""

from collections.abc import Sequence

from model.abstention import senseless
from model.algebra.system import Must, System
from model.algebra.terms import Number
from model.reading.facts import Ask, Equal, Fact, parts_of
from model.reading.formulas import Formulas, Law, Measure, Situation, of
from model.reading.relevance import faults_of_order, faults_of_relevance
from model.reading.themes import Theme, Themes
from model.units import COUNT

_MAPS = Formulas(
    measures={"drawn": Measure("cm"), "actual": Measure("km"), "scale": Measure("")},
    laws=(Law("actual = drawn * scale"),),
    could_be_it=lambda entity: "drawing" not in entity.tags,
)


def build(facts: Sequence[Fact]) -> System:
    if not all(isinstance(fact, Ask | Equal | Theme) for fact in facts):
        raise senseless("it mixes a scale with something else")
    themes = Themes(facts)
    system = Situation(_MAPS, [fact for fact in facts if not isinstance(fact, Theme)]).system
    system.blemishes += [*faults_of_relevance(system), *faults_of_order(facts)]
    if themes.get("sheet") is None:
        raise senseless("there is no map")
    for fact in parts_of(facts, Equal):
        if fact.left == of("scale"):
            # "5 km to 1 cm" names the ground first.
            system.require(fact.right - 1, Must.POSITIVE)
    for number in parts_of(facts, Number):
        if number.unit == COUNT:
            # Maps come at 1 : 35,000 and not at 1 : 37,500.
            system.expect(number * 2 / 10 ** (len(str(int(number.value))) - 1), Must.WHOLE)
    return system
