"""`ruleproof serve`, as a process."""

import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

from ruleproof.web.server import listen
from tests.hosting.support import a_tap_held_up
from tests.support import ROOT
from tests.web.tables.support import LoopbackClient, TableClient

SERVE = [sys.executable, "-m", "ruleproof", "serve", "--port"]


def test_it_serves_on_loopback_and_stops_cleanly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*SERVE, "0"], cwd=ROOT, text=True, **pipes) as server:
        try:
            port = re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1]
            connection = HTTPConnection("127.0.0.1", int(port), timeout=30)
            connection.request("GET", "/healthz")
            assert connection.getresponse().status == 200
            connection.close()
            server.send_signal(signal.SIGTERM)
            assert (server.wait(15), server.stderr.read()) == (0, "")
        finally:
            server.kill()


def test_a_busy_port_gets_one_line():
    with listen("127.0.0.1", 0) as taken:
        port = str(taken.getsockname()[1])
        done = subprocess.run([*SERVE, port], cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert done.stderr == f"ruleproof: Port {port} is in use. Choose another with --port.\n"


def test_it_logs_routes_and_finishes_a_running_request_before_it_stops(postgresql_url):
    command = [*SERVE, "0", "--log-requests", "--database", postgresql_url]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as server, ThreadPoolExecutor(1) as pool:
        try:
            port = int(re.search(r"127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])
            with closing(LoopbackClient(port)) as client:
                table = TableClient(client, game="mice")
                client.get("/%1B%5B2J%0Aforged?q=private")
                with a_tap_held_up(table, postgresql_url, pool):
                    server.terminate()
            log = server.communicate(timeout=30)[1]
        finally:
            server.kill()
    assert server.returncode == 0
    assert [line.split()[2:-1] for line in log.splitlines()] == [
        ["127.0.0.1", "POST", "/api/tables", "201"],
        ["127.0.0.1", "GET", "-", "404"],
        ["127.0.0.1", "POST", "/api/tables/<table_id>/actions", "200"],
    ]
