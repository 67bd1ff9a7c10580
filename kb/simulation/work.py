"""How much a simulation may cost, and how it shares the process with other people's questions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore
from time import sleep

from ruleproof.engine.budget import Budget
from ruleproof.engine.errors import Busy

Progress = Callable[[int, int], object]  # how many are done, of how many

_heavy_jobs = BoundedSemaphore(2)


def quick_budget() -> Budget:
    """For work that never waits its turn, such as the odds in an answer."""
    return Budget(steps=4_000, seconds=0.5, pause=_let_others_run)


def full_budget() -> Budget:
    return Budget(steps=150_000, seconds=10, pause=_let_others_run)


def sampling_budget() -> Budget:
    return Budget(steps=1_000_000, seconds=10, pause=_let_others_run)


def flips_budget() -> Budget:
    """For the flips that come on top of a search."""
    return Budget(steps=30_000, seconds=3, pause=_let_others_run)


@contextmanager
def heavy_job() -> Iterator[None]:
    """A further job is refused, not queued: a waiting one would hold a thread that questions need."""
    if not _heavy_jobs.acquire(blocking=False):
        raise Busy("Other large simulations are running. Try again in a few seconds.")
    try:
        yield
    finally:
        _heavy_jobs.release()


def _let_others_run() -> None:
    sleep(0)  # hands the interpreter to any thread that waits for it
