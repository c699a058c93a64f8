from model.network.alphabet import Alphabet
from model.network.batches import batch_of
from model.network.context import Context

ALPHABET = Alphabet.of(["12 abcdehnsty"])
CONTEXT = Context(rows=10**9, space=ALPHABET.space)


def last_rows(line):
    return set(CONTEXT.rows_of_lines(batch_of([ALPHABET.encode(line)]).inputs)[-1, 0])


def test_only_the_topic_and_the_last_two_words_pick_the_rows():
    assert last_rows("1 she has ten be") == last_rows("1 ten be")
    assert len(last_rows("1 ten be")) == 6


def test_rows_are_shared_as_far_as_the_contexts_are():
    shared = [
        len(last_rows("1 ten be") & last_rows(other)) for other in ("2 ten be", "1 a be", "2 a c")
    ]
    assert shared == [3, 3, 0]
