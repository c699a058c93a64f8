import ast
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

import bot
from bot.chat.catalogue import Catalogue, load_catalogues
from bot.chat.presses import Action
from bot.handlers.routes import COMMANDS
from bot.lessons.flagging import Effect
from model.errors import GanithaError
from model.folders import DATA, languages
from model.marking import Need
from model.syllabus import TOPICS, Difficulty, Level

NAMED_BY_THEIR_CHOICE = {Action.WELCOME, Action.BEGIN, Action.SWITCH}
COMPUTED_KEYS = {
    **{f"need.{need}": set() for need in Need},
    **{f"level.{level}": set() for level in Level},
    **{f"difficulty.{difficulty}": set() for difficulty in Difficulty},
    **{f"topic.{topic}": set() for topics in TOPICS.values() for topic in ("mixed", *topics)},
    **{f"command.{name}": set() for name in COMMANDS},
    **{f"button.{action}": set() for action in set(Action) - NAMED_BY_THEIR_CHOICE},
    **{f"flagged.{effect}": {"code"} for effect in Effect},
    **{f"label.{label}": set() for label in ("quotient", "remainder")},
}


def keys_in_the_code():
    """Each key that the code says, with the placeholders that it fills."""
    keys = dict(COMPUTED_KEYS)
    for path in Path(bot.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Attribute(attr="say"), [ast.Constant(key)], keywords):
                    values = {keyword.arg for keyword in keywords}
                    assert keys.setdefault(key, values) == values, key
    return keys


def forms_by_key(lang):
    with (DATA / lang / "messages.po").open("rb") as source:
        messages = [message for message in read_po(source) if message.id and not message.fuzzy]
    return {
        (each.id[0] if each.pluralizable else each.id): (
            each.string if each.pluralizable else [each.string]
        )
        for each in messages
    }


@pytest.mark.parametrize("lang", languages())
def test_a_catalogue_holds_what_the_code_says_and_nothing_else(lang):
    forms = forms_by_key(lang)
    units = {key: {"value"} for key in forms if key.startswith("unit.")}
    found = {
        key: {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}
        for key, texts in forms.items()
    }
    assert found == keys_in_the_code() | units
    assert [key for key, texts in forms.items() if not all(texts)] == []


@pytest.mark.parametrize("lang", languages())
def test_toasts_fit_telegrams_limit(lang):
    toasts = ("tap.", "who.full", "problem.still-waiting", "unusable.fault")
    lengths = [len(texts[0]) for key, texts in forms_by_key(lang).items() if key.startswith(toasts)]
    assert max(lengths) <= 200


def test_a_users_braces_stay_as_they_are():
    assert Catalogue("en").say("who.added", name="{name} %s") == "Welcome, {name} %s!"


def test_a_language_that_we_do_not_speak_gets_english():
    assert load_catalogues()["fr"].lang == "en"


def test_a_missing_catalogue_is_named(tmp_path):
    with pytest.raises(GanithaError, match=r"cannot read the messages in .*messages\.po"):
        Catalogue("si", tmp_path)
