"""What pyproject.toml asks for, and all that this brings with it."""

import tomllib
from contextlib import suppress
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support import ROOT

FOLDERS = ("ruleproof", "kb", "engine", "web", "corpus")
_PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
RUNTIME = _PYPROJECT["project"]["dependencies"]
OPTIONAL = [text for extra in _PYPROJECT["project"]["optional-dependencies"].values() for text in extra]
DEVELOPMENT = _PYPROJECT["dependency-groups"]["dev"]


def names(texts):
    return {canonicalize_name(Requirement(text).name) for text in texts}


def with_dependencies(texts, **platform):
    """By the installed packages' own metadata. `platform` overrides this machine's environment markers."""
    waiting, seen = [Requirement(text) for text in texts], set()
    while waiting:
        wanted = waiting.pop()
        name = canonicalize_name(wanted.name)
        for extra in {"", *wanted.extras} - {extra for known, extra in seen if known == name}:
            seen.add((name, extra))
            with suppress(metadata.PackageNotFoundError):  # one for another platform
                needs = map(Requirement, metadata.requires(name) or ())
                waiting += [
                    n for n in needs if not n.marker or n.marker.evaluate({**platform, "extra": extra})
                ]
    return {name for name, _ in seen}
