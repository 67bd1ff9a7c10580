"""Clients of a table's API."""

from uuid import uuid4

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


def cited(move):
    return {ruling for step in move["steps"] for ruling in step["rulings"]}
