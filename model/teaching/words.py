"""The words of one explanation: data/LANG/teaching.po, and the problem's own names and things."""

import re
from collections.abc import Sequence
from functools import cache

from model.amounts import with_unit, write_list
from model.catalogue import Catalogue
from model.folders import DATA
from model.language.lexicon import lexicon_of
from model.language.scanner import STOPS, Word, scanner_of
from model.reading.facts import Fact, parts_of
from model.units import Unit


@cache
def catalogue_of(lang: str) -> Catalogue:
    return Catalogue(lang, [DATA / lang / "teaching.po", DATA / lang / "amounts.po"])


class Words:
    def __init__(self, text: str, lang: str, facts: Sequence[Fact]) -> None:
        self.text = text
        self.catalogue = catalogue_of(lang)
        self.say = self.catalogue.say
        self._lang = lang
        self._mentioned = {word.lemma: word for word in reversed(list(parts_of(facts, Word)))}

    def first_of(self, *keys: str, **values: object) -> str:
        """The first of these messages that there is, or nothing."""
        return next((self.say(key, **values) for key in keys if self.catalogue.has(key)), "")

    def listed(self, items: Sequence[str]) -> str:
        return write_list(list(items), self.catalogue)

    def measured(self, number: str, unit: Unit) -> str:
        return with_unit(number, unit.symbol, self.catalogue) if unit.symbol else number

    def counted(self, number: str, lemma: str) -> str:
        """ "3 pens", or the bare number if the lexicon has no such form of the word."""
        things = self._form(lemma, "one" if number == "1" else "many")
        key = "amount.people" if self.is_person(lemma) and number != "1" else "amount.counted"
        return self.say(key, value=number, things=things) if things else number

    def is_person(self, lemma: str) -> bool:
        return any("person" in entry.tags for entry in lexicon_of(self._lang).named(lemma))

    def noun(self, lemma: str) -> str:
        """As a heading would have it. Nothing for a verb, or a lemma that the text only implies."""
        if form := self._form(lemma, "heading"):
            return form
        word = self._mentioned.get(lemma)
        is_written = word and not word.tags.isdisjoint({"name", "unknown"})
        return self._spelling(word) if word and is_written else ""

    def as_written(self, lemma: str) -> str:
        """For a word with no forms, such as a day. Nothing if the text gives it an ending."""
        word = self._mentioned.get(lemma)
        written = self.text[slice(*word.span)] if word and "pronoun" not in word else ""
        return written if written.lower() == lemma.lower() else ""

    def is_plural(self, lemma: str) -> bool:
        """As the text first has it."""
        return lemma in self._mentioned and "plural" in self._mentioned[lemma]

    def plural(self, lemma: str) -> str:
        return self._form(lemma, "many") or self.noun(lemma)

    def of(self, name: str, lemma: str, form: str = "of", **details: str) -> str:
        """ "Age of Kamal". The form `of_one` gives "price of one pen", and `of_many` "of hens"."""
        word = self._mentioned.get(lemma)
        if word and "name" in word:
            if owner := self._form(lemma, "of"):
                return self.say("of.name", name=name, owner=owner)
            return self.say("of.unlisted_name", name=name, owner=self._spelling(word))
        if owner := self._form(lemma, form):
            return self.say(f"of.{form}", name=name, owner=owner, **details)
        return self.qualified(name, [self.noun(lemma)])

    def per(self, lemma: str) -> str:
        """ "In one day", or nothing if the lexicon has no such form of the word."""
        span = self._form(lemma, "of_one")
        return span and self.say("given.per", span=span)

    def qualified(self, name: str, details: Sequence[str]) -> str:
        said = self.say("list.comma").join(filter(None, details))
        return self.say("of.other", name=name, owner=said) if said else name

    def question(self) -> str:
        """The sentence that asks. It is the last, unless an instruction follows a question mark."""
        sentences = []
        for tokens in scanner_of(self._lang).sentences(self.text):
            start, end = tokens[0].span[0], tokens[-1].span[1]
            rest = self.text[end:].lstrip()
            sentences.append(self.text[start:end] + (rest[0] if rest[:1] in STOPS else ""))
        return next((each for each in reversed(sentences) if each.endswith("?")), sentences[-1])

    def _spelling(self, word: Word) -> str:
        written = self.text[slice(*word.span)]
        return written if "unknown" in word or written.lower() == word.lemma.lower() else word.lemma

    def _form(self, lemma: str, purpose: str) -> str:
        """The catalogue lists the lexicon's forms that serve each purpose, the best first."""
        entries = lexicon_of(self._lang).named(lemma)
        forms = self.say(f"form.{purpose}").split()
        found = (entry.forms[form] for form in forms for entry in entries if form in entry.forms)
        return next(found, "")


def sentence_case(line: str) -> str:
    """A letter of algebra stays as it is."""
    return line[0].upper() + line[1:] if re.match("[a-z]{2}", line) else line
