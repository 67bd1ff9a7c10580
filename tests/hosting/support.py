import time
from contextlib import contextmanager

import psycopg

from tests.web.tables.support import CHEESE


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


@contextmanager
def a_tap_held_up(table, postgresql_url, pool):
    """A request that runs for as long as the block does, and must then succeed."""
    with psycopg.connect(postgresql_url) as holder:
        holder.execute("SELECT 1 FROM live_tables FOR UPDATE")
        running = pool.submit(table.act, CHEESE)
        eventually(lambda: holder.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
        yield
    running.result()
