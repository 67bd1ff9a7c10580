import pytest

from ruleproof.kb.service import KnowledgeBase
from ruleproof.web.app import create_app
from tests.web.support import ServerProcess
from tests.web.tables.support import TableClient


@pytest.fixture
def api(open_kb, database_url):
    """A client of an application with an empty database of each kind."""
    return create_app(open_kb(database_url)).test_client()


@pytest.fixture(scope="module")
def sqlite_api(private_home, tmp_path_factory):
    """For what does not depend on the database."""
    kb = KnowledgeBase(private_home, f"sqlite:///{tmp_path_factory.mktemp('tables') / 'tables.sqlite3'}")
    yield create_app(kb).test_client()
    kb.library.close()


@pytest.fixture
def table(api):
    return TableClient(api, game="mice")


@pytest.fixture
def server(database_url):
    process = ServerProcess(database_url)
    yield process.start()
    process.kill()
