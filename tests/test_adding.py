"""docs/adding.md, followed step by step in a copy of the project."""

import os
import re
import shlex
import shutil
import subprocess
import sys

from tests.support import ROOT

STEP = re.compile(r"(?:(Create|Add to|Change) `(\S+)`:\n\n)?^```(\w+)\n(.*?)^```", re.M | re.S)
VISIT = """
import sys
from ruleproof.web.app import create_app
client = create_app().test_client()
for address in sys.argv[1:]:
    assert client.get(address).status_code == 200, address
assert "/new/puddle" not in client.get("/tables").text
assert client.post("/api/tables", json={"game": "puddle"}).status_code == 400
assert client.post("/api/odds", json={"scenario": "puddle.hop"}).json["outcomes"] == {"pads": {"2": "1"}}
"""
PAGES = """
    /?lang=ru /?q=frog+eats+3+flies /games /games/puddle /games/puddle/crib /games/puddle/glossary
    /concepts/puddle:hop /map?game=puddle /rulings/puddle.last-pad /sandbox /sandbox/play?game=puddle
"""


def patched(text, diff):
    before, after = ("".join(line[1:] for line in diff.splitlines(True) if line[0] != sign) for sign in "+-")
    assert text.count(before) == 1
    return text.replace(before, after)


def test_the_walk_through_adds_a_game_and_a_ruling(tmp_path):
    for folder in ("ruleproof", "kb", "engine", "web", "corpus"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    environment = os.environ | {"RULEPROOF_HOME": str(tmp_path / "home"), "PYTHONUTF8": "1"}

    def python(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")

    statuses = []
    for action, name, kind, block in STEP.findall((ROOT / "docs/adding.md").read_text("utf-8")):
        if kind == "console":
            for command, *shown in (part.splitlines() for part in block.split("$ ")[1:]):
                done = python("-m", *shlex.split(command))
                printed = " ".join(done.stdout.split())
                assert all(line in printed for line in shown), done.stdout + done.stderr
                statuses.append(done.returncode)
        elif kind != "text":
            path = tmp_path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            old = "" if action == "Create" else path.read_text("utf-8")
            path.write_text(patched(old, block) if action == "Change" else old + block, "utf-8")
    assert statuses == [0, 1, 0, 0, 0]
    visit = python("-c", VISIT, *PAGES.split())
    assert visit.returncode == 0, visit.stderr
