from contextlib import ExitStack, closing

import pytest

from ruleproof.kb.documents.library import Library
from ruleproof.kb.service import KnowledgeBase


@pytest.fixture
def open_library(corpus, tmp_path):
    with ExitStack() as stack:
        yield lambda url=None, home="home": stack.enter_context(
            closing(Library(corpus, tmp_path / home, url))
        )


@pytest.fixture
def library(open_library):
    return open_library()


@pytest.fixture
def open_kb(private_home, tmp_path):
    """Knowledge bases on the test's own database. They share the corpus's cache, which is slow to build."""
    with ExitStack() as stack:

        def opened(url=f"sqlite:///{tmp_path}/own.sqlite3"):
            kb = KnowledgeBase(private_home, url)
            stack.callback(kb.library.close)
            return kb

        yield opened


@pytest.fixture
def own_kb(open_kb):
    return open_kb()
