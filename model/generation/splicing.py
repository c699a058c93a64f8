"""Joins the start of one draft to the end of another.

On the corpus alone the LSTM only memorises. Splices that pass every check show it which parts can
change places. They are made afresh for each training run, and are never served.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

import regex

from model.generation.drafts import SLOT, Draft

_JOINT = regex.compile(r"(?<=(\S+) )")
"""Two drafts can be cut and joined after the same word, or after any two sentences."""
_Joint = tuple[str, frozenset[str]]


class Splicer:
    def __init__(self, drafts: Sequence[Draft], random: Random) -> None:
        self._random = random
        self._originals = list(drafts)
        self._offspring: list[Draft] = []
        self._endings: dict[tuple[str, _Joint], list[tuple[Draft, int]]] = defaultdict(list)
        for draft in drafts:
            for joint, place in _joints(draft):
                self._endings[draft.equations, joint].append((draft, place))

    def adopt(self, draft: Draft) -> None:
        """Let a good splice be spliced in its turn."""
        self._offspring.append(draft)

    def splice(self) -> Draft:
        """Its two parents have the same equations. It may be one of them, or nonsense."""
        random = self._random
        is_second_cut = self._offspring and random.random() < 1 / 2
        head = random.choice(self._offspring if is_second_cut else self._originals)
        joint, cut = random.choice(list(_joints(head)))
        tail, place = random.choice(self._endings.get((head.equations, joint)) or [(head, cut)])
        start = head.text[:cut]
        text = start + tail.text[place:]
        early = {slot["key"] for slot in SLOT.finditer(start)}
        keys = dict.fromkeys(slot["key"] for slot in SLOT.finditer(text))
        leader = random.choice((head, tail))
        # A slot that both halves use is described by either parent, and any other by its own.
        sources = {
            key: (leader if key in {*leader.classes, *leader.bands} else head)
            if key in early
            else tail
            for key in keys
        }
        classes = {key: each.classes[key] for key, each in sources.items() if key in each.classes}
        bands = {key: each.bands[key] for key, each in sources.items() if key in each.bands}
        unknowns = {key: band for key, band in leader.bands.items() if key.islower()}
        return replace(head, text=text, classes=classes, bands=bands | unknowns)


def _joints(draft: Draft) -> Iterator[tuple[_Joint, int]]:
    for found in _JOINT.finditer(draft.text):
        word, place = found[1], found.start()
        numbers = (slot["key"] for slot in SLOT.finditer(draft.text, endpos=place))
        given = frozenset(key for key in numbers if key in draft.bands)
        yield ("." if word.endswith(".") else word, given), place
