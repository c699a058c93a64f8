import pytest

from bot.chat.catalogue import Catalogue
from bot.chat.options import find_option, topic_options
from model.syllabus import Level


@pytest.mark.parametrize("lang", ["si", "ta"])
def test_a_choice_can_be_typed_in_english_or_in_the_learners_language(lang):
    words = Catalogue(lang)
    options = topic_options(words, Level.OL)
    assert find_option("all", options) == "mixed"
    assert find_option(words.say("topic.ages"), options) == "ages"
