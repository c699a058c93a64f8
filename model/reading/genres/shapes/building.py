"""Gives each figure its shape, and builds the system from that shape's formulae."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from model.abstention import ambiguous, senseless
from model.algebra.solver import without_idle
from model.algebra.system import Must, System
from model.algebra.terms import Number, Term, Unknown, unknowns_in
from model.reading.asides import with_answer_units
from model.reading.facts import Equal, Fact, Require, flatten, parts_of
from model.reading.formulas import Is, Quantity, Situation, map_quantities, of
from model.reading.genres.shapes.fitness import judge
from model.reading.genres.shapes.geometry import OF_ANY_FIGURE, SHAPES, formulas, shape_of
from model.reading.genres.shapes.relations import Pi, Suits, Tiles, Usual
from model.reading.genres.shapes.subjects import Subjects
from model.reading.mentions import Mention
from model.reading.relevance import bearing_on_answer
from model.units import Unit

_FOOT = Unit.parse("ft")
_LYING_FLAT = frozenset({"site", "floor", "piece", "horizontal"})


def build(facts: Sequence[Fact]) -> System:
    subjects = Subjects(with_answer_units(facts))
    shapes = {figure: _shape(figure, subjects) for figure in subjects.figures}
    stated = [f for f in subjects.facts if not isinstance(f, Is | Pi | Suits | Tiles | Usual)]
    for figure, shape in shapes.items():
        _check_names(shape, figure, subjects.names[figure])
        stated = _in_terms_of(shape, figure, stated)
        _check_surface(figure, subjects.words[figure], stated)
    kinds = [Is(of("", figure), f"shaped {shape}") for figure, shape in shapes.items()]
    fits = [each for tiles in parts_of(subjects.facts, Tiles) for each in _fits(tiles, shapes)]
    pis = [fact.value for fact in facts if isinstance(fact, Pi)]
    if len(pis) > 1:
        raise senseless("π is given twice")
    _check_uses(subjects.facts, shapes)
    is_imperial = any(n.unit.dimension == _FOOT.dimension for n in parts_of(facts, Number))
    laws = formulas("ft" if is_imperial else "m", next(iter(pis), None))
    situation = Situation(laws, [*kinds, *stated, *fits])
    if any(isinstance(x, Unknown) and x.measure == "pi" for x in situation.system.leaves()):
        raise senseless("it needs π, and does not say what to take for it")
    _check_bearing(situation, subjects.figures)
    judge(situation, subjects, shapes, facts)
    return situation.system


def _measures(figure: Mention, facts: Sequence[Fact]) -> set[str]:
    return {q.measure for q in parts_of(facts, Quantity) if q.about == (figure,)} - {""}


def _shape(figure: Mention, subjects: Subjects) -> str:
    """A room with a length and a width is a rectangle, though the text does not say so."""
    words = subjects.words[figure]
    words |= {fact.kind for fact in parts_of(subjects.facts, Is) if figure in fact.subject.about}
    if shape := shape_of(words):
        return shape
    measures = _measures(figure, subjects.facts)
    if "solid" in words and measures & {"width", "base_area"}:
        return "cuboid"
    if "pointed" not in words and ("width" in measures or measures >= {"length", "height"}):
        return "rectangle"
    raise senseless(f"the {figure.head.lemma} has no shape")


def _check_names(shape: str, figure: Mention, names: set[str]) -> None:
    """The height of a wall is one of its sides, but that of a room is no side of its floor."""
    if SHAPES[shape].measures & {"area", "perimeter"}:
        head = figure.head
        is_flat = head.tags & _LYING_FLAT and "painted" not in head
        may_lie_flat = {"rectangle": is_flat, "square": is_flat or "unknown" in head}.get(shape)
        if names & {"depth", "thickness"} or ("height" in names and may_lie_flat):
            raise senseless(f"that may be no side of the {figure.head.lemma}")
    if shape == "right-triangle":
        if names & {"one_side", "leg"} and names & {"base", "height", "altitude"}:
            raise senseless("one side could be the base or the height")
        if names >= {"altitude", "hypotenuse"} and "base" not in names:
            raise senseless("the altitude may stand on the hypotenuse")


def _in_terms_of(shape: str, figure: Mention, facts: list[Fact]) -> list[Fact]:
    """Call each measure of the figure what its shape's formulae call it."""
    details, measures = SHAPES[shape], _measures(figure, facts)
    names = {measure: details.synonyms.get(measure, measure) for measure in measures}
    if shape == "rectangle" and "height" in measures and not measures >= {"length", "width"}:
        names["height"] = "width" if "length" in measures else "length"
    if shape == "right-triangle" and "hypotenuse" in measures:
        names |= {"one_side": "base", "longer_side": "base", "shorter_side": "height"}
    elif shape == "right-triangle":
        names |= {"shorter_side": "height"}
    if shape == "rectangle" and "one_side" in measures and measures & {"length", "width"}:
        raise senseless("one side could be the length or the width")
    if shape == "rectangle" and measures >= {"one_side", "area", "perimeter"}:
        raise senseless("one side could be the longer or the shorter")
    if "capacity" in measures and measures & {"water", "level"}:
        raise senseless("it may mean the room that is left")
    if "other_side" in measures:
        missing = set(details.sides) - {names[measure] for measure in measures}
        if len(missing) != 1:
            raise senseless("there is no one other side")
        names["other_side"] = missing.pop()
    if strays := {names[measure] for measure in measures} - details.measures - OF_ANY_FIGURE:
        raise senseless(f"a {shape} has no {min(strays)}")

    def rename(quantity: Quantity) -> Term:
        is_ours = quantity.about == (figure,)
        return replace(quantity, measure=names[quantity.measure]) if is_ours else quantity

    renamed = list(flatten(map_quantities(tuple(facts), rename)))
    return [*renamed, *_orders(shape, figure, measures, renamed)]


