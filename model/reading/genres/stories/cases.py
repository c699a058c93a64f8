"""Relations for languages that end a clause with its verb, and mark its other parts by case.

The phrases come in any order and are often left out, so their roles are known only at the verb.
"""

from dataclasses import replace

from model.abstention import senseless
from model.algebra.terms import Term
from model.language.scanner import Word
from model.reading.cast import GENDERS
from model.reading.genres.stories.clauses import Clause, Link, Mark, Party, Setting, Verb
from model.reading.genres.stories.kinds import Kind, kind
from model.reading.genres.stories.phrases import clauses_in, join
from model.reading.genres.stories.portions import Portion, Way, out_of, portion
from model.reading.mentions import Article, Mention

_DATED = frozenset({Mark.FIRST, Mark.NOW, Mark.THEN, Mark.LEFT})
_COMPARING = {Mark.MORE: 1, Mark.FEWER: -1}


def arranged(*phrases: object) -> Clause:
    """One clause, with each phrase in the role that its case has with this verb."""
    return _wordless(_with_excess(_with_groups(_with_subject(join(phrases)))))


def stated(bodies: object, *shared: object) -> tuple[Clause, ...]:
    """Clauses with one verb. The later ones may leave out what the first has said."""
    clauses: list[Clause] = []
    for body in clauses_in(bodies):
        clause = arranged(body, shared)
        if not clause.portion:
            raise senseless("it gives no amount")
        clauses.append(_gap_filled(clause, clauses[-1]) if clauses else clause)
    return tuple(clauses)


def _with_subject(clause: Clause) -> Clause:
    """Things are with their holder, and befall whoever gets, needs or can make them."""
    verb = clause.action
    links = {Link.WITH} if "holds" in verb else set()
    is_able = Mark.CAN in clause.marks and not clause.subject
    if "befalls" in verb or (is_able and "gives" not in verb and "puts" not in verb):
        links.add(Link.TO)
    elif is_able and any("site" not in m.head for m in _places(clause.settings, Link.TO)):
        raise senseless("it may name the doer or the receiver")
    parties = [each.party for each in clause.settings if each.link in links]
    settings = tuple(each for each in clause.settings if each.link not in links)
    if len({each.link for each in settings}) < len(settings):
        raise senseless("it has two phrases in one case")
    if len(parties) > 1 or any(each.link is Link.WITH for each in settings):
        raise senseless("the verb does not take this case")
    if "gives" not in verb and any("guessed" in m.head for m in _places(settings, Link.TO)):
        raise senseless("a strange word in the dative need not be anybody")
    if clause.subject and (links or "transitive" not in verb):
        raise senseless("the verb takes no such subject")
    if "holds" in verb and not parties:
        parties = [(m.owner,) for m in _places(settings, Link.IN) if m.owner and "purse" in m.head]
    return replace(clause, subject=parties[0] if parties else clause.subject, settings=settings)


def _places(settings: tuple[Setting, ...], *links: Link) -> list[Mention]:
    parties = (each.party for each in settings if each.link in links and len(each.party) == 1)
    return [place for (place,) in parties if isinstance(place, Mention)]


def _with_groups(clause: Clause) -> Clause:
    """In "6 apiece in a box", the box is every box."""
    places = [m for m in _places(clause.settings, Link.IN, Link.TO) if m.article is Article.NEW]
    if Mark.EACH in clause.marks and not clause.per and places:
        place, group = places[-1], kind(places[-1].head)
        if not clause.over or clause.over.kind.overlaps(group):
            settings = tuple(each for each in clause.settings if each.party != (place,))
            clause = replace(clause, per=Portion((group,)), settings=settings)
    if "befalls" in clause.action:
        return replace(clause, per=_befallen(clause.per), over=_befallen(clause.over))
    return clause


def _befallen(groups: Portion | None) -> Portion | None:
    if groups and groups.way in (Way.TO, Way.INTO):
        return replace(groups, way=None)
    return groups


def _wordless(clause: Clause) -> Clause:
    """All forms of "there are" mean the same, so that recombining can swap their sentences."""
    verb = clause.action
    if "holds" not in verb or not verb.word:
        return clause
    manner = next((each for each in ("living", "lifeless") if each in verb), None)
    return replace(clause, verb=Verb(None, verb.tense, manner=manner))


def _with_excess(clause: Clause) -> Clause:
    signs = [sign for mark, sign in _COMPARING.items() if mark in clause.marks]
    if Mark.FURTHER in clause.marks:
        if signs or clause.than or "holds" in clause.action:
            raise senseless("a further amount is no comparison")
        signs = [1]
    is_compared = clause.part.times or clause.marks & _COMPARING.keys()
    if Mark.THAN_THAT in clause.marks and (clause.than or not is_compared):
        raise senseless("the comparison is not whole")
    if clause.part.times and not (clause.than or Mark.THAN_THAT in clause.marks):
        raise senseless("it does not say what it is a multiple of")
    if len(signs) > 1 or (signs and (clause.part.times or clause.part.fraction)):
        raise senseless("it is not plain how much more or fewer")
    return replace(clause, portion=replace(clause.part, excess=signs[0])) if signs else clause


def _gap_filled(clause: Clause, before: Clause) -> Clause:
    links = {each.link for each in clause.settings}
    if not links <= {each.link for each in before.settings} or (
        clause.subject and not before.subject
    ):
        raise senseless("a later phrase may or may not hold for what comes before it")
    if (before.per and not clause.per) or (before.over and not clause.over):
        raise senseless("the groups may or may not hold for what follows")
    borrowed = tuple(each for each in before.settings if each.link not in links)
    part = clause.part
    if part.kinds == (Kind(),) and not (part.base or part.times):
        part = replace(part, kinds=before.part.kinds)
    return replace(
        clause,
        portion=part,
        subject=clause.subject or before.subject,
        settings=borrowed + clause.settings,
        marks=clause.marks | before.marks & {Mark.FIRST, Mark.NOW},
    )


