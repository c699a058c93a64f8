"""A problem writes its money, times and units in one way throughout."""

from collections.abc import Iterator

import regex

from model.language.lexicon import lexicon_of


def mixed_notations(text: str, lang: str) -> Iterator[str]:
    """Each entry of `notations` in language.toml has a pattern for each way to write one thing."""
    for ways in lexicon_of(lang).settings.get("notations", ()):
        used = [found[0] for way in ways if (found := regex.search(way, text))]
        if len(used) > 1:
            yield f'it has both "{used[0]}" and "{used[1]}"'
