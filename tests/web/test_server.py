"""`ruleproof serve`, as a process."""

import re
import signal
import subprocess
import sys
from http.client import HTTPConnection

from ruleproof.web.server import listen
from tests.support import ROOT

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
