import pytest

from ruleproof.engine.errors import InputError
from ruleproof.kb.simulation.comparison import compare, variations
from ruleproof.kb.simulation.odds import first_odds, odds

WARD = "mages.ward.reduces-damage"


def faces(example):
    return {die.id: die.face for die in example.dice}


def test_turning_a_rolled_die_leaves_every_other_as_it_fell(kb):
    inputs = {"attack": 6, "defense": 4}
    before = faces(kb.simulate("mice.attack", inputs))
    for face in ("cheese", "sword-star"):
        turned = kb.simulate("mice.attack", inputs, faces={"1.attack.3": face})
        assert faces(turned) == before | {"1.attack.3": face}
        assert [die.id for die in turned.dice if die.turned] == ["1.attack.3"]


def test_turning_a_given_die_changes_the_trace(kb):
    """The example gives cheese in Vurst's first two rolls. Without it in the first, he attacks once."""
    assert kb.simulate("mice.vurst-ends-chapter").result["attacks"] == 3
    assert kb.simulate("mice.vurst-ends-chapter", faces={"1.attack.1": "sword"}).result["attacks"] == 1


def test_each_first_die_of_each_example_can_be_turned_to_each_face(kb):
    for name in kb.corpus.scenarios:
        for die in kb.simulate(name).dice[:1]:
            for face in die.faces:
                assert faces(kb.simulate(name, faces={die.id: face.id}))[die.id] == face.id, name


@pytest.mark.parametrize(
    ("turned", "message"), [({"1.atack.1": "bow"}, "“1.attack.1”"), ({"1.attack.1": "chese"}, "“cheese”")]
)
def test_an_unknown_die_or_face_suggests_the_nearest(kb, turned, message):
    with pytest.raises(InputError, match=f"Did you mean {message}"):
        kb.simulate("mice.attack", faces=turned)


def test_a_comparison_marks_what_the_ruling_changes_and_no_more(kb):
    found = compare(kb.corpus, kb.experiment(WARD, {"wards": 2, "damage": 5}, without=[WARD]), "en")
    assert (found.figures[0].usual, found.figures[0].changed, found.differs) == ("3", "5", True)
    assert [pair.differs for pair in found.steps] == [False, True]
    unrelated = compare(kb.corpus, kb.experiment(WARD, without=["mages.ability.alzur"]), "en")
    assert not unrelated.differs


def test_the_other_reading_is_offered_and_changes_the_wheel(kb):
    experiment = kb.experiment("mice.vurst-ends-chapter")
    offered = variations(kb.corpus, experiment, kb.play(experiment), "en")
    [other] = [v.experiment for v in offered if "mice.doubt.vurst-cheese" in v.experiment.rules.readings]
    assert (experiment.play().state.wheel, other.play().state.wheel) == (0, 2)
    assert compare(kb.corpus, other, "en").differs


def test_odds_are_worded_with_their_mean_and_at_least_figures(kb):
    """One melee die hits on three faces of six, and one defense die blocks on two."""
    found = first_odds(kb.corpus, kb.experiment("mice.attack", {"attack": 1, "defense": 1}), "pl")
    assert (found.outcomes, found.unresolved) == ({"wounds": {"0": "2/3", "1": "1/3"}}, "0")
    [wounds] = found.results
    assert (wounds.mean, wounds.mean_text) == ("1/3", "0,33")
    assert [value.at_least.text for value in wounds.values] == ["100%", "33,3%"]
    assert found.assumed == ("weapon",)


def test_too_much_exact_work_is_sampled_and_says_so(kb):
    huge = b"""{format: 1, game: mice, state: {minions: [rat]},
        results: {wounds: "total('wounds-dealt', 'wounds')"},
        actions: [{type: attack, attacker: collin, target: rat, dice: 100, defense: 100}]}"""
    found = first_odds(kb.corpus, kb.experiment(huge), "en")
    assert (found.method, found.seed) == ("sampled", 0)
    assert "Not exact" in found.notice
    chances = [value.chance for value in found.results[0].values]
    assert all(chance.interval[0] <= chance.decimal <= chance.interval[1] for chance in chances)


def test_a_scenario_without_results_gives_the_odds_of_the_counters_that_can_change(kb):
    trap = b"{format: 1, game: mice, actions: [{type: cross-trap, mouse: collin}]}"
    found = odds(kb.corpus, kb.experiment(trap), "en")
    assert found.outcomes["mice.collin.wounds"]["0"] == "3/4"
    assert "wheel" not in found.outcomes
    assert found.results[0].label == "Collin: Wounds"
