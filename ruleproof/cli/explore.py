from pathlib import Path

import click

from ruleproof.cli.options import (
    chosen_experiment,
    complete_scenario,
    experiment_options,
    json_option,
    lang_option,
    save_option,
    save_scenario,
)
from ruleproof.cli.simulation_display import show_exploration
from ruleproof.cli.terminal import say_json
from ruleproof.engine.goals import Goal
from ruleproof.kb.service import KnowledgeBase
from ruleproof.kb.simulation.search import search


@click.command("explore")
@experiment_options
@click.option("--until", metavar="CONDITION", help="Look for a state in which this expression holds.")
@click.option(
    "--together",
    nargs=2,
    metavar="RULING RULING",
    shell_complete=complete_scenario,
    help="Look for an action in which both rulings apply.",
)
@click.option(
    "--depth", type=int, default=0, show_default=True, help="Actions to try after the scenario's own."
)
@save_option
@lang_option
@json_option
def command(
    until: str | None,
    together: tuple[str, str] | None,
    depth: int,
    save: Path | None,
    lang: str | None,
    as_json: bool,
    **choices: object,
) -> None:
    """Search a scenario's inputs, rolls and further choices for the shortest way to an edge case.

    Inputs that are not given are varied. With neither --until nor --together, it reports the inputs at
    which each result flips.

    \b
    Examples:
      ruleproof explore mages.ward.reduces-damage damage=3
      ruleproof explore mages.energy.maximum --until "state.players[0].energy > 4" --depth 2
    """
    kb = KnowledgeBase()
    found = search(
        kb.corpus, chosen_experiment(kb, **choices), Goal(until, together or ()), depth, lang or "en"
    )
    if save and found.file:
        save_scenario(save, found.file)
    if as_json:
        say_json(found.as_dict())
    else:
        show_exploration(found, lang or "en")
