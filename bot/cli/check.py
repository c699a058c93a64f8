"""Check corpus files: each line must be read, agree with its equations and be fit to print."""

import argparse
from collections import Counter
from pathlib import Path

from model.corpus import corpus_files, numbered_lines, parse_example
from model.errors import GanithaError
from model.folders import languages
from model.generation.proofreading import proofread
from model.generation.witnesses import Rejection
from model.syllabus import Difficulty
from model.textfile import read_text
from model.wording import wording_of


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="default: our corpus")
    parser.add_argument("--lang", choices=languages(), default="en", help="default: en")
    parser.add_argument(
        "--refills", action="store_true", help="show each line with other names, things and numbers"
    )


def run(args: argparse.Namespace) -> None:
    wordings: dict[str, str] = {}
    good: Counter[tuple[str, Difficulty]] = Counter()
    faults = 0
    for path in args.files or corpus_files(args.lang):
        for number, line in numbered_lines(read_text(path)):
            place = f"{path.name}:{number}"
            try:
                example = parse_example(line, args.lang)
                first = wordings.setdefault(wording_of(example.text, args.lang), place)
                if first != place:
                    raise Rejection(f"it has the same wording as {first}")
                refilled = proofread(example)
            except (ValueError, Rejection) as fault:
                faults += 1
                print(f"{place}: {fault}")
                continue
            good[example.kind.topic, example.kind.difficulty] += 1
            if args.refills:
                print(f"{place}: {refilled.text}")
    for topic in dict.fromkeys(topic for topic, _ in good):
        print(f"{topic}: {', '.join(f'{good[topic, each]} {each}' for each in Difficulty)}")
    if faults:
        raise GanithaError(f"{faults} of {faults + good.total()} lines need mending")
