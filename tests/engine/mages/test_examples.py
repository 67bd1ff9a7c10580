from random import Random

import pytest

from ruleproof.engine.mages import GAME
from ruleproof.engine.play import Rules
from ruleproof.engine.scenario import play_scenario
from ruleproof.kb.languages import LANGUAGES
from ruleproof.kb.narration import narrator
from tests.engine.mages.support import word_all


@pytest.fixture(scope="module")
def scenarios(corpus):
    return [scenario for scenario in corpus.scenarios.values() if scenario.game == "mages"]


def any_value(spec, random):
    if spec.choices:
        return random.choice(spec.choices)
    if isinstance(spec.default, bool):
        return random.random() < 0.5
    return random.choice([spec.min, spec.max, spec.default, random.randint(spec.min, spec.max)])


def test_an_example_plays_with_any_inputs_and_any_ruling_that_it_meets_off(scenarios):
    random = Random(0)
    for scenario in scenarios:
        for _ in range(8):
            situation = scenario.bind(
                {name: any_value(spec, random) for name, spec in scenario.inputs.items()}
            )
            cited = {r for event in play_scenario(scenario, situation, Rules()).events for r in event.rulings}
            for without in [(), *([ruling] for ruling in cited)]:
                run = play_scenario(scenario, situation, Rules(frozenset(without)))
                assert set(scenario.results) <= set(run.result)
                word_all(run.events)


def test_every_step_of_an_example_cites_a_ruling(scenarios):
    for scenario in scenarios:
        events = play_scenario(scenario, scenario.bind({}), Rules()).events
        assert [event.kind for event in events if not event.rulings] == [], scenario.id


def test_each_reading_has_a_check_that_fails_on_the_default_side(scenarios):
    proved = set()
    for scenario in scenarios:
        for check in (check for check in scenario.checks if check.readings):
            result = {
                "refused": False,
                **play_scenario(scenario, scenario.bind(check.inputs), Rules()).result,
            }
            if any(result[name] != value for name, value in {"refused": False, **check.expect}.items()):
                proved |= set(check.readings)
    assert proved == {reading.id for reading in GAME.readings}


def test_every_choice_has_a_name(scenarios):
    choices = {
        choice for scenario in scenarios for spec in scenario.inputs.values() for choice in spec.choices
    }
    for lang in LANGUAGES:
        assert [name for name in choices if not narrator("mages", lang).message(f"name.{name}")] == []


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
