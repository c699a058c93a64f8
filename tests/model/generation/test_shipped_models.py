import pytest

from model.corpus import corpus_hash, corpus_of
from model.folders import languages, shipped_checkpoint
from model.network.checkpoint import Checkpoint
from model.network.settings import Settings
from model.syllabus import Level


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("lang", languages())
def test_a_shipped_model_learnt_todays_corpus_with_the_default_settings(lang, level):
    path = shipped_checkpoint(lang, level)
    checkpoint = Checkpoint.load(path)
    assert checkpoint.notes["examples"] == corpus_hash(corpus_of(lang, level))
    assert checkpoint.settings == Settings()
    assert path.stat().st_size < 5_000_000
