"""What makes a story unfit to print, though it has an answer."""

from collections.abc import Iterator, Sequence

from model.algebra.terms import Number, Unknown
from model.reading.facts import parts_of
from model.reading.genres.stories.books import Books
from model.reading.genres.stories.clauses import Clause, Link, Mark
from model.reading.genres.stories.facts import (
    Asked,
    Change,
    Comparison,
    Holding,
    HowMany,
    Part,
    Rate,
    Sharing,
    Told,
)
from model.reading.genres.stories.kinds import MONEY, Kind, marked
from model.reading.genres.stories.portions import Portion
from model.reading.mentions import Article, Mention
from model.reading.relevance import bearing_on_answer

_MOST_DISTRACTORS = 2


def blemishes(told: Sequence[Told], books: Books) -> list[str]:
    found = [*_of_tense(told), *_of_small_words(told), *_of_distractors(told, books)]
    for fact in told:
        found += _of_agreement(fact.clause, books)
        found += _of_sense(fact, books)
        found += _of_newcomers(fact, books)
        found += _of_having(fact, books)
    return list(dict.fromkeys(found))


def _of_tense(told: Sequence[Told]) -> Iterator[str]:
    """A story keeps to one tense, but may come up to the present to say how things stand."""
    changes = {f.clause.action.tense for f in told if isinstance(f, Change | Sharing)}
    changes -= {None} | {f.clause.action.tense for f in told if "needs" in f.clause.action}
    if {"past", "present"} <= changes:
        yield "its tenses clash"
    held, is_still = None, not any(isinstance(fact, Change | Sharing) for fact in told)
    for fact in told:
        clause, tense = fact.clause, fact.clause.action.tense
        is_holding = "holds" in clause.action
        if isinstance(fact, Holding) and not held:
            held = tense
        elif isinstance(fact, Change) and {held, tense} == {"past", "present"}:
            if Mark.EARLIER not in clause.marks and "needs" not in clause.action:
                yield "its tenses clash"
        elif is_holding and is_still and {held, tense} == {"past", "present"}:
            if not isinstance(fact, Rate) and Mark.NOW not in clause.marks:
                yield "its tenses clash"
        elif isinstance(fact, Asked) and not is_holding and changes == {"past"} == {held or "past"}:
            is_timeless = clause.marks & {Mark.CAN, Mark.MUST, Mark.EARLIER}
            if tense == "present" and not is_timeless and "needs" not in clause.action:
                yield "its tenses clash"
        if tense == "past" and is_holding and Mark.NOW in clause.marks:
            yield '"now" goes with the past'


def _of_small_words(told: Sequence[Told]) -> Iterator[str]:
    moves = [f.clause.action for f in told if isinstance(f, Change | Sharing | Rate)]
    has_loss = any(("gains" not in v and "arrives" not in v) or "removes" in v for v in moves)
    if Mark.THEN in told[0].clause.marks:
        yield 'it begins with "then"'
    for fact in told:
        marks = fact.clause.marks
        if marks & {Mark.NOW, Mark.FIRST} and not moves:
            yield '"now" or "at first" goes with no change'
        if Mark.LEFT in marks and not has_loss:
            yield '"left" goes with no loss'
        if isinstance(fact, Change) and marks & {Mark.LEFT}:
            yield '"left" goes with a change'
        if Mark.FIRST in marks and marks & {Mark.NOW, Mark.LEFT, Mark.THEN}:
            yield "it says both before and after"
        if Mark.TOTAL in marks and Mark.LEFT in marks and isinstance(fact, HowMany):
            yield '"altogether" goes with what is left'
        if Mark.EQUALLY in marks and isinstance(fact, Holding | Change | Part | Comparison):
            yield '"equally" goes with no groups'


def _of_distractors(told: Sequence[Told], books: Books) -> Iterator[str]:
    used = bearing_on_answer(books.ledger.system)
    numbers = {number for number in parts_of(told, Number) if number.span}
    if len(numbers - used) > min(_MOST_DISTRACTORS, len(numbers & used)):
        yield "too many of its numbers are not needed"
    vague = [f for f in told if isinstance(f, Holding | Change) and f.clause.part.number is None]
    if any(not f.clause.part.base for f in vague) and not any(isinstance(u, Unknown) for u in used):
        yield '"some" stands for an amount that does not matter'


