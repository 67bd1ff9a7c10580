from functools import partial

from ruleproof.engine.mice import GAME
from tests.engine import support

word_all = partial(support.word_all, GAME.id)


class Table(support.Table):
    game = GAME

    def __getitem__(self, name):
        return self.state.mouse(name)


def kinds(outcome):
    return [event.kind for event in outcome.events]
