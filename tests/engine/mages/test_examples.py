import pytest

from ruleproof.engine.play import Rules
from ruleproof.engine.scenario import play_scenario
from ruleproof.kb.narration import narrator


@pytest.mark.parametrize(
    ("wards", "lang", "words"),
    [
        (1, "en", "1 ward for"),
        (2, "ru", "2 барьера на"),
        (5, "ru", "5 барьеров на"),
        (21, "ru", "21 барьер на"),
        (1, "pl", "1 osłonę na"),
        (12, "pl", "12 osłon na"),
        (22, "pl", "22 osłony na"),
    ],
)
def test_numbers_take_their_plural_forms(corpus, wards, lang, words):
    scenario = corpus.scenarios["mages.ward.reduces-damage"]
    first = play_scenario(scenario, scenario.bind({"wards": wards}), Rules()).events[0]
    assert words in narrator("mages", lang).tell(first)