def chained(*clauses: object) -> tuple[Clause, ...]:
    """The clauses of a sentence. A deed with no doer is done by the subject before it."""
    result: list[Clause] = []
    for clause in clauses_in(clauses):
        verb = clause.action
        has_doer = "transitive" in verb and "passive" not in verb and "holds" not in verb
        is_grouped = any(g and not g.way and "person" in g.kind.tags for g in _groups(clause))
        if has_doer and not (clause.subject or is_grouped):
            clause = replace(clause, subject=_understood(clause, result))
        result.append(clause)
    return tuple(result)


def _understood(clause: Clause, earlier: list[Clause]) -> Party:
    thing = clause.part.kinds[0]
    is_new = all(thing not in each.part.kinds for each in earlier)
    if "guessed" in thing.tags and thing.traits and is_new:
        raise senseless("a strange word before the thing may be the doer's name")
    if not earlier:
        return ()
    before, verb = earlier[-1], clause.action
    is_given = any("site" not in each.head for each in _places(before.settings, Link.TO))
    shown = verb.word.tags & GENDERS if verb.word else frozenset()
    is_other = not shown <= _wanted(replace(clause, subject=before.subject))
    if is_given and (is_other or "befalls" in verb or Mark.THEN in clause.marks):
        raise senseless("the doer may be the giver or the receiver")
    return before.subject


def _groups(clause: Clause) -> tuple[Portion | None, ...]:
    return clause.per, clause.over


def agreeing(clauses: tuple[Clause, ...]) -> tuple[Clause, ...]:
    """The clauses, if each verb that shows a gender or number shows that of its subject."""
    for clause in clauses:
        word = clause.action.word
        shown = word.tags & {*GENDERS, "plural"} if word else frozenset()
        doers = {each.subject for each in clauses if each.action.word == word}
        if shown and shown.isdisjoint({"plural"} if len(doers) > 1 else _wanted(clause)):
            raise senseless("a verb does not agree with its subject")
    return clauses


def _wanted(clause: Clause) -> frozenset[str]:
    if "transitive" not in clause.action or "holds" in clause.action:
        return frozenset({"plural"})
    if not clause.subject:
        return frozenset({"plural"} if clause.over else {"male"} if clause.per else ())
    first, *others = clause.subject
    if others or not isinstance(first, Mention):
        return frozenset({"plural"})
    return first.head.tags & GENDERS or frozenset({"male"})


def untimed(clauses: object) -> tuple[Clause, ...]:
    """The past form before "after" tells the order of events, and not their time."""
    return tuple(replace(c, verb=replace(c.action, tense=None)) for c in clauses_in(clauses))


def tensed(phrase: Clause, tense: str | None) -> Clause:
    return replace(phrase, verb=replace(phrase.action, tense=tense))


def part_of(part: Portion, whole: Portion) -> Portion:
    """Like `out_of`, where the part too can show what sort of things they are."""
    return replace(out_of(part, whole), spoken_as=whole.spoken_as or part.spoken_as)


def guessed(head: Word, modifiers: tuple[Word, ...]) -> Word:
    """A thing is only guessed at if any word of its name is."""
    is_guessed = any("guessed" in word for word in modifiers)
    return replace(head, tags=head.tags | {"guessed"}) if is_guessed else head


def in_groups(way: str, head: Word, each: Portion) -> Portion:
    return Portion((kind(head),), each=each, way=Way(way))


def tallied(*phrases: object) -> Clause:
    """An amount that is named by a noun phrase: "the number of pens that Ravi bought"."""
    clause = arranged(phrases)
    if "holds" in clause.action and clause.action.tense != "present" and not clause.marks & _DATED:
        return replace(clause, marks=clause.marks | {Mark.UNDATED})
    return clause


def valued(tally: Clause, amount: Portion, *phrases: object) -> Clause:
    """The clause that gives a named amount its number, or its multiple of another."""
    part = portion(amount.number, tally.part.kinds)
    clause = replace(tally, verb=tally.verb or Verb(), portion=replace(part, times=amount.times))
    return compared(clause, phrases)


def compared(*phrases: object) -> Clause:
    return _with_excess(join(phrases))


def multiple(factor: Term, kinds: Kind | None = None) -> Portion:
    return replace(portion(None, kinds), times=factor)


def rivalling(tally: Clause) -> Clause:
    """A named amount as the other side of a comparison."""
    if tally.marks - {Mark.UNDATED} or tally.per or tally.over or tally.than:
        raise senseless("the other side of the comparison is not plain")
    part = Portion(tally.part.kinds) if tally.part.kinds != (Kind(),) else None
    return Clause(than=replace(tally, portion=part, marks=frozenset()))


def countable(tally: Clause) -> Clause:
    if tally.part.asked_as == "much":
        raise senseless("it asks how many of a mass")
    return tally


def exceeding(clause: Clause) -> Clause:
    """To ask "how many than Ravi" is to ask how many more."""
    if not clause.than or clause.part.excess:
        raise senseless("it does not leave out the word for more")
    return replace(clause, portion=replace(clause.part, excess=1))


RELATIONS = (
    agreeing,
    arranged,
    chained,
    compared,
    countable,
    exceeding,
    guessed,
    in_groups,
    multiple,
    part_of,
    rivalling,
    stated,
    tallied,
    tensed,
    untimed,
    valued,
)
