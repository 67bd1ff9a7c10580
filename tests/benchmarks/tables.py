"""Measures a live table as its log grows, and a server among many open phones.

    python -m tests.benchmarks.tables [growth] [crowd]

It uses a new SQLite file, or $RULEPROOF_DATABASE.
"""

import asyncio
import os
import random
import re
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

from tests.web.support import LoopbackClient, ServerProcess
from tests.web.tables.support import CHEESE, TableClient

ENDLESS = {"game": "mice", "state": {"mice": ["collin", "nez", "tilda", "lily"]}}
QUESTION = "/api/ask?q=" + quote("2 wards, monster hits for 5. Damage?")
PHONES, TABLES, POLL_SECONDS, CROWD_SECONDS = 200, 50, 0.65, 15


def timed(call, *arguments):
    started = time.perf_counter()
    call(*arguments)
    return 1000 * (time.perf_counter() - started)


def growth(server):
    """Short and long logs take turns, so that the machine's load falls on both alike."""
    client = LoopbackClient(server.port)
    long = TableClient(client, **ENDLESS)
    for length in (400, 5_000):
        while long.seen["moves"] < length:
            long.change("actions?last=0", action=CHEESE)
        short = TableClient(client, **ENDLESS)
        pairs = [(timed(short.act, CHEESE), timed(long.act, CHEESE)) for _ in range(100)]
        early, late = map(statistics.median, zip(*pairs, strict=True))
        print(f"an action after {length}: {late:.1f} ms, {late / early:.2f} times one of the first 100")


async def phone(port, table_id, sent, delays, until):
    """Polls as the page does, and notes how long each move took to arrive."""
    await asyncio.sleep(random.random() * POLL_SECONDS)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    version = 0
    while time.perf_counter() < until:
        writer.write(
            f"GET /tables/{table_id}/screen?version={version} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        if screen := await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1])):
            version = int(re.search(rb'data-version="(\d+)"', screen)[1])
            delays.append(time.perf_counter() - sent[table_id, version])
        await asyncio.sleep(POLL_SECONDS)
    writer.close()


def crowd(server):
    client, asker = LoopbackClient(server.port), LoopbackClient(server.port)
    tables = [TableClient(client, **ENDLESS) for _ in range(TABLES)]
    client.get(f"/tables/{tables[0].id}")

    def ask_until(until):
        taken = []
        while time.perf_counter() < until:
            taken.append(timed(asker.get, QUESTION))
            time.sleep(0.05)
        return sorted(taken)

    def play_until(until):
        while time.perf_counter() < until:  # each table moves every 10 seconds
            table = random.choice(tables)
            sent[table.id, table.seen["version"] + 1] = time.perf_counter()
            table.act(CHEESE)
            time.sleep(10 / TABLES)

    async def phones(until):
        await asyncio.gather(
            *(phone(server.port, tables[n % TABLES].id, sent, delays, until) for n in range(PHONES))
        )

    quiet, sent, delays = ask_until(time.perf_counter() + 3), {}, []
    until = time.perf_counter() + CROWD_SECONDS
    with ThreadPoolExecutor() as pool:
        asked, played = pool.submit(ask_until, until), pool.submit(play_until, until)
        asyncio.run(phones(until))
    played.result()
    for name, taken in (("alone", quiet), (f"among {PHONES} phones", asked.result())):
        print(f"a question {name}: {statistics.median(taken):.1f} ms, at worst {taken[-1]:.0f} ms")
    print(f"a move reaches a phone in {statistics.median(delays):.2f} s, at worst {max(delays):.2f} s")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (growth, crowd)}
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RULEPROOF_HOME"] = folder
        server = ServerProcess(
            os.environ.get("RULEPROOF_DATABASE", f"sqlite:///{folder}/tables.sqlite3")
        ).start()
        try:
            for name in sys.argv[1:] or parts:
                parts[name](server)
        finally:
            server.kill()
