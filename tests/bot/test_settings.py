from pathlib import Path

import pytest

from bot.settings import Settings, data_folder
from model.errors import GanithaError

TOKEN = {"GANITHA_TOKEN": "123456:very-secret"}
WEBHOOK = {"GANITHA_WEBHOOK_URL": "https://example.org/bot", "GANITHA_WEBHOOK_SECRET": "secret" * 3}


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
        *(("GANITHA_TIME_ZONE", zone) for zone in ("Colombo", "Asia", "../passwd")),
        ("GANITHA_WEBHOOK_URL", "example.org"),
        *(("GANITHA_WEBHOOK_SECRET", each) for each in ("", "short-secret", "a secret " * 5)),
        *(("GANITHA_WEBHOOK_LISTEN", place) for place in ("8080", "localhost:0", "host:99999")),
        *(("GANITHA_RATE_LIMIT", rate) for rate in ("0", "-1", "fast", "nan", "inf")),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(GanithaError, match=name) as caught:
        Settings.from_environment(TOKEN | WEBHOOK | {name: value})
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize(
    ("listen", "place"), [("", ("127.0.0.1", 8080)), ("[::1]:81", ("::1", 81))]
)
def test_a_webhook_listens_on_loopback_unless_told(listen, place):
    settings = Settings.from_environment(TOKEN | WEBHOOK | {"GANITHA_WEBHOOK_LISTEN": listen})
    assert (settings.webhook.host, settings.webhook.port) == place
    assert "secret" not in repr(settings)
