"""The relations by which the grammar puts clauses together out of phrases."""

from collections.abc import Iterator
from dataclasses import replace

from model.abstention import senseless
from model.language.scanner import Word
from model.reading.cast import GENDERS
from model.reading.genres.stories.clauses import Clause, Link, Mark, Party, Setting, Several, Verb
from model.reading.genres.stories.kinds import Kind
from model.reading.genres.stories.portions import Portion
from model.reading.mentions import Mention, under
from model.units import Unit


def clauses_in(meaning: object) -> Iterator[Clause]:
    if isinstance(meaning, tuple):
        for part in meaning:
            yield from clauses_in(part)
    elif isinstance(meaning, Portion):
        yield Clause(portion=meaning)
    elif isinstance(meaning, Clause):
        yield meaning
    elif meaning is not None:
        raise TypeError(f"{meaning!r} is no part of a clause")


def join(*phrases: object) -> Clause:
    fields = dict(vars(Clause()))
    for phrase in clauses_in(phrases):
        for name, value in vars(phrase).items():
            if name == "settings":
                fields[name] += value
            elif name == "marks":
                doubled = fields[name] & value & {Mark.TOTAL, Mark.NOW, Mark.FIRST}
                fields[name] |= value | {Mark.DOUBLED} if doubled else value
            elif value and fields[name]:
                raise senseless(f"a clause has two of {name}")
            elif value:
                fields[name] = value
    return Clause(**fields)


def each_with(shared: object, clauses: object) -> tuple[Clause, ...]:
    """Give several clauses the same subject or verb."""
    return tuple(join(shared, clause) for clause in clauses_in(clauses))


def opened(opening: object, clauses: object) -> tuple[Clause, ...]:
    """An opening phrase holds for all that follows, until another of its sort replaces it."""
    shared = join(opening)
    first, *others = clauses_in(clauses)
    return (join(shared, first), *(_borrowing(other, shared) for other in others))


def listed(objects: tuple[Clause, ...]) -> tuple[Clause, ...]:
    """In "5 red and 3 blue pens in a box", the pens and the box belong to both."""
    last, result = objects[-1], list[Clause]()
    for clause in objects:
        if len(clause.part.kinds) == 1 and not (own := clause.part.kind).head:
            if own.traits and (named := last.part.kinds[0]).head:
                kinds: tuple[Kind, ...] = (replace(own, head=named.head, word=named.word),)
                clause = replace(clause, portion=replace(clause.part, kinds=kinds))
            elif not own.traits and result and not clause.part.base:
                kinds = result[-1].part.kinds
                clause = replace(clause, portion=replace(clause.part, kinds=kinds))
        if clause is not last and not clause.settings:
            clause = replace(clause, settings=last.settings, per=clause.per or last.per)
            clause = replace(clause, marks=clause.marks | last.marks - {Mark.THEN})
        elif clause.settings and clause.settings[0].link in {s.link for s in last.settings[:1]}:
            clause = replace(
                clause, settings=clause.settings + last.settings[len(clause.settings) :]
            )
        result.append(clause)
    return tuple(result)


def _borrowing(clause: Clause, shared: Clause) -> Clause:
    links = {setting.link for setting in clause.settings}
    borrowed = tuple(setting for setting in shared.settings if setting.link not in links)
    per = clause.per or shared.per
    return replace(clause, settings=clause.settings + borrowed, per=per)


def settled(clause: Clause) -> Clause:
    """Tell the pronouns of a finished clause who its subject is."""
    if len(clause.subject) != 1 or not isinstance(subject := clause.subject[0], Mention):
        return clause

    def told(party: Party) -> Party:
        return tuple(_under(subject, m) if isinstance(m, Mention) else m for m in party)

    owner, than = clause.part.owner, clause.than
    return replace(
        clause,
        portion=replace(clause.part, owner=owner and _under(subject, owner)),
        settings=tuple(replace(each, party=told(each.party)) for each in clause.settings),
        than=than and replace(than, subject=than.subject if than.settings else told(than.subject)),
    )


