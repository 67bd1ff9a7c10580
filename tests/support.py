"""What tests need from outside the project. Each is skipped with its reason when absent, except in CI."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"


def unavailable(reason):
    if os.environ.get("CI"):
        pytest.fail(f"CI may skip no test: {reason}")
    pytest.skip(reason)


def shared_file(name):
    path = SHARED / name
    if not path.exists():
        unavailable(f"../shared/{name} is not here")
    return path
