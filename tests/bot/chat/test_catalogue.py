import ast
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

import bot
from bot.chat.catalogue import Catalogue, load_catalogues
from bot.chat.presses import Action
from bot.handlers.routes import COMMANDS
from bot.lessons.flagging import Effect
from bot.lessons.problem_files import Column, Fault
from bot.store.flags import Cause, Decision
from bot.store.results import Finish
from model.errors import GanithaError
from model.folders import DATA, offered_languages
from model.marking import Need
from model.syllabus import TOPICS, Difficulty, Level
from model.teaching.guide import Slip

WRITTEN = sorted({*offered_languages(), *(each.parent.name for each in DATA.glob("*/messages"))})
FAMILIES = {
    "need": Need,
    "level": Level,
    "difficulty": Difficulty,
    "topic": [topic for topics in TOPICS.values() for topic in topics],
    "command": COMMANDS,
    "flagged": Effect,
    "cause": Cause,
    "decided": set(Decision) - {Decision.REMARKED},
    "finish": Finish,
    "tally": Finish,
    "slip": Slip,
    "column": Column,
    "bad-file": Fault,
}


@cache
def said_by_the_code():
    """Each key that the code says, with the placeholders that it fills. A * is computed."""
    keys = {}
    for path in Path(bot.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Attribute(attr="say"), [ast.Constant(key)], keywords):
                    pass
                case ast.Call(ast.Attribute(attr="say"), [ast.JoinedStr(parts)], keywords):
                    key = "".join(p.value if isinstance(p, ast.Constant) else "*" for p in parts)
                case ast.Call(
                    ast.Attribute(attr="button") | ast.Name("button"),
                    [ast.Attribute(ast.Name("Action"), action), *_],
                ):
                    key, keywords = f"button.{Action[action]}", []
                case _:
                    continue
            values = {keyword.arg for keyword in keywords}
            assert keys.setdefault(key, values) == values, key
    del keys["button.*"]
    return keys


@cache
def forms_by_key(lang):
    forms = {}
    for path in (DATA / lang / "messages").glob("*.po"):
        with path.open("rb") as source:
            for each in (each for each in read_po(source) if each.id and not each.fuzzy):
                key = each.id[0] if each.pluralizable else each.id
                assert key not in forms, f"{key} is in two files"
                forms[key] = each.string if each.pluralizable else [each.string]
    return forms


def placeholders(texts):
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}


def test_english_holds_all_that_the_code_says():
    forms, words = forms_by_key("en"), Catalogue("en")
    wanted = [f"{family}.{member}" for family, members in FAMILIES.items() for member in members]
    wanted += (key for key in said_by_the_code() if not words.has(key))
    assert [key for key in wanted if not any(fnmatchcase(each, key) for each in forms)] == []


def test_the_code_says_every_english_message_and_fills_its_placeholders():
    said = said_by_the_code()
    for key, texts in forms_by_key("en").items():
        if key in said:
            assert placeholders(texts) | {"count"} == said[key] | {"count"}, key
            assert placeholders(texts) <= said[key], key
        else:
            fillings = [values for each, values in said.items() if fnmatchcase(key, each)]
            assert any(placeholders(texts) <= values for values in fillings), key


@pytest.mark.parametrize("lang", WRITTEN)
def test_every_message_is_translated_with_the_same_placeholders(lang):
    english, forms = forms_by_key("en"), forms_by_key(lang)
    assert {key: placeholders(texts) for key, texts in forms.items()} == {
        key: placeholders(texts) for key, texts in english.items()
    }
    assert [key for key, texts in forms.items() if not all(texts)] == []


@pytest.mark.parametrize("lang", WRITTEN)
def test_toasts_fit_telegrams_limit(lang):
    toasts = ("tap.", "flagged.", "who.full", "unusable.fault")
    lengths = [len(texts[0]) for key, texts in forms_by_key(lang).items() if key.startswith(toasts)]
    assert max(lengths) <= 200


def test_a_users_braces_stay_as_they_are():
    assert Catalogue("en").say("who.added", name="{name} %s") == "Welcome, {name} %s!"


def test_a_language_that_we_do_not_speak_gets_english():
    assert load_catalogues()["fr"].lang == "en"


def test_a_missing_catalogue_is_named(tmp_path):
    with pytest.raises(GanithaError, match=r"there are no messages in .*si.messages"):
        Catalogue("si", tmp_path)
