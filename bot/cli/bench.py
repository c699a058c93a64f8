"""Measure the bot under load, and the speed of sampling and generating."""

import argparse
import asyncio
import json
import os

from bot.bench.figures import Figure
from model.errors import GanithaError

LOAD_PARTS = ("throughput", "latency", "pool", "growth")
SPEED_PARTS = ("sampler", "generate")
PARTS = LOAD_PARTS + SPEED_PARTS


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)"
    )
    parser.add_argument(
        "--scale",
        type=float,
        default=1.0,
        metavar="SHARE",
        help="shorten each run to this share, such as 0.1. The targets are for full runs",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object for each part")
    parser.epilog = "It needs no token, and uses a sandbox and a temporary database of its own."


def run(args: argparse.Namespace) -> None:
    if unknown := [part for part in args.parts if part not in PARTS]:
        raise GanithaError(f"there is no part {unknown[0]!r}: choose from {', '.join(PARTS)}")
    if not 0 < args.scale <= 1:
        raise GanithaError("--scale must be above 0, and at most 1")
    for part in args.parts or PARTS:
        figures = [*_measure(part, args.scale), Figure("load average", os.getloadavg()[0])]
        if args.json:
            values = {figure.name: round(figure.value, 3) for figure in figures}
            print(json.dumps({"part": part, "scale": args.scale, "figures": values}), flush=True)
        else:
            print(part, *map(_line, figures), sep="\n", flush=True)


def _measure(part: str, scale: float) -> list[Figure]:
    if part in SPEED_PARTS:
        from bot.bench import speed

        return {"sampler": speed.sampler, "generate": speed.generate}[part](scale)
    from bot.bench import growth, latency, pool, throughput

    measures = (throughput.measure, latency.measure, pool.measure, growth.measure)
    return asyncio.run(measures[LOAD_PARTS.index(part)](scale))


def _line(figure: Figure) -> str:
    places = 0 if isinstance(figure.value, int) or figure.value >= 100 else 2
    target = f"  (target: {figure.target})" if figure.target else ""
    return f"  {figure.name:<54}{figure.value:>10,.{places}f}{target}"
