"""The `ganitha` command.

Each module in this package named in COMMANDS is one command. Its docstring is the help text, and
it has `configure(parser)` and `run(args)`. Heavy libraries are imported inside `run`, so that no
command pays for another's.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from model.errors import GanithaError

COMMANDS = (
    "serve",
    "sandbox",
    "generate",
    "solve",
    "repair",
    "grade",
    "check",
    "train",
    "sample",
    "evaluate",
    "export",
    "worksheet",
    "experiment",
    "backup",
    "bench",
)
INTERRUPTED = 130


def build_parser(names: Sequence[str] = COMMANDS) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ganitha", description="Fresh, checked maths word problems, on Telegram."
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in names:
        module = import_module(f"{__name__}.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    chosen = [name for name in argv[:1] if name in COMMANDS]
    args = build_parser(chosen or COMMANDS).parse_args(argv)
    try:
        args.run(args)
    except GanithaError as error:
        print(f"ganitha: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Keep the final flush from failing too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
