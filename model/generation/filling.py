"""Fills a draft's slots from the lexicon."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

import regex

from model.abstention import Abstention
from model.algebra.notation import parse_system
from model.corpus import Example
from model.generation.drafts import SLOT, Draft
from model.generation.numbers import choose_numbers
from model.language.lexicon import NAME, Entry, lexicon_of
from model.wording import longest_matches, respell


def fill(draft: Draft, random: Random) -> Example | None:
    """A problem with the draft's own equations, or None if the draft cannot be filled."""
    try:
        values = choose_numbers(parse_system(draft.equations), draft.bands, random)
    except (ValueError, Abstention):
        return None
    words = _choose_words(draft, random)
    if values is None or words is None:
        return None
    shown = {key: draft.bands[key].show(value) for key, value in values.items() if key.isupper()}
    spellings: dict[tuple[str, str | None], str] = {(key, None): shown[key] for key in shown}
    for key, entry in words.items():
        spellings[key, None] = next(iter(entry.forms.values()))
        spellings.update({(key, form): spelling for form, spelling in entry.forms.items()})
    if any((slot["key"], slot["form"]) not in spellings for slot in SLOT.finditer(draft.text)):
        return None
    text = SLOT.sub(lambda slot: spellings[slot["key"], slot["form"]], draft.text)
    tokens = (_operand(shown.get(token, token)) for token in draft.equations.split())
    return Example(draft.kind, polished(text, draft.kind.lang), " ".join(tokens))


def polished(text: str, lang: str) -> str:
    """Put right the capitals, and the spellings that depend on a neighbour."""
    text = respell(capitalised(text, lang), lang, "after_filling")
    linking = lexicon_of(lang).settings.get("linking")
    return _linked(text, lang, linking) if linking else text


def capitalised(text: str, lang: str, case: Callable[[str], str] = str.upper) -> str:
    opening = lexicon_of(lang).settings.get("capital")
    return regex.sub(opening, lambda letter: case(letter[0]), text) if opening else text


def _linked(text: str, lang: str, linking: Mapping[str, Any]) -> str:
    """Some forms end in the letter that begins the next word: அவற்றைக் கொடுத்தான்."""
    for match in reversed(list(longest_matches(text, lang))):
        tags, end = match.word.tags, match.word.span[1]
        if tags.intersection(linking["after"]) and tags.isdisjoint(linking["unless"]):
            text = text[:end] + regex.sub(linking["before"], linking["add"], text[end:], count=1)
    return text


def _operand(numeral: str) -> str:
    return f"({numeral})" if "/" in numeral[1:] else numeral.replace(",", "")


def _choose_words(draft: Draft, random: Random) -> dict[str, Entry] | None:
    lexicon = lexicon_of(draft.kind.lang)
    tags = {tag for m in longest_matches(draft.text, draft.kind.lang) for tag in m.word.tags}
    communities = lexicon.settings["communities"]
    fitting = [each for each in communities if each in tags] or communities * ("kin" in tags)
    community = random.choice(fitting) if fitting else None
    chosen: dict[str, Entry] = {}
    for key, slot_class in draft.classes.items():
        entries = [
            entry
            for entry in lexicon.classes.get(slot_class, ())
            if not any(entry.overlaps(other.lemma) for other in chosen.values())
            and (not community or entry.category != NAME or community in entry.tags)
        ]
        if not entries:
            return None
        chosen[key] = random.choice(entries)
    return chosen
