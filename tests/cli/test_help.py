import pytest
from click.shell_completion import ShellComplete

from ruleproof.cli import COMMANDS, cli


def offers(line):
    *before, typed = line.split(" ")
    return ShellComplete(cli, {}, "ruleproof", "_RULEPROOF_COMPLETE").get_completions(before, typed)


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("sim", ["simulate"]),
        ("ask --game mi", ["mice"]),
        ("odds mice.vurst-ch", ["mice.vurst-chain"]),
        ("odds mice.attack de", ["defense="]),
        ("simulate mice.attack --without mages.ward.red", ["mages.ward.reduces-damage"]),
        ("simulate mice.attack --without mice.vurst-ch", []),  # a scenario, but no ruling
    ],
)
def test_the_shell_completes_names(line, values):
    assert [offer.value for offer in offers(line)] == values


def test_the_shell_completes_a_scenario_file():
    assert [offer.type for offer in offers("simulate saved/")] == ["file"]


def test_no_commands_summary_is_cut_short(run):
    assert "..." not in run("--help").stdout.partition("Commands:")[2]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_commands_help_has_an_example(run, command):
    assert f"  ruleproof {command}" in run(f"{command} --help").stdout


def test_an_unknown_command_suggests_the_nearest(run):
    done = run("simulat mice.attack")
    assert (done.exit_code, done.stdout) == (2, "")
    assert "Did you mean “simulate”?" in done.stderr
