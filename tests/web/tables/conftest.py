import pytest

from ruleproof.kb.service import KnowledgeBase
from ruleproof.web.app import create_app
from tests.web.tables.support import ServerProcess, TableClient


def _client_of(home, database_url):
    kb = KnowledgeBase(home, database_url)
    yield create_app(kb).test_client()
    kb.library.close()


@pytest.fixture
def api(private_home, database_url):
    """A client of an application with an empty database of each kind."""
    yield from _client_of(private_home, database_url)


@pytest.fixture(scope="module")
def sqlite_api(private_home, tmp_path_factory):
    """For what does not depend on the database."""
    yield from _client_of(private_home, f"sqlite:///{tmp_path_factory.mktemp('tables') / 'tables.sqlite3'}")


@pytest.fixture
def table(api):
    return TableClient(api, game="mice")


@pytest.fixture
def server(database_url):
    process = ServerProcess(database_url)
    yield process.start()
    process.kill()
