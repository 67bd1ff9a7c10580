"""Clients of a table's API, and a server to kill."""

import json
import re
import subprocess
import sys
from http.client import HTTPConnection
from types import SimpleNamespace
from uuid import uuid4

from tests.support import ROOT

CHEESE = {"type": "add-cheese", "count": 1}


class TableClient:
    """Sends each change from the last version that it saw, under a new key."""

    def __init__(self, api, table_id=None, **new_table):
        self.api = api
        reply = api.get(f"/api/tables/{table_id}") if table_id else api.post("/api/tables", json=new_table)
        assert reply.status_code == (200 if table_id else 201), reply.json
        self.seen = reply.json
        self.id = self.seen["id"]
        self.address = f"/api/tables/{self.id}"

    @property
    def state(self):
        return self.seen["state"]

    def send(self, route, **body):
        body = {"version": self.seen["version"], "key": uuid4().hex, **body}
        reply = self.api.post(f"{self.address}/{route}", json=body)
        if reply.status_code == 200:
            self.seen = reply.json
        return reply

    def change(self, route, **body):
        reply = self.send(route, **body)
        assert reply.status_code == 200, reply.json
        return reply.json["latest"]

    def act(self, action, **body):
        return self.change("actions", action=action, **body)

    def refresh(self):
        self.seen = self.api.get(self.address).json
        return self.seen


class LoopbackClient:
    """As much of Flask's test client as TableClient uses, for a server in another process."""

    def __init__(self, port):
        self._connection = HTTPConnection("127.0.0.1", port, timeout=30)

    def get(self, path):
        return self._request("GET", path)

    def post(self, path, **body):
        return self._request("POST", path, json.dumps(body["json"]).encode())

    def close(self):
        self._connection.close()

    def _request(self, method, path, body=None):
        self._connection.request(method, path, body)
        reply = self._connection.getresponse()
        data = reply.read()
        is_json = "json" in reply.getheader("Content-Type", "")
        return SimpleNamespace(status_code=reply.status, data=data, json=is_json and json.loads(data))


class ServerProcess:
    """`ruleproof serve` on loopback. It keeps its port when it is started again."""

    def __init__(self, database_url):
        self.database_url, self.port, self.process = database_url, 0, None

    @property
    def address(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        options = ["--port", str(self.port), "--database", self.database_url]
        command = [sys.executable, "-m", "ruleproof", "serve", *options]
        self.process = subprocess.Popen(command, cwd=ROOT, text=True, stdout=subprocess.PIPE)
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


def cited(move):
    return {ruling for step in move["steps"] for ruling in step["rulings"]}
