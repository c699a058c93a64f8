"""What makes a problem about shapes unfit to print, though it has an answer."""

from collections.abc import Iterator, Mapping, Sequence

from model.algebra.system import Must, System
from model.algebra.terms import Unknown
from model.reading.facts import Fact, Scene, parts_of
from model.reading.formulas import Quantity, Situation, of
from model.reading.genres.shapes.geometry import SPECIAL_NAMES
from model.reading.genres.shapes.relations import Figure, Pi, Suits, Usual
from model.reading.genres.shapes.subjects import Subjects
from model.reading.mentions import Article, Mention
from model.reading.relevance import faults_of_relevance

_LESS_THAN = (
    ("width", "length", 1),
    ("length", "width", 8),
    ("level", "height", 1),
    ("foot", "reach", 1),
    ("radius", "height", 3),
    ("height", "radius", 10),
    ("base", "height", 6),
    ("height", "base", 6),
)
"""The first measure is expected to be less than so many times the second."""


def judge(
    situation: Situation, subjects: Subjects, shapes: Mapping[Mention, str], facts: Sequence[Fact]
) -> None:
    system = situation.system
    system.blemishes += faults_of_relevance(system)
    system.blemishes += _misfits(subjects, shapes)
    system.blemishes += _misnomers(subjects, shapes)
    system.blemishes += _loose_ends(system, facts)
    for usual in parts_of(subjects.facts, Usual):
        if not any(parts_of(usual.term, Quantity)):
            system.expect(usual.term, usual.must)
    present = {leaf for leaf in system.leaves() if isinstance(leaf, Unknown)}
    for figure in shapes:
        case = situation.case_of(of("", figure))
        own = {m: u for (m, c), u in situation.unknowns.items() if c == case and u in present}
        if not own:
            system.blemishes.append(f"nothing is said of the {figure.head.lemma}")
        for smaller, larger, times in _LESS_THAN:
            if smaller in own and larger in own:
                system.expect(times * own[larger] - own[smaller], Must.POSITIVE)


def _misfits(subjects: Subjects, shapes: Mapping[Mention, str]) -> Iterator[str]:
    for figure, shape in shapes.items():
        if shape not in figure.head and f"as-{shape}" not in figure.head:
            yield f"a {figure.head.lemma} is not a {shape}"
        is_named = (
            shape in subjects.words[figure] or {"rectangle", "circle"} & subjects.words[figure]
        )
        if not is_named and "oblong" not in figure.head:
            yield f"it does not give the shape of the {figure.head.lemma}"
    for quantity in parts_of(subjects.facts, Quantity):
        head = quantity.about[0].head
        if quantity.measure in ("capacity", "water", "level") and "vessel" not in head:
            yield f"a {head.lemma} holds no water"
    for fact in parts_of(subjects.facts, Suits):
        if not fact.is_apt:
            yield f'"{fact.word.lemma}" does not suit a {fact.subject.about[0].head.lemma}'


def _misnomers(subjects: Subjects, shapes: Mapping[Mention, str]) -> Iterator[str]:
    for figure, shape in shapes.items():
        names = subjects.names[figure]
        if names >= {"width", "breadth"}:
            yield "it calls one measure both width and breadth"
        for name in sorted(names & SPECIAL_NAMES.keys()):
            _, suited = SPECIAL_NAMES[name]
            if suited is not None and suited.isdisjoint({shape, *figure.head.tags}):
                yield f"a {figure.head.lemma} has no {name.replace('_', ' ')} to speak of"


def _loose_ends(system: System, facts: Sequence[Fact]) -> Iterator[str]:
    if len(system.questions) > 1 and not all(question.label for question in system.questions):
        yield "it asks one question after another"
    if any(isinstance(fact, Scene) for fact in facts):
        yield "it opens with a sentence that it does not need"
    if any(fact.value not in system.leaves() for fact in facts if isinstance(fact, Pi)):
        yield "it gives π and does not need it"
    figures = sorted(parts_of(facts, Figure), key=lambda figure: figure.head.span)
    for first in figures[:1]:
        if first.article is Article.KNOWN and not (first.owner or first.modifiers):
            yield f"the {first.head.lemma} was not introduced"
