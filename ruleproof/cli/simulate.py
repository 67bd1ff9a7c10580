import click

from ruleproof.cli.display import show_example
from ruleproof.cli.options import complete_scenario, json_option, lang_option, read_assignments
from ruleproof.cli.terminal import say_json
from ruleproof.kb.service import KnowledgeBase


@click.command("simulate")
@click.argument("scenario", shell_complete=complete_scenario)
@click.argument("inputs", nargs=-1, metavar="[NAME=VALUE]...")
@click.option("--seed", type=int, default=0, show_default=True, help="For the dice that are not given.")
@click.option(
    "--without",
    multiple=True,
    metavar="RULING",
    shell_complete=complete_scenario,
    help="Switch a ruling off.",
)
@click.option("--reading", multiple=True, metavar="DOUBT=OPTION", help="Take a side on a disputed reading.")
@lang_option
@json_option
def command(
    scenario: str,
    inputs: tuple[str, ...],
    seed: int,
    without: tuple[str, ...],
    reading: tuple[str, ...],
    lang: str | None,
    as_json: bool,
) -> None:
    """Play a ruling's example or a named scenario.

    \b
    Examples:
      ruleproof simulate mages.ward.reduces-damage wards=1 damage=4
      ruleproof simulate mice.surge.repeat --without mice.surge.repeat
    """
    lang = lang or "en"
    example = KnowledgeBase().simulate(
        scenario,
        read_assignments(inputs),
        seed=seed,
        without=without,
        readings=read_assignments(reading),
        lang=lang,
    )
    if as_json:
        say_json(example.as_dict())
    else:
        show_example(example, lang)
