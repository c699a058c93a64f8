import signal
import subprocess
import sys
from pathlib import Path

import pytest

from model.abstention import Abstention, Reason
from model.folders import offered_languages
from model.marking import Need, mark
from model.reading.reader import read
from tests.model import fuzzing

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("lang", offered_languages())
def test_no_hostile_text_crashes_or_passes_the_caps(lang):
    command = [sys.executable, "-m", fuzzing.__name__, lang, "60", "1"]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, "", "")


def test_the_fuzzer_sees_an_endless_loop_and_a_fault_that_the_reader_hid(monkeypatch):
    def endless():
        while True:
            pass

    def faulty():
        raise Abstention(Reason.FAULT) from KeyError()

    monkeypatch.setattr(fuzzing, "MOST_SECONDS", 0.01)
    before = signal.signal(signal.SIGPROF, fuzzing.interrupt)
    try:
        assert isinstance(fuzzing.fault_in(endless), fuzzing.TooSlow)
    finally:
        signal.signal(signal.SIGPROF, before)
    assert isinstance(fuzzing.fault_in(faulty), KeyError)


@pytest.mark.parametrize("ending", ["e", "s", "es"])
def test_a_word_that_is_only_an_ending_is_no_fault(ending):
    with pytest.raises(Abstention) as raised:
        read(f"Ravi has 9 {ending} 4 pens. How many pens has he?", "en")
    assert raised.value.reason is not Reason.FAULT


def test_a_short_reply_that_unfolds_into_a_thousand_words_is_refused():
    assert mark("ﷺ " * 249 + "12", fuzzing.KEYS[0], "en").need is Need.SHORTER_REPLY
