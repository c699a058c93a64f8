"""Spells the forms of a word, by the `[forms]` and `[suffixes]` of language.toml."""

from collections.abc import Mapping, Sequence
from functools import cache

import regex

Paradigm = Mapping[str, str]
"""How each form is made: `-s` from the first form, or `plural oblique -ை` from a named one."""


class Inflector:
    def __init__(self, suffixes: Mapping[str, Sequence[Sequence[str]]]) -> None:
        self._suffixes = {
            name: [(regex.compile(ending), replacement) for ending, replacement in changes]
            for name, changes in suffixes.items()
        }

    def forms(self, word: str, paradigm: Paradigm) -> dict[str, str]:
        """Of `mango/-es`, `buy/-s/bought` or `ox/plural=oxen`. Forms left out are regular."""
        first, *rest = word.split("/") if len(paradigm) > 1 else [word]
        in_order = [first, *(each for each in rest if "=" not in each)]
        written = dict(zip(paradigm, in_order, strict=False))
        written.update(each.partition("=")[::2] for each in rest if "=" in each)
        if len(in_order) > len(paradigm) or written.keys() - paradigm.keys():
            raise ValueError(f"{word} has a form beyond {', '.join(paradigm)}")
        forms: dict[str, str] = {}
        for form, recipe in paradigm.items():
            given = written.get(form)
            if given is None:
                forms[form] = self._made(recipe, first, forms)
            else:
                is_ending = bool(forms) and given[:1] in ("", "-")
                forms[form] = first + given[1:] if is_ending else given
        return forms

    def _made(self, recipe: str, spelling: str, forms: Mapping[str, str]) -> str:
        for step in recipe.split():
            if step.startswith("-"):
                spelling += step[1:]
            elif step in forms:
                spelling = forms[step]
            else:
                spelling = self._changed(spelling, step)
        return spelling

    def _changed(self, spelling: str, suffix: str) -> str:
        for ending, replacement in self._suffixes[suffix]:
            if ending.search(spelling):
                return ending.sub(replacement, spelling, count=1)
        return spelling


@cache
def tags_of(form: str) -> frozenset[str]:
    """The form `plural_dative` is `plural` and `dative` too."""
    return frozenset({form, *form.split("_")})