def _under(subject: Mention, other: Mention) -> Mention:
    """A possessive may come first: "After spending her money, Nimali ..."."""
    if other.owner:
        return replace(other, owner=_under(subject, other.owner))
    is_early = "possessive" in other.head and other.head.span < subject.head.span
    if is_early and other.head.tags & subject.head.tags & GENDERS:
        return subject
    return under(subject, other)


def verb(word: Word | None = None, helper: Word | None = None, mark: str | None = None) -> Clause:
    """The helper, such as "did" or "are", tells the tense and number if there is one."""
    finite = helper or word
    tags = finite.tags if finite else frozenset()
    tenses = [t for t in ("past", "future", "present") if t in tags]
    tense = tenses[0] if tenses else "present" if tags & {"s", "base"} else None
    plural = None
    if tags & {"s", "for-one"}:
        plural = False
    elif "for-many" in tags or ("base" in tags and "past" not in tags):
        plural = True
    tense = None if {"base", "past"} <= tags else tense
    marks = {
        Mark(each) for each in (mark, "can" in tags and "can", "must" in tags and "must") if each
    }
    return Clause(Verb(word, tense, plural), marks=frozenset(marks))


def only(tags: str, phrase: Clause) -> Clause:
    """The phrase, if its verb has one of some tags."""
    if not any(tag in phrase.action for tag in tags.split()):
        raise senseless("the verb does not take this form")
    return phrase


def only_marked(name: str, phrase: Clause) -> Clause:
    if Mark(name) not in phrase.marks:
        raise senseless("the phrase does not take this form")
    return phrase


def asked_in(phrase: Clause | Portion, unit: Unit | None) -> Clause:
    clause = join(phrase)
    if unit and clause.part.unit:
        raise senseless("it asks for two units")
    return replace(clause, portion=replace(clause.part, unit=unit or clause.part.unit))


def by(party: Party) -> Clause:
    return Clause(subject=party)


def setting(link: str, party: Party, preposition: Word | None = None) -> Clause:
    heads = [each.head if isinstance(each, Mention) else each.noun for each in party]
    is_time = all(head and not head.tags.isdisjoint(("time", "weekday")) for head in heads)
    return Clause(settings=(Setting(Link.WHEN if is_time else Link(link), party, preposition),))


def within(preposition: Word) -> Clause:
    return Clause(within=preposition)


def off(side: Word, party: Party) -> Clause:
    """Under the table is another place than the table."""
    place, *others = party
    if others or not isinstance(place, Mention):
        raise senseless("it names several places where one is needed")
    head = Word(f"{side.lemma} {place.head.lemma}", frozenset({"noun", "place"}), place.head.span)
    return setting(Link.IN, (replace(place, head=head),))


def receiver(one: Mention) -> Clause:
    if one.head.tags.isdisjoint(("name", "person", "pronoun", "body", "animal", "unknown")):
        raise senseless("nothing can be given to that")
    return setting(Link.TO, (one,))


def mark(*names: str) -> Clause:
    return Clause(marks=frozenset(map(Mark, names)))


def per(groups: Portion) -> Clause:
    return Clause(per=groups)


def over(groups: Portion) -> Clause:
    return Clause(over=groups)


def than(*phrases: object) -> Clause:
    return Clause(than=join(phrases))


def being(trait: Kind) -> Clause:
    return Clause(trait=trait)


def left_to(word: Word) -> Clause:
    return Clause(marks=frozenset({Mark.LEFT}), task=Verb(word))


def aiming(word: Word, things: Portion | None = None) -> Clause:
    marks = {Mark.POINTING} if things and things.is_pointing else set()
    return Clause(aim=Verb(word), marks=frozenset(marks))


def several(at: Word, noun: Word | None = None, count: Word | int | None = None) -> Party:
    return (Several(at, noun, int(count.value or 0) if isinstance(count, Word) else count),)


RELATIONS = (
    aiming,
    asked_in,
    being,
    by,
    each_with,
    join,
    left_to,
    listed,
    mark,
    off,
    only,
    only_marked,
    opened,
    over,
    per,
    receiver,
    setting,
    several,
    than,
    verb,
    within,
)
