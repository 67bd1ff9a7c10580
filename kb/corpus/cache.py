"""The corpus, compiled once: reading and validating its YAML takes longer than a whole answer may."""

import pickle
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import cast

from ruleproof.kb.corpus.schema import Corpus
from ruleproof.kb.folders import CORPUS_FOLDER
from ruleproof.kb.search.store import cached_folder, signature


@cache
def corpus_version() -> str:
    """Changes with the corpus, and with the code that compiles and indexes it."""
    code = ("ruleproof.kb.corpus", "ruleproof.kb.search", "ruleproof.engine")
    modules = [path for package in code for path in Path(str(files(package))).glob("*.py")]
    return signature([*CORPUS_FOLDER.rglob("*.yaml"), *modules])


def cached_corpus(cache_root: Path) -> Corpus:
    folder = cached_folder(cache_root, "corpus", corpus_version(), _compile)
    return cast(Corpus, pickle.loads((folder / "corpus.pickle").read_bytes()))


def _compile(folder: Path) -> None:
    from ruleproof.kb.corpus.loading import load_corpus

    (folder / "corpus.pickle").write_bytes(pickle.dumps(load_corpus()))
