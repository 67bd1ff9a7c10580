"""The one place where games are registered. Each has a package here and a folder in the corpus."""

from functools import cache
from importlib import import_module
from typing import Any, cast

from ruleproof.engine.errors import unknown_name
from ruleproof.engine.game import Game

GAME_IDS = ("mice", "mages")


@cache
def load_game(game_id: str) -> Game[Any]:
    """Imported on first use, so that a question about one game does not pay for the others."""
    if game_id not in GAME_IDS:
        raise unknown_name(game_id, GAME_IDS).at("game")
    return cast(Game[Any], import_module(f"ruleproof.engine.{game_id}").GAME)
