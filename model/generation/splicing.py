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

WORD_ENDS = regex.compile(r"(?<=(\S+) )")
CLAUSE_ENDS = regex.compile(r"(?<=(\S*[.,]) )")

_Joint = tuple[str, str, frozenset[str]]
"""Two drafts join where they have the same equations, last word and numbers so far."""


class Splicer:
    def __init__(self, drafts: Sequence[Draft], cuts: regex.Pattern[str] = WORD_ENDS) -> None:
        self._cuts = cuts
        self._endings: dict[_Joint, list[tuple[Draft, int]]] = defaultdict(list)
        for draft in drafts:
            for joint, place in self._joints(draft):
                self._endings[joint].append((draft, place))

    def splice(self, head: Draft, random: Random) -> Draft:
        """Give a draft another ending. The result may be unchanged, or nonsense."""
        joints = [(joint, cut) for joint, cut in self._joints(head) if joint in self._endings]
        if not joints:
            return head
        joint, cut = random.choice(joints)
        tail, place = random.choice(self._endings[joint])
        text = head.text[:cut] + tail.text[place:]
        # Where both parents describe a slot, either may prevail.
        first, second = random.sample((head, tail), 2)
        keys = {slot["key"] for slot in SLOT.finditer(text)} | set(head.equations.split())
        classes = {k: v for k, v in {**second.classes, **first.classes}.items() if k in keys}
        bands = {k: v for k, v in {**second.bands, **first.bands}.items() if k in keys}
        return replace(head, text=text, classes=classes, bands=bands)

    def _joints(self, draft: Draft) -> Iterator[tuple[_Joint, int]]:
        for found in self._cuts.finditer(draft.text):
            word, place = found[1], found.start()
            keys = (slot["key"] for slot in SLOT.finditer(draft.text, endpos=place))
            numbers = frozenset(key for key in keys if key in draft.bands)
            # "Rs." is a word, and ends no sentence.
            is_mark = word[-1] in ".," and not word.istitle()
            yield (draft.equations, word[-1] if is_mark else word, numbers), place