def _of_agreement(clause: Clause, books: Books) -> Iterator[str]:
    verb, part = clause.action, clause.part
    for each in parts_of(clause, Portion):
        word = each.kinds[0].word
        if (
            word
            and isinstance(each.number, Number)
            and not each.unit
            and ("mass" in word or ("plural" if each.number.value > 1 else "singular") not in word)
        ):
            yield "a number does not agree with its noun"
        if word and each.unit and "mass" not in word and "plural" not in word:
            yield "a unit measures a single thing"
    kind = part.kinds[0]
    is_mass = "mass" in kind.tags or kind.head in books.ledger.measured
    if kind.head and not part.unit and part.asked_as == ("many" if is_mass else "much"):
        yield '"how many" or "how much" does not suit the thing'
    plural = None
    if clause.subject:
        first = clause.subject[0]
        is_one = isinstance(first, Mention) and first.head.tags.isdisjoint(("plural", "speaker"))
        plural = len(clause.subject) > 1 or not is_one
        plural = None if isinstance(first, Mention) and "speaker" in first.head else plural
    elif not clause.per and not is_mass and not part.unit and "plural" in kind.tags:
        plural = True
    elif not clause.per and part.asked_as == "much":
        plural = False
    if None not in (plural, verb.plural) and plural != verb.plural:
        yield "a verb does not agree with its subject"


def _of_sense(fact: Told, books: Books) -> Iterator[str]:
    clause, word = fact.clause, fact.clause.action.word
    kinds = [kind for kind in (clause.part.each or clause.part).kinds if kind.head] or _sole_kind(
        books
    )
    subjects = [each.head for each in clause.subject if isinstance(each, Mention)]
    if word and not (isinstance(fact, Asked) and "fills" in word) and not clause.trait:
        wanted, doers = marked(word.tags, "takes-"), marked(word.tags, "by-")
        for kind in kinds:
            tags = {*kind.tags, str(kind.head)}
            if wanted and wanted.isdisjoint(tags) and (kind.word or kind.head == MONEY):
                yield f'"{word.lemma}" does not suit {kind.head}'
            if (
                not wanted
                and "person" in tags
                and word.tags.isdisjoint(("holds", "needs", "shares"))
            ):
                yield f'"{word.lemma}" does not suit people'
        for subject in subjects:
            if (
                subject.tags.isdisjoint({"name", "person", "pronoun", "body", *doers})
                and "holds" not in word
                and "needs" not in word
            ):
                yield f'a {subject.lemma} cannot "{word.lemma}"'
    for setting in clause.settings:
        heads = [each.head for each in setting.party if isinstance(each, Mention)]
        if setting.link is Link.IN and any("name" in h or "person" in h for h in heads):
            yield "a person is taken for a place"
        if (
            setting.link is Link.TO
            and word
            and word.tags.isdisjoint(
                ("gives", "puts", "arrives", "departs", "does", "brings", "finishes", "stays")
            )
        ):
            yield f'"to" does not suit "{word.lemma}"'
    if len({setting.link for setting in clause.settings}) < len(clause.settings) - 1:
        yield "it piles up settings"


def _sole_kind(books: Books) -> list[Kind]:
    kinds = list(books.ledger.kinds())
    return kinds[:1] if len({kind.head for kind in kinds}) == 1 else []


def _of_having(fact: Told, books: Books) -> Iterator[str]:
    """Trees that were planted and trees that were bought are not had in the same sense."""
    if not isinstance(fact, Asked) or "holds" not in fact.clause.action:
        return
    for account in (each for each in books.ledger.accounts if each.placed and each.holder):
        deeds = [deed for deed in books.ledger.deeds if deed.cell.kind.overlaps(account.kind)]
        if any("gains" in d.verb and d.cell.subject is account.holder for d in deeds):
            yield "what was planted or put away is added to what was gained"


def _of_newcomers(fact: Told, books: Books) -> Iterator[str]:
    if not isinstance(fact, Asked):
        return
    for mention in parts_of(fact.clause, Mention):
        if "pronoun" not in mention.head and mention.article is Article.KNOWN:
            entity = books.references.one(mention)
            heads = {kind.head for kind in books.ledger.kinds()}
            heads |= {grouping.group.head for grouping in books.groupings}
            if entity.since == mention.head.span[0] and entity.lemma.split()[-1] not in heads:
                yield f'the question brings in "{entity.lemma}"'
