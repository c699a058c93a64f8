import pytest

from bot.chat.catalogue import Catalogue, Catalogues
from bot.chat.options import find_option, language_options, topic_options
from model.syllabus import Level


@pytest.mark.parametrize("lang", ["si", "ta"])
def test_a_choice_can_be_typed_in_english_or_in_the_learners_language(lang):
    words = Catalogue(lang)
    options = topic_options(words, Level.OL)
    assert find_option("all", options) == "mixed"
    assert find_option(words.say("topic.ages"), options) == "ages"


@pytest.mark.parametrize(("typed", "lang"), [("Sinhala", "si"), ("tamil", "ta"), ("தமிழ்", "ta")])
def test_a_language_can_be_typed_by_either_of_its_names(typed, lang):
    catalogues = Catalogues({each: Catalogue(each) for each in ("en", "si", "ta")})
    assert find_option(typed, language_options(catalogues)) == lang
