import random
import tomllib
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model.folders import languages
from model.language.lexicon import lexicon_of
from model.marking import Verdict, mark
from model.marking.wordlists import word_lists
from model.problem import Part
from model.teaching.words import Words
from tests.model.marking.keys import key
from tests.model.marking.spellers import sinhala, spoken_sinhala, spoken_tamil, tamil

CASES = [
    (path.stem, answer, reply.strip(), verdict)
    for path in sorted(Path(__file__).parent.glob("*.toml"))
    for answer, outcomes in tomllib.loads(path.read_text(encoding="utf-8")).items()
    for verdict, replies in outcomes.items()
    for reply in replies.split(" | ")
]
SPELLERS = [("si", sinhala), ("si", spoken_sinhala), ("ta", tamil), ("ta", spoken_tamil)]
SENTENCES = {"si": ["{}", "{}යි", "අඹ {}ක් තියෙනවා"], "ta": ["{}", "விடை {} ஆகும்", "{} பேர்"]}
DENIALS = {"si": "{} නෙවෙයි", "ta": "{} அல்ல"}
SLIPS = str.maketrans("ළණූීணறழ", "ලනුිனரள")


@pytest.mark.parametrize(("lang", "answer", "reply", "verdict"), CASES)
def test_what_students_type(lang, answer, reply, verdict):
    assert mark(reply, key(answer), lang).verdict == verdict


@pytest.mark.parametrize("lang", languages())
def test_no_thing_that_a_problem_counts_is_taken_for_a_number_or_a_denial(lang):
    """To mend a failure, list the thing under `word` in replies.toml."""
    words = Words("", lang, ())
    things = [e for e in lexicon_of(lang).entries.values() if e.category == "noun" and e.slot_class]
    replies = {words.counted("12", thing.lemma) for thing in things}
    assert len(replies) > 200
    assert [r for r in replies if mark(r, key("12"), lang).verdict is not Verdict.CORRECT] == []


@pytest.mark.parametrize(("lang", "spell"), SPELLERS)
def test_a_number_in_words_matches_only_itself(lang, spell):
    rng = random.Random(1)
    rounds = [*range(100, 2_000, 100), *range(2_000, 30_000, 1_000), 99_999]
    for number in (*range(100), *rounds, *rng.sample(range(100_000), 120)):
        words = spell(number, joined=rng.random() < 0.5)
        words = words.translate(SLIPS) if rng.random() < 0.3 else words
        # In a sentence, a wrong "one" may be a turn of speech, which costs no attempt.
        reply = words if number == 1 else rng.choice(SENTENCES[lang]).format(words)
        assert mark(reply, (Part(Fraction(number)),), lang).verdict is Verdict.CORRECT, reply
        assert mark(reply, (Part(Fraction(number + 1)),), lang).verdict is Verdict.WRONG, reply
        denial = mark(DENIALS[lang].format(words), (Part(Fraction(number)),), lang)
        assert denial.verdict is Verdict.UNREADABLE, words


@pytest.mark.parametrize("lang", ["si", "ta"])
@settings(derandomize=True, database=None, deadline=None, max_examples=80)
@given(data=st.data())
def test_any_jumble_of_known_words_gets_a_verdict(lang, data):
    lists = word_lists()[lang]
    groups = [*lists["endings"].values(), *lists["roles"].values(), *lists["units"].values()]
    groups += [list(lists[table]) for table in ("numbers", "prefixes", "scales", "fractions")]
    word = st.sampled_from([*groups, [" ", "12", "-", "=", "/"]]).flatmap(st.sampled_from)
    reply = data.draw(st.sampled_from(["", " "])).join(data.draw(st.lists(word, max_size=10)))
    result = mark(reply, key(data.draw(st.sampled_from(["12", "x=3 km/h, y=8 Rs"]))), lang)
    assert (result.verdict is Verdict.UNREADABLE) == (result.need is not None)
