"""Turns the facts of a story, in order, into its system of equations."""

from collections.abc import Sequence

from model.abstention import senseless
from model.algebra.system import Question, System
from model.algebra.terms import Number, Unknown, as_term, leaves
from model.language.scanner import Word
from model.reading.facts import Fact, Scene, parts_of
from model.reading.genres.stories import chronology, concord, diction, questions, rates, statements
from model.reading.genres.stories.blemishes import blemishes
from model.reading.genres.stories.books import Books
from model.reading.genres.stories.clauses import Clause, Link, Mark
from model.reading.genres.stories.divisions import QUOTIENT, REMAINDER, Sought
from model.reading.genres.stories.facts import (
    Asked,
    Change,
    Comparison,
    Holding,
    Part,
    Rate,
    Sharing,
    Supposed,
    Told,
    WhatFraction,
)
from model.reading.genres.stories.kinds import Kind, kind
from model.reading.genres.stories.ledger import Ledger, spoken_of
from model.reading.genres.stories.misfits import misfits
from model.reading.genres.stories.portions import Portion
from model.reading.mentions import Article, Mention
from model.reading.relevance import bearing_on_answer

_ENTRIES = {
    Holding: statements.holding,
    Change: statements.change,
    Part: statements.part,
    Comparison: statements.comparison,
    Rate: rates.rate,
    Sharing: rates.sharing,
}


def build(facts: Sequence[Fact]) -> System:
    told = [fact for fact in facts if isinstance(fact, Told)]
    stated = [fact for fact in told if not isinstance(fact, Asked)]
    asked = [fact for fact in told if isinstance(fact, Asked)]
    if not asked or not stated or told[: len(stated)] != stated:
        raise senseless("a story tells first, and then asks")
    chronology.check(told)
    clauses = [fact.clause for fact in told]
    opening_matters = any(Mark.FIRST in c.marks and "holds" in c.action for c in clauses)
    ledger = Ledger(opening_matters=opening_matters)
    books = Books(facts, ledger)
    _set_background(books, facts, stated[0].clause)
    _check_scenes(facts, asked)
    for fact in stated:
        entry = rates.as_rate(books, fact) or fact
        _ENTRIES[type(entry)](books, entry.clause)
        books.previous = fact.clause
    books.asks_leftover = any(Mark.LEFT in fact.clause.marks for fact in asked)
    sought = [questions.answer(books, fact) for fact in asked]
    if any(isinstance(each.term, Number) for each in sought):
        raise senseless("the answer is simply stated")
    is_unsized = not any(part.number for part in parts_of(stated, Portion))
    if is_unsized and all(isinstance(fact, WhatFraction) for fact in asked):
        _take_whole_as_one(ledger)
    system = ledger.close(whole_numbers=not is_unsized)
    for fact, each, label in zip(asked, sought, _labels(asked, sought), strict=True):
        unit = None if isinstance(fact, WhatFraction) else each.unit or fact.clause.part.unit
        system.questions.append(Question(each.term, unit, label))
    _check_use_of_numbers(facts, system)
    _check_guesses(facts, system)
    system.blemishes += blemishes(told, books)
    system.blemishes += diction.blemishes(told, books)
    system.blemishes += concord.blemishes(told, books)
    system.blemishes += misfits(told, books)
    return system


def _check_use_of_numbers(facts: Sequence[Fact], system: System) -> None:
    """A number that is supposed, or is for each of something, is there to be used."""
    needed = {number for fact in facts if isinstance(fact, Supposed) for number in fact.numbers}
    sizes = (fact.clause.part.number for fact in facts if isinstance(fact, Rate))
    spans = {
        number.span for number in (*needed, *parts_of(tuple(sizes), Number)) if number.value != 1
    }
    used = {leaf.span for leaf in bearing_on_answer(system) if isinstance(leaf, Number)}
    if spans - used - {None}:
        raise senseless("the answer would leave out a number that must matter")


def _check_guesses(facts: Sequence[Fact], system: System) -> None:
    """Without capitals, a strange word may be a name or a thing. A wrong guess strands a number."""
    guesses = [word for word in parts_of(facts, Word) if "guessed" in word]
    if not guesses:
        return
    names = {word.lemma for word in guesses if "name" in word}
    if any(names & {each.head, *each.traits} for each in parts_of(facts, Kind)):
        raise senseless("it takes one word for both a name and a thing")
    used = {leaf.span for leaf in bearing_on_answer(system) if isinstance(leaf, Number)}
    if {number.span for number in parts_of(facts, Number)} - used - {None}:
        raise senseless("a number is left unused, and some words are only guessed at")


def _set_background(books: Books, facts: Sequence[Fact], first: Clause) -> None:
    scenes = [fact for fact in facts if isinstance(fact, Scene)]
    settings = [each for each in first.settings if each.link is not Link.TO]
    mentions = [m for m in parts_of([scenes, settings], Mention) if "pronoun" not in m.head]
    books.ledger.background = {books.references.one(mention) for mention in mentions}


def _check_scenes(facts: Sequence[Fact], asked: Sequence[Asked]) -> None:
    """That Ravi ate a mango is no mere scene, in a story that goes on to count fruit."""
    scenes = [fact for fact in facts if isinstance(fact, Scene)]
    told = [fact.clause for fact in facts if isinstance(fact, Told)]
    for mention in parts_of(scenes, Mention):
        thing = kind(mention.head)
        is_one = mention.article is Article.NEW and "singular" in mention.head
        wanted = [each for fact in asked for each in fact.clause.part.kinds]
        first = next((each for each in told if any(map(thing.overlaps, each.part.kinds))), None)
        is_wanted = any(k.covers(thing) or "animal" in k.tags & thing.tags for k in wanted)
        is_further = first and (first.part.excess or Mark.THEN in first.marks)
        if (is_one and is_wanted) or is_further:
            raise senseless("the opening holds some of what is counted")


def _take_whole_as_one(ledger: Ledger) -> None:
    openings = (leaf for each in spoken_of(ledger.accounts) for leaf in leaves(each.opening))
    wholes = {leaf for leaf in openings if isinstance(leaf, Unknown)}
    if len(wholes) == 1:
        ledger.system.equate(wholes.pop(), as_term(1))


def _labels(asked: Sequence[Asked], sought: Sequence[Sought]) -> list[str | None]:
    """What a student would call each part of the answer."""
    if len(asked) == 1:
        return [None]
    if {each.label for each in sought} == {QUOTIENT, REMAINDER}:
        return [each.label for each in sought]
    clauses = [fact.clause for fact in asked]
    names = [next((m.head for m in c.subject if isinstance(m, Mention)), None) for c in clauses]
    things = [clause.part.kinds[0].word for clause in clauses]
    for words in (names, things):
        labels = [word.lemma if word and "pronoun" not in word else None for word in words]
        if None not in labels and len(set(labels)) == len(labels):
            return labels
    raise senseless("the parts of the answer cannot be told apart")
