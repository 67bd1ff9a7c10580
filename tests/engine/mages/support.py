from random import Random

from ruleproof.engine.dice import Dice
from ruleproof.engine.mages import GAME
from ruleproof.engine.play import Rules, play_action
from ruleproof.kb.languages import LANGUAGES
from ruleproof.kb.narration import narrator


class Table:
    """A game that is sent actions as plain data, as a live table sends them."""

    def __init__(self, **state):
        self.state = GAME.read_state(state)
        self.rolls = []

    def attempt(self, kind, rolls=None, **fields):
        action = GAME.read_action({"type": kind, **fields})
        outcome = play_action(action, self.state, Rules(), Dice(rolls, Random(0)))
        self.state = outcome.state
        self.rolls += outcome.rolls
        word_all(outcome.events)
        return outcome

    def do(self, kind, **fields):
        outcome = self.attempt(kind, **fields)
        assert not outcome.refused, outcome.events
        return outcome

    def refusal(self, kind, **fields):
        outcome = self.attempt(kind, **fields)
        assert outcome.refused
        return outcome.events[0].kind

    def __getitem__(self, name):
        return self.state.player(name)


def against_monster(monster=12, **player):
    return Table(players=[{"id": "me", **player}], fight={"attacker": "me", "monster": monster})


def word_all(events):
    """Raises if a catalogue lacks an event, or asks for a fact that it does not carry."""
    return [narrator("mages", lang).tell(event) for event in events for lang in LANGUAGES]
