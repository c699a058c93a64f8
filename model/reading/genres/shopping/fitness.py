"""What makes a shopping problem unfit to print, though it has an answer."""

from collections.abc import Collection, Iterator, Sequence

from model.abstention import senseless
from model.language.scanner import Word
from model.reading.cast import Cast, Entity
from model.reading.facts import Ask, Fact, parts_of
from model.reading.genres.shopping.facts import Account, Deal, Entry, Occasion, Purchase, Sum, Venue
from model.reading.mentions import Article, Mention


def sums_asked(facts: Sequence[Fact]) -> set[Sum]:
    return {account.sum for account in parts_of(list(parts_of(facts, Ask)), Account)}


def one_outlet(facts: Sequence[Fact]) -> list[Word]:
    """The place of the shopping, if the text names one. Raises Abstention if it names two."""
    venues = list(parts_of(facts, Venue))
    words = [*(venue.place for venue in venues), *(m.head for m in parts_of(facts, Mention))]
    outlets = {word.lemma: word for word in words if "outlet" in word}
    if len(outlets) > 1 or len({venue.qualifier for venue in venues} - {None}) > 1:
        raise senseless("two places need not have the same prices")
    return list(outlets.values())


def faults_of_occasions(facts: Sequence[Fact]) -> Iterator[str]:
    words = [occasion.word for occasion in parts_of(facts, Occasion)]
    days = {word.lemma for word in words if "weekday" in word}
    if len(words) > max(len(days), 1):
        yield "only different days of the week can tell two purchases apart"


def faults_of_sums(facts: Sequence[Fact]) -> Iterator[str]:
    told, asked = {entry.sum for entry in parts_of(facts, Entry)}, sums_asked(facts)
    deals = {purchase.deal for purchase in parts_of(facts, Purchase)}
    if (told & asked) - {Sum.HELD}:
        yield "it asks for something that it states"
    if Deal.WISH in deals and Sum.CHANGE in told | asked:
        yield "change is given for goods that are only wanted"
    if Deal.BUY in deals and Sum.NEED in asked:
        yield "money is needed for goods that are already bought"


def faults_of_people(
    facts: Sequence[Fact], cast: Cast, dealers: Collection[Entity]
) -> Iterator[str]:
    mentions = list(parts_of(facts, Mention))
    involved = {*dealers, *(cast.one(each.owner) for each in mentions if each.owner)}
    if any(entity.is_person and entity not in involved for entity in cast.entities):
        yield "someone is mentioned who buys nothing"
    for each in mentions:
        is_the = each.article is Article.KNOWN and "noun" in each.head and not each.owner
        if is_the and "person" in each.head and cast.one(each).since == each.head.span[0]:
            yield f"no {each.head.lemma} was mentioned before"
