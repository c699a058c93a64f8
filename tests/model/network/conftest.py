import pytest

from model.network.settings import Settings
from model.network.training import train


@pytest.fixture(scope="session")
def lines():
    """Each line ends by recalling how it began."""
    return [
        f"{name} has {count} {thing}. Ask {name}."
        for name in ("Ama", "Ravi", "ශ්‍රී")
        for count in (2, 5, 7, 9)
        for thing in ("figs", "pencils")
    ]


@pytest.fixture(scope="session")
def checkpoint(lines):
    settings = Settings(
        word_rows=500,
        embedding_size=16,
        hidden_size=48,
        layers=2,
        epochs=80,
        batch_size=8,
        learning_rate=0.03,
    )
    return train(lines, lines[::5], settings, notes={"lang": "සිංහල"})
