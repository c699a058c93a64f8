from pathlib import Path

import pytest

from bot.settings import Settings, data_folder
from model.errors import GanithaError

TOKEN = {"GANITHA_TOKEN": "123456:very-secret"}


def test_a_token_is_enough():
    settings = Settings.from_environment(TOKEN)
    assert settings == Settings("123456:very-secret", data_folder() / "ganitha.db")
    assert "secret" not in repr(settings)


def test_every_setting():
    environment = {
        "GANITHA_DB": "class.db",
        "GANITHA_TUTORS": "11, 22,",
        "GANITHA_API_URL": "http://127.0.0.1:8081/",
        "GANITHA_RATE_LIMIT": "1000",
    }
    assert Settings.from_environment(TOKEN | environment) == Settings(
        "123456:very-secret", Path("class.db"), frozenset({11, 22}), "http://127.0.0.1:8081", 1000
    )


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("GANITHA_TOKEN", ""),
        ("GANITHA_TOKEN", "very secret"),
        ("GANITHA_TUTORS", "@perera"),
        ("GANITHA_API_URL", "127.0.0.1:8081"),
        ("GANITHA_API_URL", "http://127.0.0.1:port"),
        *(("GANITHA_RATE_LIMIT", rate) for rate in ("0", "-1", "fast", "nan", "inf")),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(GanithaError, match=name) as caught:
        Settings.from_environment(TOKEN | {name: value})
    assert "secret" not in str(caught.value)
