"""Fitted weights, which turn features into chances. tests/benchmarks/fit_weights.py writes them."""

import json
import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

Features = dict[str, float]

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


@cache
def _weights() -> dict[str, Features]:
    return dict(json.loads(WEIGHTS_FILE.read_text("utf-8")))


def chances(model: str, rivals: Sequence[Features]) -> list[float]:
    """Each rival's chance of being the right one; they add up to 1."""
    weights = _weights()[model]
    scores = [sum(weights[name] * value for name, value in features.items()) for features in rivals]
    best = max(scores)
    odds = [math.exp(score - best) for score in scores]
    return [share / sum(odds) for share in odds]
