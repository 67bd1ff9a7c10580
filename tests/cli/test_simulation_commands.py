import json

import pytest

from ruleproof import Ruleproof
from tests.support import code_blocks


def test_the_manuals_file_holds_and_a_wrong_expectation_exits_with_1(run, tmp_path):
    [text], file = code_blocks("simulation.md", "yaml"), tmp_path / "mine.yaml"
    file.write_text(text, "utf-8")
    assert run("verify mine.yaml").stdout == "2 of 2 checks hold\n"
    file.write_text(text.replace("expect: {page: 2}", "expect: {page: 3}"), "utf-8")
    failed = run("simulate mine.yaml --json")
    assert (failed.exit_code, json.loads(failed.stdout)["result"]) == (1, {"page": 2})
    assert "page is 2, expected 3" in failed.stderr
    assert run("verify mine.yaml").exit_code == 1
    assert run("simulate mine.yaml wheel=0").exit_code == 0


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("odds mice.attack attack=2000", "from 0 to 20"),
        ("odds mice.atack", "Did you mean “mice.attack”"),
        ("odds mice.attack atack=1 --lang pl", "„attack”"),
        ("odds missing.yaml", "Cannot read the scenario file"),
        ("simulate mice.attack --die 9.attack.1=bow", "Did you mean “1.attack.1”"),
        ("simulate mice.attack --save .", "Cannot write"),
        ("explore mice.attack --until 'wound > 1'", "Did you mean “wounds”"),
        ("explore mice.attack --until true --depth 99", "from 0 to 12"),
        ("verify .", "Cannot read the scenario file"),
    ],
)
def test_bad_input_exits_with_2_and_its_cause(run, command, message):
    done = run(command)
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr


def test_the_python_api_gives_what_the_commands_print(run, tmp_path):
    api = Ruleproof()
    assert api.odds("mice.attack", {"attack": 1}).as_dict() == json.loads(
        run("odds mice.attack attack=1 --json").stdout
    )
    found = api.explore("mice.attack", {"defense": 0, "weapon": "melee"}, until="wounds == 5")
    assert (found.status, found.inputs["attack"]) == ("found", 5)
    (file := tmp_path / "way.yaml").write_text(found.file, "utf-8")
    assert api.verify(file).ok
    assert "5 wounds" in " ".join(step.text for step in api.simulate(file).steps)
