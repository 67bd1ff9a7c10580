"""`ruleproof serve` on loopback: its memory over many requests, and a crowd asking while tables play."""

import random
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPException
from statistics import median, quantiles
from urllib.parse import quote

from tests.benchmarks.question_sets import SETS, read
from tests.benchmarks.speed.rows import Row, duration
from tests.benchmarks.tables import ENDLESS
from tests.web.support import LoopbackClient, ServerProcess
from tests.web.tables.support import CHEESE, TableClient

REQUESTS, READINGS, MOST_MEGABYTES, MOST_GROWTH = 50_000, 10, 150, 0.03
CLIENTS, TABLES, CROWD_SECONDS = 50, 20, 60


@contextmanager
def serving(home):
    server = ServerProcess(f"sqlite:///{home}/ruleproof.sqlite3").start()
    try:
        yield server
    finally:
        server.kill()


def memory(home):
    """Every question is new to the server, by a made-up word; one request in ten is for the page."""
    questions, chance = [each.question for read_set in SETS.values() for each in read_set()], random.Random(0)

    def path(number):
        word = "".join(chance.choices("bcdfgklmnprstvz", k=7))
        return f"{'/api/ask' if number % 10 else '/'}?q={quote(f'{word} {chance.choice(questions)}')}"

    def send(paths):
        with closing(LoopbackClient(server.port)) as client:
            return sum(client.get(each).status_code != 200 for each in paths)

    with serving(home) as server, ThreadPoolExecutor() as pool:
        at_start, readings, errors = megabytes(server), [], 0
        for _ in range(READINGS):
            paths = [path(number) for number in range(REQUESTS // READINGS)]
            errors += sum(pool.map(send, (paths[::2], paths[1::2])))
            readings.append(megabytes(server))
    most, halfway, last = max(readings), readings[READINGS // 2 - 1], readings[-1]
    yield Row(
        f"the server's memory over {REQUESTS:,} requests",
        f"{most:.0f} MB at most",
        f"{at_start:.0f} MB at the start",
        f"{errors} errors",
        f"≤ {MOST_MEGABYTES} MB",
        most <= MOST_MEGABYTES and not errors,
    )
    growth = last / halfway - 1
    yield Row(
        "its growth in the second half",
        f"{last:.0f} MB at the end",
        f"{halfway:.0f} MB halfway",
        f"{growth:+.1%}",
        f"flat: ≤ {MOST_GROWTH:.0%}",
        growth <= MOST_GROWTH,
    )


def megabytes(server):
    """Resident memory."""
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])) * 1024 / 1e6


def crowd(home):
    """Nobody pauses. An action is lost unless its table's log is as long as the actions sent to it."""
    paths = [f"/api/ask?q={quote(each.question)}" for each in read("open")]

    def ask(seed, until):
        chance = random.Random(seed)
        with closing(LoopbackClient(server.port)) as client:
            return repeat(lambda: client.get(chance.choice(paths)), until)

    def play(table, until):
        return repeat(lambda: table.send("actions", action=CHEESE), until)

    with serving(home) as server, ThreadPoolExecutor(CLIENTS + TABLES) as pool:
        alone = ask(0, time.perf_counter() + 3)
        tables = [TableClient(LoopbackClient(server.port), **ENDLESS) for _ in range(TABLES)]
        before, until = [table.seen["moves"] for table in tables], time.perf_counter() + CROWD_SECONDS
        asking = pool.map(ask, range(CLIENTS), [until] * CLIENTS)
        played = list(pool.map(play, tables, [until] * TABLES))
        asked = [reply for replies in asking for reply in replies]
        logged = [table.refresh()["moves"] - moves for table, moves in zip(tables, before, strict=True)]
    lost = sum(abs(len(sent) - moves) for sent, moves in zip(played, logged, strict=True))
    errors = sum(not is_good for replies in (asked, *played) for is_good, _ in replies)
    waits = [seconds for _, seconds in asked]
    yield Row(
        f"{CLIENTS} clients ask while {TABLES} tables play, for {CROWD_SECONDS} s",
        f"{len(asked):,} answers (median {duration(median(waits))}, "
        f"p99 {duration(quantiles(waits, n=100)[-1])}), {sum(logged):,} actions",
        f"one client: {duration(median(seconds for _, seconds in alone))}",
        f"{errors} errors, {lost} lost",
        "none",
        not (errors or lost),
    )


def repeat(request, until):
    """Whether each reply was good, and its seconds. A broken connection is an error and the last one."""
    replies = []
    while (started := time.perf_counter()) < until:
        try:
            replies.append((request().status_code == 200, time.perf_counter() - started))
        except (OSError, HTTPException):
            return [*replies, (False, time.perf_counter() - started)]
    return replies
