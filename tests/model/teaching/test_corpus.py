"""What holds of every guide, tried on corpus lines of every topic and difficulty."""

import re
from functools import cache

import pytest

from model.amounts import write_amount
from model.corpus import corpus_of
from model.folders import languages
from model.reading.reader import read
from model.teaching.explain import guide_from
from model.teaching.guide import Guide
from model.teaching.options import gist
from model.teaching.words import catalogue_of
from tests.model.teaching.blackboard import false_lines, numbers_in

NUMBER_WORDS = {"half": 2, "halves": 2, "twice": 2, "double": 2, "quarter": 4}
NUMBER_WORDS |= {word: n for n, word in enumerate(["one", "two", "three", "four", "five"], 1)}
NUMBER_WORDS |= {word: n for n, word in enumerate(["six", "seven", "eight", "nine", "ten"], 6)}


@cache
def lessons(lang):
    """Two English lines of each kind, and one line of each topic in another language."""
    groups = {}
    for example in corpus_of(lang):
        groups.setdefault(example.kind if lang == "en" else example.kind.topic, []).append(example)
    chosen = [group[len(group) * 2 // 3] for group in groups.values()]
    chosen += [group[0] for group in groups.values() if lang == "en"]
    found = []
    for example in chosen:
        reading = read(example.text, lang)
        guide = guide_from(reading, example.text, lang, example.kind.level)
        found.append((example, reading.answer, guide))
    return found


def all_text(guide):
    return "\n".join([*guide.hints, guide.solution, *(m.feedback for m in guide.mistakes)])


def test_every_line_of_every_solution_is_true():
    for example, _, guide in lessons("en"):
        faults, marked = false_lines(guide.solution)
        assert not faults, example.text
        assert marked, example.text


@pytest.mark.parametrize(
    "wrong",
    [
        "Total: 7 + 4 = 12 cards",
        "Area = length × width\n= 7 m × 3 m\n= 22 m²",
        "2 m = (2 × 10) cm = 20 cm",
        "3x + 16 = 52\n3x = 68\nx = 12",
        "23 ÷ 7 = 3, remainder 1",
        "9:35 → 10:00 (35 minutes)",
        "(x − 12)(x + 13) = 0\nx = 12 or x = 13",
    ],
)
def test_the_marking_of_lines_catches_a_false_one(wrong):
    assert false_lines(wrong)[0]


@pytest.mark.parametrize("lang", languages())
def test_a_solution_ends_with_the_key_and_a_check(lang):
    for example, answer, guide in lessons(lang):
        *_, conclusion, check = guide.solution.split("\n\n")
        assert check.endswith("✓"), example.text
        for part in answer:
            assert write_amount(part, catalogue_of(lang)) in conclusion.replace("−", "-")


def test_no_hint_or_feedback_holds_the_answer():
    for example, answer, guide in lessons("en"):
        stated = numbers_in(example.text.replace("/", " ")) | numbers_in(example.text)
        stated |= {n for word, n in NUMBER_WORDS.items() if word in example.text.lower()}
        said = numbers_in("\n".join([*guide.hints, *(m.feedback for m in guide.mistakes)]))
        assert said.isdisjoint({part.value for part in answer} - stated), example.text


@pytest.mark.parametrize("lang", languages())
def test_mistakes_differ_from_the_key_and_from_each_other(lang):
    for example, answer, guide in lessons(lang):
        gists = [gist(answer), *(gist(mistake.answer) for mistake in guide.mistakes)]
        assert len(set(gists)) == len(gists), example.text
        for mistake in guide.mistakes:
            assert [(p.unit, p.label) for p in mistake.answer] == [
                (p.unit, p.label) for p in answer
            ]


@pytest.mark.parametrize("lang", languages())
def test_nearly_every_problem_has_three_hints_and_most_a_likely_mistake(lang):
    guides = [guide for _, _, guide in lessons(lang)]
    assert sum(len(guide.hints) == 3 for guide in guides) > 0.95 * len(guides)
    assert sum(bool(guide.mistakes) for guide in guides) > 0.8 * len(guides)


@pytest.mark.parametrize("lang", languages())
def test_a_guide_is_all_in_its_language(lang):
    for example, _, guide in lessons(lang):
        text = all_text(guide)
        assert not re.search(r"[a-z]{2}\.[a-z_]{2}|[{}\\^*]|None", text), example.text
        assert lang == "en" or not re.search("[A-Za-z]{4}", text), example.text


def test_children_get_no_algebra():
    for example, _, guide in lessons("en"):
        if example.kind.level == "elementary":
            assert not re.search(r"\bx\b", all_text(guide)), example.text


@pytest.mark.parametrize("lang", languages())
def test_a_guide_survives_being_stored(lang):
    for _, _, guide in lessons(lang):
        assert Guide.from_json(guide.to_json()) == guide
