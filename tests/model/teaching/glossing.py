"""Puts a printed solution's units and remarks into English, so that one marker reads them all."""

import regex

from model.teaching.words import catalogue_of

UNITS = ("Rs", "cent", "l", "s", "min", "h", "day", "week", "month", "year")
VALUE = r"\([^()]*(?:\([^()]*\)[^()]*)*\)|\d[\d,]*(?:\.\d+)?(?:/\d+)?(?<!,)"
WORDS = r"[\p{Sinhala}\p{Tamil}][\p{Sinhala}\p{Tamil}\u200d ]*(?<! )"
REMARKS = {
    "solution.remainder": ("division", "remainder"),
    "algebra.must_be_positive": ("letter", "kept"),
    "algebra.must_be_whole": ("letter", "kept"),
    "algebra.does_not_fit": ("other", "kept"),
    "algebra.wrong_way_round": ("other", "kept"),
    "algebra.either_root": ("kept",),
    "algebra.or": ("first", "second"),
}


def glossed(solution, lang):
    if lang == "en":
        return solution
    for key, names in REMARKS.items():
        solution = reworded(solution, lang, key, dict.fromkeys(names, ".+"), "^{}$")
    for unit in UNITS:
        for count in (2, 1):
            edges = r"(?<![\p{{L}}\p{{M}}\d]){}(?![\p{{L}}\p{{M}}])"
            solution = reworded(
                solution, lang, f"unit.{unit}", {"value": VALUE}, edges, count=count
            )
    # What is counted may come before its number, after it, or both.
    counted = rf"(?<== )(?:{WORDS} )?([\d,]+)(?: {WORDS})?$"
    solution = regex.sub(counted, r"\1", solution, flags=regex.M)
    return regex.sub(WORDS, "words", solution)


def reworded(text, lang, key, patterns, edges, **count):
    marks = {name: f"@{name}@" for name in patterns}
    pattern = regex.escape(catalogue_of(lang).say(key, **marks, **count))
    for name, inside in patterns.items():
        pattern = pattern.replace(marks[name], f"(?P<{name}>{inside})")

    def english(found):
        return catalogue_of("en").say(key, **found.groupdict(), **count)

    return regex.sub(edges.format(pattern), english, text, flags=regex.M)
