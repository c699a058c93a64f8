"""How fast characters can be sampled: the paper's way, a plain loop, ours, and the limit."""

import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count, islice
from statistics import mean
from string import printable

import torch
from torch import Tensor, nn

from model.corpus import corpus_of
from model.folders import shipped_checkpoint
from model.generation.drafting import FLOOR, TEMPERATURE, Drafter
from model.generation.supply import Supply
from model.network.alphabet import END, Alphabet
from model.network.checkpoint import Checkpoint
from model.network.lstm import CharLSTM
from model.network.sampler import BATCH_SIZE, Sampler
from model.network.settings import Settings
from model.syllabus import Level, kinds

REFERENCE = Settings(layers=2, word_rows=0)
"""The plain 2 by 256 LSTM on which all the ways are compared."""
WINDOW = 30
ROUNDS = 5
LINES = 8 * BATCH_SIZE

Way = Iterator[int]
"""Works a little at each step, and gives how many characters that made."""


@dataclass(frozen=True)
class Speeds:
    """In characters a second."""

    paper: float
    plain_loop: float
    ours_in_float32: float
    ours: float
    """In bfloat16, if the processor has it."""
    limit: float
    shipped: float
    shipped_limit: float


@torch.inference_mode()
def sampling_speeds(seconds: float) -> Speeds:
    """The ways take turns, and each is given its best round, so that all meet the same machine."""
    reference, shipped = _reference(), Checkpoint.load(shipped_checkpoint("en", Level.ELEMENTARY))
    ways = (
        _papers_way(reference),
        _plain_loop(reference),
        _ours(Sampler(reference, precision=torch.float32), 1),
        _ours(Sampler(reference), 1),
        _bare_products(reference.weights),
        _ours(Sampler(shipped, FLOOR), TEMPERATURE),
        _bare_products(shipped.weights),
    )
    rounds = [[_rate(way, seconds / ROUNDS) for way in ways] for _ in range(ROUNDS)]
    return Speeds(*map(max, zip(*rounds, strict=True)))


def problem_length(level: Level) -> float:
    """The characters that the paper's way must write for one problem."""
    return mean(len(example.text) for example in corpus_of("en", level))


def generating_times(level: Level, counts: list[int]) -> Iterator[float]:
    """The seconds until each of these many checked problems, in one run of `generate`."""
    start, made = time.perf_counter(), 0
    supply = Supply(Drafter("en", level).draft, kinds("en", level), seed=0).problems(counts[-1])
    for wanted in counts:
        made += sum(1 for _ in islice(supply, wanted - made))
        yield time.perf_counter() - start


def _rate(way: Way, seconds: float) -> float:
    start, characters = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - start) < seconds:
        characters += next(way)
    return characters / elapsed


def _reference() -> Checkpoint:
    """Untrained, since speed does not depend on what the weights say. Lines end at random."""
    alphabet = Alphabet.of([printable])
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        weights = CharLSTM(alphabet, REFERENCE).state_dict()
    return Checkpoint(
        weights=weights,
        settings=REFERENCE,
        alphabet=alphabet,
        corpus_hash="",
        longest_line=1_000,
        epoch=0,
        validation_loss=0,
    )


_State = tuple[Tensor, Tensor] | None


def _stock_network(checkpoint: Checkpoint) -> Callable[[Tensor, _State], tuple[Tensor, _State]]:
    """The same weights in one `nn.LSTM`, which reads characters and draws the next."""
    settings, weights = checkpoint.settings, checkpoint.weights
    lstm = nn.LSTM(settings.embedding_size, settings.hidden_size, settings.layers)
    lstm.load_state_dict(
        {name: weights[f"layers.{name[-1]}.lstm.{name[:-1]}0"] for name in lstm.state_dict()}
    )

    def draw(codes: Tensor, state: _State) -> tuple[Tensor, _State]:  # (time, line) -> (1, line)
        hidden, state = lstm(weights["embedding.weight"][codes], state)
        scores = nn.functional.linear(hidden[-1], weights["output.weight"], weights["output.bias"])
        return torch.multinomial(scores.softmax(dim=1), 1).T, state

    return draw


def _papers_way(checkpoint: Checkpoint) -> Way:
    draw, window = _stock_network(checkpoint), torch.full((WINDOW, 1), END)
    while True:
        window = torch.cat((window[1:], draw(window, None)[0]))
        yield 1


def _plain_loop(checkpoint: Checkpoint) -> Way:
    draw, codes, state = _stock_network(checkpoint), torch.full((1, BATCH_SIZE), END), None
    while True:
        codes, state = draw(codes, state)
        yield BATCH_SIZE


def _ours(sampler: Sampler, temperature: float) -> Way:
    """Only the characters of finished lines count, each with its line end."""
    for seed in count():
        lines = sampler.sample([""] * LINES, temperature=temperature, seed=seed)
        yield sum(len(line) + 1 for line in lines)


def _bare_products(weights: Mapping[str, Tensor]) -> Way:
    """The float32 matrix products that no sampler can avoid, and nothing else."""
    names = [name for name in weights if "weight_" in name or name.endswith("output.weight")]
    if "words.shortcut.weight" in weights:
        names.append("words.shortcut.weight")
    else:
        # What a character alone adds to the first layer can be looked up.
        names.remove("layers.0.lstm.weight_ih_l0")
    matrices = [weights[name].float().T.contiguous() for name in names]
    products = [
        (torch.rand(BATCH_SIZE, len(m)), m, torch.empty(BATCH_SIZE, m.shape[1])) for m in matrices
    ]
    while True:
        for left, right, out in products:
            torch.mm(left, right, out=out)
        yield BATCH_SIZE
