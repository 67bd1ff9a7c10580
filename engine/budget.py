"""A bound on the work of one calculation."""

from collections.abc import Callable
from time import monotonic

_STEPS_BETWEEN_CHECKS = 32


class OutOfBudget(Exception):
    """The work is unfinished, so nothing may be concluded from it."""


class Budget:
    """Steps make the bound repeatable, and seconds make it hold on a slow machine.

    A step is about one action applied. `pause` is called every few steps, to let other threads run.
    """

    def __init__(self, steps: int, seconds: float, pause: Callable[[], object] | None = None) -> None:
        self.steps = steps
        self.seconds = seconds
        self.spent = 0.0
        self._started = monotonic()
        self._next_check = 0.0
        self._pause = pause

    def spend(self, steps: float = 1) -> None:
        self.spent += steps
        if self.spent >= self._next_check:
            self._next_check = self.spent + _STEPS_BETWEEN_CHECKS
            if self._pause:
                self._pause()
            if self.used >= 1:
                raise OutOfBudget

    def require(self, steps: int) -> None:
        """Give up at once on work that is known not to fit."""
        if steps > self.steps - self.spent:
            raise OutOfBudget

    @property
    def used(self) -> float:
        """The share that is gone, of the steps or of the time."""
        return max(self.spent / self.steps, (monotonic() - self._started) / self.seconds)
