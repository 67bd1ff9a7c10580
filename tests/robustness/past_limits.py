"""Run as a program: sends input far past each limit, with capped memory, and prints what came back."""

import json
import resource
import time

from ruleproof.engine.errors import InputError
from ruleproof.kb.service import KnowledgeBase
from ruleproof.web.app import create_app

MEGABYTE = 2**20
ADDRESS_SPACE = 600 * MEGABYTE
PROCESSOR_SECONDS = 60
TABLE_FILE = b'{"file": "ruleproof table", "format": 1, "game": "mice", "entries": ['
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


def refusals(kb, client):
    """Each with words of the message that it must get."""

    def post(path, data):
        return client.post(path, data=data if isinstance(data, bytes) else json.dumps(data)).json["detail"]

    def play(**action):
        scenario = {"format": 1, "game": "mice", "state": {"mice": ["collin"]}, "actions": [action]}
        return post("/api/simulate", {"scenario": scenario})

    def book(data):
        return kb.library.import_file("book.txt", data, "big")

    yield "1000 characters", lambda: client.get("/api/ask?q=" + "a" * 3_000).json["detail"]
    yield "1000 characters", lambda: kb.ask("2 wards " * 5_000_000)
    yield "262144 bytes", lambda: post("/api/simulate", b" " * 50 * MEGABYTE)
    yield "32 levels", lambda: post("/api/simulate", b"[" * 200_000)
    yield "4000", lambda: post("/api/tables", {"game": "m" * 200_000})
    yield "500", lambda: post("/api/simulate", {"scenario": "mice.attack", "without": ["x"] * 40_000})
    yield "100000", lambda: post("/api/odds", {"scenario": "mice.attack", "samples": 10**12})
    yield "12", lambda: post("/api/explore", {"scenario": "mice.attack", "depth": 10**6})
    yield "500", lambda: play(type="add-cheese", count=1, times=10**8)
    yield "500", lambda: play(type="add-cheese", count=1, rolls={"attack": "$['cheese'] * 100000000"})
    yield "64000 bytes", lambda: kb.open_scenario(b"#" * 50 * MEGABYTE)
    yield "nest", lambda: kb.open_scenario(b"[" * 60_000)
    yield "10000 values", lambda: kb.open_scenario(ALIASES.encode())
    yield "67108864 bytes", lambda: post("/api/table-files", b" " * 65 * MEGABYTE)
    yield "entries: #1", lambda: post("/api/table-files", TABLE_FILE + b"[]," * 20 * MEGABYTE + b"[]]}")
    yield "not an exported", lambda: post("/api/table-files", TABLE_FILE + b"[" + b"[]," * 20 * MEGABYTE)
    yield "not an exported", lambda: post("/api/table-files", b"[" + b"{}," * 20 * MEGABYTE + b"{}]")
    yield "100 MB", lambda: book(b"a" * 101 * MEGABYTE)
    yield "5000000 characters", lambda: book(b"word " * 18 * MEGABYTE)
    yield "200000 lines", lambda: book(b"a\n" * 2 * MEGABYTE)
    yield "20000 characters", lambda: book(b"word " * 500_000)
    yield "1000 pages", lambda: book(b"a\n\f" * 100_000)
    yield "5000 characters", lambda: kb.library.faq.write_house_ruling("mice", "word " * 50_000)


def main():
    resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))
    resource.setrlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS, PROCESSOR_SECONDS))
    kb = KnowledgeBase()
    for wanted, send in refusals(kb, create_app(kb).test_client()):
        started = time.process_time()
        try:
            message = send()
        except InputError as error:
            message = error
        print(json.dumps([wanted, str(message), round(time.process_time() - started, 2)]))


if __name__ == "__main__":
    main()
