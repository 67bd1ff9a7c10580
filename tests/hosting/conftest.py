from contextlib import ExitStack, closing

import pytest

from ruleproof.kb.service import KnowledgeBase


@pytest.fixture
def open_kb(private_home):
    """`open_kb(database_url)` gives a knowledge base, as another server would have it."""
    with ExitStack() as stack:

        def open_kb(database_url):
            kb = KnowledgeBase(private_home, database_url)
            stack.enter_context(closing(kb.library))
            return kb

        yield open_kb
