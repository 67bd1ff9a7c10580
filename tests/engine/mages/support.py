from functools import partial

from ruleproof.engine.mages import GAME
from tests.engine import support

word_all = partial(support.word_all, GAME.id)


class Table(support.Table):
    game = GAME

    def __getitem__(self, name):
        return self.state.player(name)


def against_monster(monster=12, **player):
    return Table(players=[{"id": "me", **player}], fight={"attacker": "me", "monster": monster})
