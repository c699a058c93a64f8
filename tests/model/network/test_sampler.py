from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
import torch

from model.errors import GanithaError
from model.network.batches import batch_of
from model.network.lstm import CharLSTM
from model.network.sampler import BATCH_SIZE, Sampler
from model.network.stepper import Stepper


@pytest.fixture(scope="module")
def sampler(checkpoint):
    return Sampler(checkpoint)


@pytest.fixture(scope="module")
def network(checkpoint):
    network = CharLSTM(checkpoint.alphabet, checkpoint.settings)
    network.load_state_dict(checkpoint.weights)
    return network.eval().requires_grad_(False)


def inputs_of(checkpoint, lines):
    return torch.from_numpy(batch_of([checkpoint.alphabet.encode(line) for line in lines]).inputs)


@pytest.mark.parametrize(("precision", "within"), [(torch.float32, 1e-4), (torch.bfloat16, 0.03)])
def test_probabilities_match_the_trained_module(checkpoint, network, lines, precision, within):
    inputs = inputs_of(checkpoint, lines)
    stepper = Stepper(checkpoint, precision)
    state = stepper.start(len(lines))
    logits = torch.stack([stepper.step(codes.numpy(), state) for codes in inputs])
    torch.testing.assert_close(logits.softmax(2), network(inputs).softmax(2), atol=within, rtol=0)


@pytest.mark.parametrize("temperature", [0.3, 1, 2.5])
def test_characters_are_drawn_as_often_as_the_module_expects(checkpoint, network, temperature):
    prefix = "Ama has "
    patient = Sampler(replace(checkpoint, longest_line=1000))
    samples = patient.sample([prefix] * 2000, temperature=temperature, seed=0)
    drawn = [checkpoint.alphabet.characters.index(f"{line}\n"[len(prefix)]) for line in samples]
    shares = torch.tensor(drawn).bincount(minlength=len(checkpoint.alphabet)) / len(drawn)
    expected = (network(inputs_of(checkpoint, [prefix]))[-1, 0] / temperature).softmax(0)
    torch.testing.assert_close(shares, expected, atol=0.035, rtol=0)


def test_each_row_continues_its_own_prefix_and_remembers_it(sampler, lines):
    prefixes = ["Ravi has 7 p", "", "ශ්‍ර", "Ama has 2 figs. Ask Ama.", "A"] * (BATCH_SIZE // 4)
    samples = sampler.sample(prefixes, temperature=0.3, seed=0)
    assert all(line.startswith(prefix) for line, prefix in zip(samples, prefixes, strict=True))
    assert set(samples) <= set(lines)
    assert len(set(samples)) > 12


def test_a_floor_keeps_a_hot_sampler_from_stray_characters(checkpoint, sampler, lines):
    def sound(sampler):
        return sum(line in lines for line in sampler.sample([""] * 100, temperature=2, seed=0))

    assert sound(Sampler(checkpoint, floor=0.3)) > 90 > sound(sampler)


def test_the_seed_decides_the_samples_in_any_thread(sampler):
    def sample(seed):
        return sampler.sample([""] * 40, temperature=1, seed=seed)

    alone = [sample(seed) for seed in range(6)]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(sample, range(6))) == alone
    assert alone[0] != alone[1]


def test_a_line_that_does_not_end_in_time_is_left_out(checkpoint):
    hasty = Sampler(replace(checkpoint, longest_line=4))
    samples = hasty.sample(["Ravi", "Ama has 2 figs. Ask A"], temperature=0.01, seed=0)
    assert samples == ["Ama has 2 figs. Ask Ama."]


def test_no_prefixes_give_no_lines(sampler):
    assert sampler.sample([], temperature=1, seed=0) == []


@pytest.mark.parametrize("temperature", [0, -1, 11, float("nan"), float("inf")])
def test_an_impossible_temperature_is_refused(sampler, temperature):
    with pytest.raises(GanithaError, match="temperature must be"):
        sampler.sample([""], temperature=temperature, seed=0)
