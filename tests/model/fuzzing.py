"""Hostile texts for the marker, the reader and the repairer, under a cap on CPU and memory.

It prints each input that crashes or is slow. For a longer search:

    python -m tests.model.fuzzing LANG COUNT SEED
"""

import gc
import re
import resource
import signal
import sys
from contextlib import suppress
from fractions import Fraction
from random import Random

import psutil

from model.abstention import Abstention, Reason
from model.corpus import corpus_of
from model.folders import repairable_languages
from model.marking import mark
from model.marking.marker import MAX_REPLY_LENGTH
from model.marking.vocabulary import vocabulary
from model.problem import Part
from model.reading.reader import MOST_CHARACTERS, read
from model.repair.repairer import repair

MOST_SECONDS = 1
MOST_MORE_BYTES = 300_000_000
REPLIES_FOR_EACH_TEXT = 4

NUMBERS = [
    *("0", "1", "2", "7", "-3", "0.001", "1/0", "0/0", "1 1/2", "1,000", "1.000", "12:60", "9e9"),
    *("999999999999999", "99999989", "1/99999989", "9" * 24, "9" * 400, "½", "٣", "²", "9^9^9"),
]
NOISE = [*"\0\t\n\u200d\u202e\u0301\u0dca\u0bcd\ud800\ufeff\ufdfa🙂()[]{}<>%$@#~\\'\"-=+*/^.,;:?x"]
KEYS = [
    (Part(Fraction(12)),),
    (Part(Fraction(1, 3), "h"),),
    (Part(Fraction(3), "m²", "x"), Part(Fraction(8), "Rs", "remainder")),
    tuple(Part(Fraction(number), "kg") for number in range(1, 7)),
]


class Mangler:
    def __init__(self, lang, random):
        self.random = random
        self.texts = [example.text for example in corpus_of(lang)]
        self.answer_words = sorted(" ".join(name) for name in vocabulary(lang).meanings)

    def problem(self):
        text = self.random.choice(self.texts)
        ways = (self.renumber, self.renumber, self.stutter, self.ramble, self.run_on, self.spoil)
        for way in self.random.choices(ways, k=self.random.randint(1, 2)):
            text = way(text)
        return text[: MOST_CHARACTERS + self.random.choice([0] * 20 + [1])]

    def reply(self):
        choose = self.random.choice
        stores = [NUMBERS[:12], NUMBERS, NOISE, self.answer_words, self.answer_words]
        pieces = [choose(choose(stores)) for _ in range(self.random.randint(1, 6))]
        many = self.random.choices(pieces, k=choose([1, 3, 10, 20, 40, 80, 500]))
        return choose(["", " ", " ", ", "]).join(many)[:MAX_REPLY_LENGTH]

    def renumber(self, text):
        def other(number):
            return self.random.choice([number[0], self.random.choice(NUMBERS), number[0] + "1"])

        return re.sub(r"\d+", other, text)

    def stutter(self, text):
        """A few words, over and over."""
        return self._repeat(re.findall(r"\S+\s*", text), most=6)

    def ramble(self, text):
        """A sentence or two, over and over."""
        return self._repeat(re.findall(r"[^.?]+[.?]?\s*", text), most=2)

    def run_on(self, text):
        return re.sub(r"\. ", self.random.choice([" ", ", ", "\n"]), text)

    def spoil(self, text):
        at = self.random.randrange(len(text) + 1)
        noise = self.random.choice(NOISE) * self.random.choice([1, 1, 3, 700])
        return text[:at] + self.random.choice([noise, self.random.choice(self.texts)]) + text[at:]

    def _repeat(self, pieces, most):
        start = self.random.randrange(len(pieces))
        end = start + self.random.randint(1, most)
        again = "".join(pieces[start:end])
        room = max(0, MOST_CHARACTERS - len("".join(pieces))) // len(again)
        times = min(room, self.random.choice([1, 3, 6, 12, room]))
        return "".join([*pieces[:end], again * times, *pieces[end:]])


class TooSlow(BaseException):
    """Not an Exception, or the reader would catch it."""


def fault_in(work, *arguments):
    signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
    try:
        work(*arguments)
    except Abstention as abstention:
        return abstention.__cause__ if abstention.reason is Reason.FAULT else None
    except (Exception, TooSlow) as error:
        return error
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return None


def interrupt(*_):
    raise TooSlow


def fuzz(lang, texts, seed):
    mangler = Mangler(lang, Random(seed))
    readers = [read, repair] if lang in repairable_languages() else [read]
    for warm_up in readers:
        with suppress(Abstention):
            warm_up(mangler.texts[0], lang)
    gc.freeze()
    signal.signal(signal.SIGPROF, interrupt)
    cap = psutil.Process().memory_info().vms + MOST_MORE_BYTES
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    for _ in range(texts):
        text = mangler.problem()
        trials = [(work, text, lang) for work in readers] + [
            (mark, mangler.reply(), mangler.random.choice(KEYS), lang)
            for _ in range(REPLIES_FOR_EACH_TEXT)
        ]
        for work, *arguments in trials:
            if fault := fault_in(work, *arguments):
                print(f"{work.__name__}: {fault!r} on {arguments!r}")


if __name__ == "__main__":
    fuzz(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
