"""Each fault heals, or gets one line that says what to do."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from ruleproof.kb.service import KnowledgeBase
from ruleproof.web.app import create_app
from tests.databases import free_port
from tests.hosting.contents import ATTACHED, fill
from tests.support import copy_project, one_line_refusal, run_ruleproof, unavailable

WARDS = "I have 2 wards and the monster hits for 5, how much do I take?"

# Root may write anywhere, so it becomes nobody. Python may lie where only root can read, so
# the command first runs as root in another home, which loads every module.
AS_NOBODY = """
import os, sys
from click.testing import CliRunner
from ruleproof.cli import cli, main
if os.geteuid() == 0:
    CliRunner().invoke(cli, sys.argv[2:], env={"RULEPROOF_HOME": sys.argv[1]})
    os.setgroups([]); os.setgid(65534); os.setuid(65534)
del sys.argv[1]
main()
"""


@pytest.fixture
def home(kb, private_home, tmp_path):
    """With the built-in indexes ready, and something of every kind stored."""
    kb.ask(WARDS)
    shutil.copytree(
        private_home / "cache", tmp_path / "home" / "cache", ignore=shutil.ignore_patterns("library")
    )
    stocked = KnowledgeBase(tmp_path / "home")
    with closing(stocked.library):
        fill(stocked)
        stocked.ask(ATTACHED, "harbour")
    return tmp_path / "home"


def test_damaged_caches_heal(home):
    files = [path for path in (home / "cache").rglob("*") if path.is_file() and path.name != "SEAL"]
    for path in files:
        path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    kb = KnowledgeBase(home)
    with closing(kb.library):
        assert len(files) > 5 and kb.ask(WARDS).value == 3
        assert kb.ask(ATTACHED, "harbour").ruling.id == "harbour.2.1"


def test_a_damaged_database_is_left_alone_and_the_advice_works(home, tmp_path):
    def run(*arguments):
        return run_ruleproof(*arguments, environment={"RULEPROOF_HOME": home})

    file = home / "ruleproof.sqlite3"
    run("backup", tmp_path / "backup")
    damaged = file.read_bytes()[:4096].ljust(file.stat().st_size, b"\xaa")
    file.write_bytes(damaged)
    assert "ruleproof restore" in one_line_refusal(run("ask", WARDS))
    assert file.read_bytes() == damaged
    file.rename(tmp_path / "damaged")
    run("restore", tmp_path / "backup")
    assert "harbour/rules" in run("library", "list").stdout


def test_a_read_only_home_answers_until_it_holds_a_database(home):
    if os.name != "posix":
        unavailable("read-only folders need a POSIX system")
    with TemporaryDirectory() as name:
        folder = copy_project(Path(name))
        (folder / "empty").mkdir()
        shutil.copytree(home, folder / "used")
        for path in (folder, folder / "empty", folder / "used", *(folder / "used").rglob("*")):
            path.chmod(0o555)

        def run(locked, *arguments):
            command = [sys.executable, "-B", "-c", AS_NOBODY, str(home), *arguments]
            env = os.environ | {"RULEPROOF_HOME": locked}
            return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)

        done = run("empty", "ask", "--json", WARDS)
        assert (done.stderr, done.returncode) == ("", 0) and json.loads(done.stdout)["value"] == 3
        assert "set RULEPROOF_HOME" in one_line_refusal(run("empty", "faq", "log", "off"))
        assert "set RULEPROOF_HOME" in one_line_refusal(run("used", "ask", WARDS))


@pytest.fixture
def closed_port_url():
    return f"postgresql://me:hunter2@127.0.0.1:{free_port()}/games"


@pytest.mark.parametrize("command", [("serve", "--port", 0), ("ask", WARDS)], ids=["serve", "ask"])
def test_an_unreachable_database_gets_one_line(closed_port_url, command):
    line = one_line_refusal(run_ruleproof(*command, environment={"RULEPROOF_DATABASE": closed_port_url}))
    assert "Check that its server is running" in line and "hunter2" not in line


def test_without_its_database_the_site_says_so(open_kb, closed_port_url, caplog):
    client = create_app(open_kb(closed_port_url)).test_client()
    for address in ("/", "/?q=wards", "/healthz", "/api/ask?q=wards", "/tables/" + "x" * 22):
        reply = client.get(address)
        assert reply.status_code == 503 and "Check that its server is running" in reply.text, address
        assert "hunter2" not in reply.text + caplog.text
