"""How a text refers to people and things: "Nimal", "she", "his elder sister", "a red box"."""

from dataclasses import dataclass, replace
from enum import StrEnum

from model.language.scanner import Word


class Article(StrEnum):
    NEW = "new"
    """"A box", "another box": not one that was mentioned before."""
    KNOWN = "known"
    """"The box": the one mentioned before, if there was one."""


@dataclass(frozen=True)
class Mention:
    head: Word
    article: Article = Article.KNOWN
    modifiers: tuple[str, ...] = ()
    owner: "Mention | None" = None
    subject: "Mention | None" = None
    """The subject of this pronoun's clause: "his" points to it, and "him" away from it."""
    alias: "Mention | None" = None
    """Another way to call the same person, as in "her brother Ravi"."""


def mention(
    head: Word,
    article: str = Article.KNOWN,
    modifiers: tuple[Word, ...] = (),
    owner: Mention | None = None,
) -> Mention:
    return Mention(head, Article(article), tuple(word.lemma for word in modifiers), owner)


def titled(title: Word, name: Word) -> Mention:
    """Mr. Silva and Mrs. Silva are two people, and the title gives the gender."""
    tags = frozenset({"name", *title.tags - {"title"}})
    return Mention(Word(f"{title.lemma} {name.lemma}", tags, (title.span[0], name.span[1])))


def called(role: Mention, name: Mention) -> Mention:
    return replace(name, alias=role)


def under(subject: Mention, other: Mention) -> Mention:
    """Tell a mention the subject of its clause, which settles some pronouns."""
    if "pronoun" in other.head:
        return replace(other, subject=subject)
    return replace(other, owner=under(subject, other.owner)) if other.owner else other
