"""What holds of every guide, tried on corpus lines of every topic and difficulty."""

import re
from functools import cache
from random import Random

import pytest

from model.amounts import write_amount, write_answer
from model.corpus import corpus_of
from model.folders import languages
from model.marking import mark
from model.marking.verdict import CORRECT
from model.reading.reader import read
from model.teaching.explain import guide_from
from model.teaching.guide import Guide
from model.teaching.options import gist
from model.teaching.words import catalogue_of
from tests.model.teaching.blackboard import false_lines, numbers_in
from tests.model.teaching.glossing import glossed

NUMBER_WORDS = {"half": 2, "halves": 2, "twice": 2, "double": 2, "quarter": 4}
NUMBER_WORDS |= {word: n for n, word in enumerate(["one", "two", "three", "four", "five"], 1)}
NUMBER_WORDS |= {word: n for n, word in enumerate(["six", "seven", "eight", "nine", "ten"], 6)}


@cache
def lessons(lang):
    """A seeded sample: two English lines of each kind, and one in another language."""
    groups, random = {}, Random(5)
    for example in corpus_of(lang):
        groups.setdefault(example.kind, []).append(example)
    size = 2 if lang == "en" else 1
    chosen = [each for group in groups.values() for each in random.sample(group, size)]
    found = []
    for example in chosen:
        reading = read(example.text, lang)
        guide = guide_from(reading, example.text, lang, example.kind.level)
        found.append((example, reading.answer, guide))
    return found


def all_text(guide):
    return "\n".join([*guide.hints, guide.solution, *(m.feedback for m in guide.mistakes)])


@pytest.mark.parametrize("lang", languages())
def test_every_line_of_every_solution_is_true(lang):
    for example, _, guide in lessons(lang):
        faults, marked = false_lines(glossed(guide.solution, lang))
        assert not faults, example.text
        assert marked, example.text


@pytest.mark.parametrize(
    ("lang", "wrong"),
    [
        ("si", "එකතුව: 7 + 4 = අඹ ගෙඩි 12"),
        ("si", "21 + 9 = ළමයින් 31 දෙනෙකු"),
        ("si", "රු. 500 − රු. 200 = රු. 200"),
        ("si", "පරිමාව = දිග × පළල\n= 25 l/min × මිනිත්තු 20\n= ලීටර 400"),
        ("si", "ලීටර 3 = (3 × 100) ml = 300 ml"),
        ("si", "76 ÷ 7 = 10, ඉතිරිය 5"),
        ("si", "9:35 → 10:00 (මිනිත්තු 35)"),
        ("si", "x² = 7x + 30\nමෙහි x ධන විය යුතු නිසා x = 3 වේ."),
        ("ta", "மீதி: 70 − 27 = 53 கணிப்பான்கள்"),
        ("ta", "ரூ. 300 ÷ 3 = ரூ. 10"),
        ("ta", "1 மணித்தியாலம் = 100 நிமிடங்கள்"),
        ("ta", "23 m ÷ 7 m = 3, மீதி 1 m"),
        ("ta", "(x − 12)(x + 13) = 0\nx = 12 அல்லது x = 13"),
    ],
)
def test_a_false_line_is_caught_in_any_language(lang, wrong):
    assert false_lines(glossed(wrong, lang))[0]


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


@pytest.mark.parametrize("lang", languages())
def test_children_get_no_algebra(lang):
    for example, _, guide in lessons(lang):
        if example.kind.level == "elementary":
            assert not re.search(r"\bx\b", all_text(guide)), example.text


@pytest.mark.parametrize("lang", languages())
def test_the_printed_answer_is_marked_correct_and_a_likely_mistake_never(lang):
    words = catalogue_of(lang)
    for example, answer, guide in lessons(lang):
        assert mark(write_answer(answer, words), answer, lang) == CORRECT, example.text
        for mistake in guide.mistakes:
            assert mark(write_answer(mistake.answer, words), answer, lang) != CORRECT, example.text


@pytest.mark.parametrize("lang", languages())
def test_a_guide_survives_being_stored(lang):
    for _, _, guide in lessons(lang):
        assert Guide.from_json(guide.to_json()) == guide
