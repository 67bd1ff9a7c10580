"""Seeded chapters of ordinary actions, played at random on a small board of our own."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from ruleproof.engine.codec import encode
from ruleproof.engine.dice import Dice
from ruleproof.engine.mice import GAME
from ruleproof.engine.mice.figures import FIGURES_IN_BOX
from ruleproof.engine.play import Rules, play_action
from tests.engine.mice.support import word_all
from tests.engine.support import replay

GAMES, ACTIONS = 60, 150

GROUPS = [["rat"] * 4, ["roach"] * 5, ["elite-rat", "spider"], ["brodie", "greedy-roach"], ["vurst"], []]
GROUPS += [["skitter-clak", "centipede"], ["vanestra"], ["centipede"], ["brodie"], ["roach"], ["rat"], []]
CARDS = ["scroll", "cheddar-golem", "full-heal", "trick", "party-item", "event", "hammer", "dagger"]
CARDS += [{"id": "ring", "defense": 1}, {"id": "rune", "battle": 1}, {"id": "helmet", "defense": 1}]


def room(tile):
    """A B C  with traps on B and E, a stream from G that forks to H and D, and a pipe gap around C.
    D E F
    G H I"""

    def at(*letters):
        return [f"{letter}{tile}" for letter in letters]

    links = [[*at("C", other), "gap"] for other in "BEF"] + [
        [*at("A", "B"), "clock"],
        [*at("E", "F"), "yellow"],
    ]
    grid = {
        "grid": " / ".join(" ".join(at(*row)) for row in ("ABC", "DEF", "GHI")),
        "traps": at("B", "E"),
        "water": at("G", "H", "D"),
        "odd": at("F"),
        "entries": at("C", "H", "I"),
        "currents": [at("G", "H"), at("G", "D"), at("D", "H")],
        "links": [*links, [*at("F", "I"), "red"]],
    }
    board = encode(GAME.read_state({"board": grid}).board)
    return [space | {"tile": f"tile-{tile}"} for space in board["spaces"]], board["links"]


def set_up(random):
    rooms = [room(tile) for tile in (1, 2, 3)]
    gear = {
        "maginos": ["maginos-staff"],
        "filch": ["weapon", "dagger", "shifting-cloak"],
        "nez": ["weapon", {"id": "ring", "defense": 1}],
    }
    mice = [
        {
            "id": name,
            "space": f"{random.choice('ADEG')}1",
            "equipped": equipped,
            "pack": random.sample(CARDS, 2),
            "classes": ["tinkerer"] * (name == "nez"),
            "lore": 3,
            "battle": 5,
            "cheese": random.randrange(8),
            "statuses": random.choice([["webbed"], ["charmed"], ["knocked-down"], [], [], []]),
            "abilities": random.sample(["first-aid", "inspire", "cure", "protect", "set-trap"], 2),
        }
        for name, equipped in gear.items()
    ]
    cards = [
        {"pages": [random.choice(GROUPS)], "surge": random.choice(GROUPS), "ambush": True} for _ in "abc"
    ]
    tiles = [{"card": cards[0], "crow": random.random() < 0.3, "special_search": "climbing-gear"}]
    return GAME.read_state(
        {
            "wheel": random.randrange(6),
            "end_page": 8,
            "mice": mice,
            "minions": [{"id": "roach", "space": "H1"}] * random.choice([0, 0, 4]),
            "tiles": [*tiles, {"id": "tile-2", "visited": False}, {"id": "tile-3", "visited": False}],
            "encounters": cards[1:],
            "deck": CARDS,
            "board": {"spaces": sum((r[0] for r in rooms), []), "links": sum((r[1] for r in rooms), [])},
        }
    )


def play_at_random(seed):
    """Each turn's end is as likely as any one kind of action, so that the chapter moves on."""
    random = Random(seed)
    state = start = set_up(random)
    outcomes = []
    while len(outcomes) < ACTIONS:
        actions = list(GAME.candidates(state))
        kind = random.choice(sorted({action.type for action in actions}))
        action = random.choice([action for action in actions if action.type == kind])
        outcomes.append(play_action(action, state, Rules(), Dice(random=random)))
        state = outcomes[-1].state
        if action.type == "next-chapter":
            break
    return start, outcomes


@pytest.fixture(scope="module")
def games():
    return [play_at_random(seed) for seed in range(GAMES)]


def steps(games):
    for start, outcomes in games:
        states = pairwise([start, *(outcome.state for outcome in outcomes)])
        yield from (
            (before, outcome, after) for (before, after), outcome in zip(states, outcomes, strict=True)
        )


def all_cards(state):
    held = [card for mouse in state.mice for card in mouse.equipped + mouse.pack]
    special = [tile.special_search for tile in state.tiles if tile.special_search]
    return Counter([*held, *special, *state.deck, *state.discards, *state.set_aside])


def test_cards_are_conserved(games):
    for before, outcome, after in steps(games):
        assert all_cards(after) == all_cards(before), outcome.action


def test_figures_are_conserved_and_fit_their_spaces(games):
    for before, outcome, after in steps(games):
        assert [mouse.id for mouse in after.mice] == [mouse.id for mouse in before.mice]
        for figure, count in Counter(minion.figure for minion in after.minions).items():
            assert count <= FIGURES_IN_BOX.get(figure, 1)
        crowds = Counter(f.space for f in after.figures if f.space and getattr(f, "kind", "") != "brodie")
        assert max(crowds.values(), default=0) <= 4
        assert sorted(after.initiative) == sorted(after.cards_in_play)
        if outcome.action.type != "next-chapter":
            came = sum(event.facts["count"] for event in outcome.events if event.kind == "minions-placed")
            fell = sum(event.kind == "defeated" for event in outcome.events)
            assert len(after.minions) == len(before.minions) + came - fell


def test_the_hourglass_turns_once_for_each_surge_and_capture_and_never_goes_back(games):
    for before, outcome, after in steps(games):
        if outcome.action.type != "next-chapter":
            assert after.page - before.page == sum(e.kind in ("surge", "captured") for e in outcome.events)
            assert after.wheel < 6 or after.lost


def test_a_refusal_changes_nothing(games):
    refused = [(before, after) for before, outcome, after in steps(games) if outcome.refused]
    assert refused
    assert all(before == after for before, after in refused)


def test_a_replay_from_written_actions_and_faces_gives_the_same_state(games):
    for start, outcomes in games[:10]:
        replay(GAME, GAME.read_state(encode(start)), outcomes)
        state = outcomes[-2].state
        assert GAME.read_state(encode(state, defaults=False)) == state


def test_nine_in_ten_play_rulings_fire(games, corpus, record_property):
    events = [event for _, outcome, _ in steps(games) for event in outcome.events]
    word_all({event.kind: event for event in events}.values())
    fired = {ruling for event in events for ruling in event.rulings}
    assert fired <= set(corpus.rulings)
    for standing in ("source", "base"):
        rulings = corpus.rulings.values()
        wanted = {r.id for r in rulings if (r.game, r.kind, r.standing) == ("mice", "play", standing)}
        report = f"{len(wanted & fired)} of {len(wanted)} fired; not {sorted(wanted - fired)}"
        record_property(standing, report)
        print(f"Mice {standing} rulings: {report}")
        assert len(wanted & fired) >= 0.9 * len(wanted), report
