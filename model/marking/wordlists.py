"""Loads data/LANG/replies.toml for every language, since a student may reply in any script."""

import tomllib
from functools import cache
from typing import Any

from model.folders import DATA, languages

WordList = dict[str, Any]


@cache
def word_lists() -> dict[str, WordList]:
    paths = {lang: DATA / lang / "replies.toml" for lang in languages()}
    return {
        lang: tomllib.loads(path.read_text(encoding="utf-8"))
        for lang, path in paths.items()
        if path.exists()
    }


def from_all(entry: str) -> list[Any]:
    return [item for words in word_lists().values() for item in words.get(entry, ())]
