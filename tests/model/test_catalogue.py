"""The catalogues that the model itself says things from."""

import re
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

import model
from model.folders import DATA, languages

NAMES = ("teaching", "worksheet", "amounts")


def placeholders(lang, name):
    with (DATA / lang / f"{name}.po").open("rb") as source:
        messages = [each for each in read_po(source) if each.id]
    found = {}
    for message in messages:
        forms = message.string if message.pluralizable else [message.string]
        assert all(forms), message.id
        fields = {field for form in forms for _, field, _, _ in Formatter().parse(form) if field}
        found[message.id[0] if message.pluralizable else message.id] = fields
    return found


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("lang", [lang for lang in languages() if lang != "en"])
def test_each_language_has_the_same_messages_and_placeholders(lang, name):
    assert placeholders(lang, name) == placeholders("en", name)


def test_every_message_that_the_code_names_is_there():
    keys = {key for name in NAMES for key in placeholders("en", name)}
    families = "|".join({key.partition(".")[0] for key in keys})
    source = "".join(path.read_text("utf-8") for path in Path(model.__file__).parent.rglob("*.py"))
    named = set(re.findall(rf'"((?:{families})\.[a-z_]+)"', source))
    assert len(named) > 50
    assert {key for key in named - keys if not key.endswith(".po")} == set()
