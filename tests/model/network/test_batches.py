import numpy as np

from model.network.alphabet import END
from model.network.batches import PADDING, batch_of, shuffled_batches


def test_each_target_is_the_next_character():
    batch = batch_of([np.array([5, 6, 7]), np.array([8])])
    assert batch.inputs.T.tolist() == [[END, 5, 6, 7], [END, 8, END, END]]
    assert batch.targets.T.tolist() == [[5, 6, 7, END], [8, END, PADDING, PADDING]]
    assert batch.characters == 6


def test_an_epoch_holds_every_line_once_with_little_padding():
    lines = [np.full(50 + number * 37 % 200, number) for number in range(1, 1001)]
    batches = shuffled_batches(lines, 16, np.random.default_rng(0))
    assert sorted(code for batch in batches for code in batch.targets[0]) == list(range(1, 1001))
    assert sum(each.characters for each in batches) > 0.9 * sum(b.inputs.size for b in batches)
