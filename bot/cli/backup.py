"""Copy the database safely while the bot runs, or restore a copy."""

import argparse
from datetime import UTC, datetime
from pathlib import Path

from bot.settings import database_path
from model.errors import GanithaError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        type=Path,
        nargs="?",
        metavar="PATH",
        help="a new file, or a folder for a dated one (default: the database's folder)",
    )
    parser.add_argument(
        "--restore", action="store_true", help="put the copy at PATH in the database's place"
    )
    parser.epilog = "The database is the file in GANITHA_DB. Stop the bot before you restore."


def run(args: argparse.Namespace) -> None:
    from bot.store.backups import back_up, restore

    database = database_path().resolve()
    stamp = f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}"
    if args.restore:
        if not args.path:
            raise GanithaError("name the copy to restore: ganitha backup --restore PATH")
        aside = _unused(database.with_stem(f"{database.stem}-replaced-{stamp}"))
        restore(args.path, database, aside)
        kept = f" What was there is now {aside}." if aside.exists() else ""
        print(f"Restored {database}.{kept}")
        return
    copy = args.path or database.parent
    if copy.is_dir():
        copy /= f"{database.stem}-{stamp}{database.suffix}"
    back_up(database, _unused(copy))
    print(copy)


def _unused(path: Path) -> Path:
    if path.exists():
        raise GanithaError(f"{path} already exists, and a backup never replaces a file")
    return path
