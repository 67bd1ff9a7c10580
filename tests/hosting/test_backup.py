import gzip
import os
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from click.testing import CliRunner

from ruleproof.cli import cli
from ruleproof.web.app import create_app
from tests.hosting.contents import assert_whole_and_writable, fill
from tests.web.tables.support import CHEESE, TableClient


def run(command, file, database_url, *options):
    arguments = [command, str(file), "--database", database_url, *options]
    done = CliRunner().invoke(cli, arguments, catch_exceptions=False)
    return done.exit_code, done.stderr


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'other.sqlite3'}"


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "friday.backup"


def test_everything_survives_a_move_from_sqlite_and_back(open_kb, sqlite_url, database_url, tmp_path):
    tables, last_url = fill(open_kb(sqlite_url)), f"sqlite:///{tmp_path / 'last.sqlite3'}"
    for number, (source, target) in enumerate([(sqlite_url, database_url), (database_url, last_url)]):
        assert run("backup", tmp_path / f"{number}.backup", source) == (0, "")
        assert run("restore", tmp_path / f"{number}.backup", target) == (0, "")
    assert_whole_and_writable(open_kb(database_url), tables)
    assert_whole_and_writable(open_kb(last_url), tables)


def test_a_backup_taken_during_play_holds_one_moment(open_kb, database_url, sqlite_url, backup):
    table = TableClient(
        create_app(open_kb(database_url)).test_client(), game="mice", state={"mice": ["collin"]}
    )
    started, stop = Event(), Event()

    def play():
        while not stop.is_set():
            table.act(CHEESE)
            started.set()

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play)
        try:
            assert started.wait(30) and run("backup", backup, database_url) == (0, "")
        finally:
            stop.set()
        playing.result()
    run("restore", backup, sqlite_url)
    copy = TableClient(create_app(open_kb(sqlite_url)).test_client(), table.id)
    assert (copy.state["page"] - 1) * 6 + copy.state["wheel"] == copy.seen["version"] > 0
    copy.act(CHEESE)  # its next entry would clash with any from a later moment


def test_a_running_server_follows_a_restore(open_kb, database_url, backup):
    kb = open_kb(database_url)
    tables = fill(kb)
    run("backup", backup, database_url)
    mice = TableClient(create_app(kb).test_client(), tables["mice"])
    mice.act(CHEESE, by="before the restore")
    kb.library.remove("harbour", "rules")

    status, message = run("restore", backup, database_url)
    assert status == 2 and "--replace" in message and mice.refresh()["state"]["wheel"] == 3
    assert run("restore", backup, database_url, "--replace") == (0, "")
    mice.refresh()
    assert mice.act(CHEESE, by="after it")["by"] == "after it"
    assert [each.name for each in open_kb(database_url).library.documents()] == ["rules"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-20], "cut short"),
        (lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:], "damaged"),
        (lambda data: b"", "not a backup"),
        (lambda data: gzip.compress(b"a letter"), "not a backup"),
        (lambda data: gzip.compress(b"ruleproof backup, format 1\n"), "not a backup"),
        (lambda data: gzip.compress(b"ruleproof backup, format 2\n"), "has format 2"),
    ],
)
def test_a_bad_backup_changes_nothing(open_kb, sqlite_url, backup, spoil, cause):
    table = TableClient(create_app(open_kb(sqlite_url)).test_client(), game="mice")
    run("backup", backup, sqlite_url)
    backup.write_bytes(spoil(backup.read_bytes()))
    table.act(CHEESE)
    status, message = run("restore", backup, sqlite_url, "--replace")
    assert status == 2 and cause in message
    assert table.refresh()["state"]["wheel"] == 1


def test_a_backup_is_private_and_replaces_no_file(open_kb, sqlite_url, backup):
    assert "nothing to back up" in run("backup", backup, sqlite_url)[1]
    open_kb(sqlite_url).library.faq.set_logging(False)
    assert "Cannot write" in run("backup", backup / "inside", sqlite_url)[1]
    assert run("backup", backup, sqlite_url) == (0, "")
    assert os.name != "posix" or backup.stat().st_mode & 0o077 == 0
    assert "already exists" in run("backup", backup, sqlite_url)[1]
    assert list(backup.parent.glob(".*")) == []
