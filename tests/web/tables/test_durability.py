"""A server that is killed, out of disk or crowded loses no acknowledged action, and says when one failed."""

import resource
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPException
from threading import Semaphore
from urllib.parse import urlsplit

import pytest

from ruleproof.web.app import create_app
from tests.support import unavailable
from tests.web.support import LoopbackClient, ServerProcess, serving
from tests.web.tables.support import CHEESE, TableClient

ENDLESS = {"game": "mice", "state": {"mice": ["collin"]}}


def cheese_so_far(table):
    return (table.state["page"] - 1) * 6 + table.state["wheel"]


def test_a_server_killed_during_writes_has_lost_nothing(server):
    written = Semaphore(0)

    def write_until_it_dies(table):
        with closing(table.api):
            try:
                while True:
                    table.act(CHEESE, key=table.seen["version"])
                    written.release()
            except (OSError, HTTPException):
                return table.seen

    # Begun before the race, in which SQLite may keep one writer waiting until the kill.
    tables = [TableClient(LoopbackClient(server.port), **ENDLESS) for _ in range(4)]
    for table in tables:
        table.act(CHEESE, key=0)
    with ThreadPoolExecutor(4) as pool:
        acknowledged = pool.map(write_until_it_dies, tables)
        enough = all(written.acquire(timeout=30) for _ in range(60))
        server.kill()
    assert enough
    with closing(LoopbackClient(server.start().port)) as client:
        for seen in acknowledged:
            table = TableClient(client, seen["id"])
            assert table.seen["log"][: seen["version"]] == seen["log"]
            table.act(CHEESE, key=seen["version"], version=seen["version"])  # the tap that got no answer
            assert cheese_so_far(table) == len(table.seen["log"]) == seen["version"] + 1


def assert_it_fails_aloud_and_recovers(table, make_room):
    replies = (table.send("actions", action=CHEESE, key=number) for number in range(200))
    failed = next(reply for reply in replies if reply.status_code != 200)
    saved = table.seen["version"]
    assert failed.status_code == 503 and "Cannot use" in failed.json["detail"]
    assert table.refresh()["version"] == saved > 0
    make_room()
    table.act(CHEESE, key=saved, by="again")
    assert cheese_so_far(table) == len(table.seen["log"]) == saved + 1
    assert table.seen["log"][-1]["by"] == "again"


def test_a_full_disk_under_sqlite(tmp_path):
    """The operating system refuses to let the server's files grow."""
    if sys.platform != "linux":
        unavailable("only Linux can limit another process's file size")
    server = ServerProcess(f"sqlite:///{tmp_path / 'full.sqlite3'}").start()

    def allow(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    try:
        with closing(LoopbackClient(server.port)) as client:
            table = TableClient(client, **ENDLESS)
            allow(max(file.stat().st_size for file in tmp_path.iterdir()) + 200_000)
            assert_it_fails_aloud_and_recovers(table, lambda: allow(resource.RLIM_INFINITY))
    finally:
        server.kill()


@pytest.mark.parametrize("timing", ["NOT DEFERRABLE", "INITIALLY DEFERRED"])
def test_a_full_disk_under_postgresql(open_kb, postgresql_url, timing):
    """The database raises its own `disk_full` error, on the write or on the commit."""
    import psycopg

    kb = open_kb(postgresql_url)
    table = TableClient(create_app(kb).test_client(), **ENDLESS)
    with psycopg.connect(postgresql_url, autocommit=True) as admin:
        admin.execute(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'"
        )
        admin.execute(
            f"CREATE CONSTRAINT TRIGGER no_room AFTER INSERT ON table_entries {timing} "
            "FOR EACH ROW WHEN (NEW.version > 3) EXECUTE FUNCTION no_room()"
        )
        assert_it_fails_aloud_and_recovers(table, lambda: admin.execute("DROP FUNCTION no_room CASCADE"))


def test_two_hundred_open_phones_leave_room_for_a_question(sqlite_api):
    table = TableClient(sqlite_api, game="mice")
    with serving(sqlite_api.application) as address, ExitStack() as stack:
        *phones, asker = (
            stack.enter_context(closing(LoopbackClient(urlsplit(address).port))) for _ in range(201)
        )
        for phone in phones:
            assert phone.get(f"/tables/{table.id}/screen?version=0").data == b""
        assert asker.get("/api/ask?q=mages.ward.duration").json["status"] == "answered"
        table.act(CHEESE)
        assert b'data-version="1"' in phones[0].get(f"/tables/{table.id}/screen?version=0").data