def _orders(shape: str, figure: Mention, said: set[str], facts: list[Fact]) -> Iterator[Require]:
    """Which length is the greater, where the words say so or nothing else would tell them apart."""
    if "height" in said and said & {"level", "water"}:
        yield Require(of("height", figure) - of("level", figure), Must.NOT_NEGATIVE)
    if shape not in ("rectangle", "right-triangle"):
        return
    longer, shorter = (of(side, figure) for side in SHAPES[shape].sides[:2])
    is_sized = any(isinstance(fact, Equal) and fact.left in (longer, shorter) for fact in facts)
    if said & {"longer_side", "shorter_side", "longer_leg", "shorter_leg"}:
        yield Require(longer - shorter, Must.POSITIVE)
    elif shape == "rectangle" and said >= {"area", "perimeter"} and not is_sized:
        yield Require(longer - shorter, Must.NOT_NEGATIVE)


def _check_uses(facts: Sequence[Fact], shapes: Mapping[Mention, str]) -> None:
    uses = list(parts_of(facts, Suits))
    walks = [e for e in parts_of(facts, Equal) if getattr(e.left, "measure", "") == "travelled"]
    if len(walks) > 1 or len({use.word.lemma for use in uses if "lapping" in use.word}) > 1:
        raise senseless("it tells of more than one way of going round")
    for use in uses:
        # To paint a room is not to paint its floor.
        if "covering" in use.word and not use.is_apt:
            raise senseless(f'it is not plain what "{use.word.lemma}" covers')
        (figure,) = use.subject.about
        is_bent = "bendable" in use.word and "outline" in figure.head
        if is_bent and shapes[figure] == "semicircle":
            raise ambiguous("the wire may or may not run along the diameter")
        alike = (other for other in uses if other.word.lemma == use.word.lemma)
        if not is_bent and any(other.subject != use.subject for other in alike):
            raise senseless(f"there may be more {use.word.lemma} on one than on the other")
    amounts = (fact for fact in parts_of(facts, Equal) if any(parts_of(fact.right, Quantity)))
    if len({e.left for e in amounts if getattr(e.left, "measure", "") == "run"}) > 1:
        raise senseless("one edging may be made of the other")


def _check_bearing(situation: Situation, figures: Sequence[Mention]) -> None:
    """A pond in a garden, or a walk round it, may change what the question means."""
    system = situation.system
    asked = unknowns_in(*(question.term for question in system.questions))
    needed = replace(system, equations=without_idle(system.equations, asked))
    bearing = bearing_on_answer(needed)
    cases = {case for (_, case), unknown in situation.unknowns.items() if unknown in bearing}
    if len(figures) > 1 and any(situation.case_of(of("", each)) not in cases for each in figures):
        raise senseless("one of the figures plays no part in the answer")
    if any(key[0] == "travelled" and u not in bearing for key, u in situation.stated.items()):
        raise senseless("the distance travelled plays no part in the answer")


def _check_surface(figure: Mention, words: set[str], facts: list[Fact]) -> None:
    is_solid = "solid" in words and words.isdisjoint({"vessel", "hollow"})
    may_be_open = words & {"open", "paper"} or not (is_solid or "closed" in words)
    if may_be_open and "surface" in _measures(figure, facts):
        raise ambiguous(f"the {figure.head.lemma} may or may not have a lid")


def _fits(tiles: Tiles, shapes: Mapping[Mention, str]) -> Iterator[Require]:
    (piece,), (floor,) = tiles.piece.about, tiles.floor.about
    sides = {"square": ("side", "side"), "rectangle": ("length", "width")}
    if shapes[piece] not in sides or shapes[floor] not in sides:
        raise senseless("they cannot be laid without cutting")
    for along, across in zip(sides[shapes[floor]], sides[shapes[piece]], strict=True):
        yield Require(of(along, floor) / of(across, piece), Must.WHOLE)
