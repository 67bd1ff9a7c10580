import pytest
from hypothesis import settings

from ruleproof.kb.corpus.loading import load_corpus
from ruleproof.kb.service import KnowledgeBase

pytest_plugins = ["tests.databases", "tests.web.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_home(tmp_path_factory):
    """No test reads or writes the real user's data."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULEPROOF_HOME", str(home))
        patch.delenv("RULEPROOF_DATABASE", raising=False)
        yield home


@pytest.fixture(scope="session")
def corpus():
    return load_corpus()


@pytest.fixture(scope="session")
def kb(private_home):
    """Shared by all tests: ask it, but store nothing in it."""
    return KnowledgeBase(private_home)
