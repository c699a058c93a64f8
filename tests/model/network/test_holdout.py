import pytest

from model.errors import GanithaError
from model.network.holdout import hold_out


def first_word(line):
    return line.split()[0]


@pytest.mark.parametrize(("wordings", "held_out"), [(2, 1), (100, 5)])
def test_no_wording_is_on_both_sides(wordings, held_out):
    lines = [f"w{wording} {copy}" for copy in range(3) for wording in range(wordings)]
    training, validation = hold_out(lines, first_word, seed=1)
    assert sorted(training + validation) == sorted(lines)
    assert len(validation) == 3 * held_out
    assert set(map(first_word, training)).isdisjoint(map(first_word, validation))
    assert hold_out(lines, first_word, seed=1) == (training, validation)


def test_one_wording_is_too_few():
    with pytest.raises(GanithaError, match="at least two problems"):
        hold_out(["same 1", "same 2"], first_word, seed=0)
