"""Any state and action that can be read is played, refused, or met with an InputError."""

from functools import partial

import pytest

from ruleproof.engine.errors import InputError
from ruleproof.engine.mice import GAME
from ruleproof.engine.mice.board import Link, Space
from ruleproof.engine.mice.figures import PROFILES, Mouse
from ruleproof.engine.mice.state import State, Turn
from tests.engine import support

MICE = ["", "{0} <b>rat-²", "rat-1"]
SPACES = ["", "A", "spider"]
TEXTS = [*MICE, "A", "spider", "rat", "brodie", "vurst", "tile-1", "scroll", "cure", "set-trap", "weapon"]
STATES, ACTIONS = 300, 40

any_data = partial(support.any_data, texts=TEXTS)


def any_state(random):
    if random.random() < 0.1:
        return any_data(State, random)

    def placed(data):
        return data | {"tile": "tile-1", "space": random.choice([None, *SPACES * 2])}

    spaces = [
        any_data(Space, random)
        | {"id": name, "tile": "tile-1", "current": random.sample([*SPACES, "off-tile"], n)}
        for name in SPACES
        for n in [random.randrange(3)]
    ]
    links = [
        any_data(Link, random) | {"start": a, "end": b} for a, b in (random.sample(SPACES, 2) for _ in "ab")
    ]
    kinds = random.sample([kind for kind in PROFILES if kind != "rat"], random.randrange(4))
    return {name: value for name, value in any_data(State, random).items() if name != "initiative"} | {
        "outcome": None,
        "mice": [placed(any_data(Mouse, random)) | {"id": name} for name in MICE[: random.randrange(4)]],
        "minions": [placed({"id": kind}) for kind in kinds],
        "turn": any_data(Turn, random) | {"card": None},
        "board": {"spaces": spaces, "links": links},
    }


def test_nothing_but_an_input_error_is_raised_and_every_state_reads_back(corpus):
    played = support.play_odd_input(GAME, corpus, any_state, TEXTS, STATES, ACTIONS)
    assert len(played) >= 0.9 * len(GAME.actions), set(GAME.action_types) - played


@pytest.mark.parametrize(
    ("state", "message"),
    [
        ({"mice": ["a", "a"]}, "figures: “a” is given twice"),
        ({"mice": ["rat"]}, "mice: “rat” is given twice"),
        ({"minions": ["ratt"]}, "Did you mean “rat”"),
        ({"minions": ["rat"], "initiative": ["collin"]}, "initiative: “rat” is missing"),
        ({"turn": {"card": "colin"}}, "Did you mean “collin”"),
        ({"mice": [{"id": "a", "space": "Z"}], "board": "A B"}, "a: Unknown name “Z”"),
        ({"board": {"grid": "A B", "water": ["Z"]}}, "Unknown name “Z”"),
        ({"board": {"grid": "A B", "links": [["A", "Z"]]}}, "links: Unknown name “Z”"),
    ],
)
def test_a_state_whose_parts_do_not_fit_is_refused_with_its_cause(state, message):
    with pytest.raises(InputError, match=message):
        GAME.read_state(state)
