"""The ordinary actions that players might try next. The rules refuse some of them."""

from collections.abc import Iterator

from ruleproof.engine.mice.abilities import (
    ABILITIES,
    KNOWN_COSTS,
    LEVEL_UP_COST,
    BuyAction,
    LevelUp,
    UseAbility,
)
from ruleproof.engine.mice.battle import Battle
from ruleproof.engine.mice.campaign import NextChapter
from ruleproof.engine.mice.exploring import EnterTile, Explore
from ruleproof.engine.mice.figures import Mouse
from ruleproof.engine.mice.gear import weapons
from ruleproof.engine.mice.items import Discard, Equip, PlayCard, Search, Share
from ruleproof.engine.mice.minion_turn import MinionTurn
from ruleproof.engine.mice.movement import Move, Scurry, Shift, StandUp
from ruleproof.engine.mice.placing import PlaceMinions
from ruleproof.engine.mice.state import State
from ruleproof.engine.mice.turns import EndTurn, Recover, StartTurn
from ruleproof.engine.play import Action

_LONGEST_PATH = 4


def candidates(state: State) -> Iterator[Action[State]]:
    if state.outcome:
        yield NextChapter()
        return
    if state.due:
        yield from (PlaceMinions(kinds) for kinds in (("rat", "rat"), ("roach", "roach"), ("spider",), ()))
    mouse = state.mouse(state.current)
    if not state.turn.acted and (mouse is None or "charmed" in mouse.statuses):
        yield MinionTurn()
    if mouse and not mouse.captured and not state.turn.over:
        yield from _moves(state, mouse)
        yield from _actions(state, mouse)
        yield from _free_actions(state, mouse)
    for one in state.mice:
        if not one.captured:
            yield from _at_any_time(state, one)
    space = state.board.space(mouse.space) if mouse else None
    if space and len(space.current) > 1:
        yield from (EndTurn(branch) for branch in space.current)
    elif state.turn.acted or not state.figures_of(state.current) or mouse:
        yield EndTurn()


def _moves(state: State, mouse: Mouse) -> Iterator[Action[State]]:
    if state.turn.points is None:
        yield StartTurn()
    if "knocked-down" in mouse.statuses:
        yield StandUp()
    if mouse.space is not None and not (state.turn.moved and state.turn.acted):
        for path in state.board.routes(mouse.space, lambda link: link.kind != "wall").values():
            if 0 < len(path) <= _LONGEST_PATH:
                yield Scurry(path) if state.turn.moved else Move(path)


def _actions(state: State, mouse: Mouse) -> Iterator[Action[State]]:
    if state.turn.acted:
        if mouse.id in state.round.inspired:
            yield BuyAction()
        return
    held = [card.id for card in weapons(mouse)]
    for minion in state.minions_on(mouse.tile):
        cards = minion.initiative_cards if len(minion.cards) > 1 else (None,)
        choices = dict.fromkeys(held) if len(held) > 1 else (None,)
        yield from (Battle(minion.id, weapon, card) for weapon in choices for card in cards)
    if mouse.statuses & {"stunned", "webbed"}:
        yield Recover()
    if state.deck:
        yield from (Search(), Search(keep=False))
    if state.tile(mouse.tile).special_search:
        yield Search(special=True)
    if not state.minions_on(mouse.tile):
        for tile in state.tiles:
            if tile.id != mouse.tile:
                yield Explore(tile.id)
                if len(state.mice_on(mouse.tile)) > 1:
                    yield EnterTile(tile.id, (mouse.id,))


def _free_actions(state: State, mouse: Mouse) -> Iterator[Action[State]]:
    wearable = [card.id for card in mouse.pack if card.kind in ("weapon", "armor", "accessory")]
    yield from (Equip((name,)) for name in dict.fromkeys(wearable))
    yield from (
        Equip(remove=(name,)) for name in dict.fromkeys(c.id for c in mouse.equipped if not c.starting)
    )
    found = dict.fromkeys(card.id for card in mouse.pack + mouse.equipped if not card.starting)
    for other in state.mice_on(mouse.tile):
        if other != mouse:
            yield from (Share(other.id, (name,)) for name in found)
            if mouse.cheese:
                yield Share(other.id, cheese=1)
    yield from (Discard(mouse.id, name) for name in dict.fromkeys(card.id for card in mouse.pack))
    if mouse.cheese >= LEVEL_UP_COST:
        yield from (LevelUp(ability) for ability in ABILITIES if ability not in mouse.abilities)


def _at_any_time(state: State, mouse: Mouse) -> Iterator[Action[State]]:
    playable = (card.id for card in mouse.pack if card.kind in ("scroll", "trick", "party-item"))
    yield from (PlayCard(mouse.id, name) for name in dict.fromkeys(playable))
    if state.turn.may_shift == mouse.id:
        yield from (Shift(mouse.id, space.id) for space in state.board.on_tile(mouse.tile))
    for ability in mouse.abilities if mouse.cheese else ():
        cost = None if ability in KNOWN_COSTS else 1  # a stand-in for the printed cost
        targets = state.minions_on(mouse.tile) if ability == "set-trap" else state.mice_on(mouse.tile)
        yield from (UseAbility(mouse.id, ability, target.id, cost) for target in targets)
