"""The rules that keep the packages apart, and the docs true."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli import COMMANDS
from model.grades import grades_of
from model.syllabus import TOPICS, kinds

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def imports_of(package):
    names = set()
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                names.add(node.module)
    return {name.partition(".")[0] for name in names}


def test_the_model_knows_nothing_of_the_bot():
    assert not imports_of("model") & {"bot", "telegram", "sqlite3", "aiosqlite"}


def test_the_bot_does_no_mathematics():
    assert not imports_of("bot") & {"torch", "numpy", "sympy", "nltk"}


@pytest.mark.parametrize(
    "arguments",
    [["--help"], ["solve", "Find x."], ["repair", "Find x."], ["grade", "12 | 12"]],
    ids=lambda arguments: arguments[0],
)
def test_a_command_that_needs_no_model_does_not_load_torch(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "bot", *arguments]
    imported = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stderr
    assert "bot.cli" in imported
    assert not re.search(r"\| +torch$", imported, re.MULTILINE)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_documented(command):
    assert f"`{command}" in (ROOT / "docs" / "commands.md").read_text("utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_docs_list_every_topics_grades():
    rows = (ROOT / "docs" / "topics.md").read_text("utf-8").splitlines()
    for level, topics in TOPICS.items():
        for topic in topics:
            grades = " | ".join("{}–{}".format(*grades_of(k)) for k in kinds("en", level, topic))
            assert any(row.startswith(f"| `{topic}` ") and grades in row for row in rows), topic
