"""Print a model's raw, unchecked text, one sample a line."""

import argparse
import random
from pathlib import Path

from model.errors import GanithaError
from model.network.settings import PLAIN_TEMPERATURE

MAX_COUNT = 1_000_000
# Some lines never end, and drawing a few spare ones costs almost nothing.
MIN_DRAW = 16


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--checkpoint", type=Path, metavar="PATH", required=True, help="a file that `train` wrote"
    )
    parser.add_argument("-n", type=int, default=10, help="how many samples (default: 10)")
    parser.add_argument(
        "--temperature",
        type=float,
        default=PLAIN_TEMPERATURE,
        metavar="T",
        help="lower is safer, higher more varied (default: %(default)s)",
    )
    parser.add_argument(
        "--seed-text",
        default="",
        metavar="TEXT",
        help="how every sample begins, such as the first 20 to 30 characters of a problem",
    )
    parser.add_argument(
        "--seed", type=int, metavar="S", help="the same seed gives the same samples"
    )


def run(args: argparse.Namespace) -> None:
    if not 1 <= args.n <= MAX_COUNT:
        raise GanithaError(f"-n must be from 1 to {MAX_COUNT:,}")

    from model.experiment.architectures import Writer
    from model.network.checkpoint import Checkpoint
    from model.network.sampler import BATCH_SIZE
    from model.textfile import tidy

    sampler = Writer(Checkpoint.load(args.checkpoint))
    prefix = tidy(args.seed_text).lstrip()
    rng = random.Random(args.seed)
    wanted = args.n
    while wanted:
        count = min(max(wanted, MIN_DRAW), BATCH_SIZE)
        drawn = sampler.sample(prefix, count, args.temperature, rng.getrandbits(64))
        lines = [line for line in drawn if line.strip()][:wanted]
        if not lines:
            raise GanithaError(
                "the model finishes no lines: try another --temperature, or train it for longer"
            )
        print(*lines, sep="\n", flush=True)
        wanted -= len(lines)
