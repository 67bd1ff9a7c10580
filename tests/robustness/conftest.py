from contextlib import closing
from types import SimpleNamespace

import pytest

from ruleproof.kb.service import KnowledgeBase
from ruleproof.web.app import create_app
from tests.hosting.contents import fill

HOST_KEY = "a key for the tests"


@pytest.fixture
def stocked(private_home, tmp_path, monkeypatch):
    """A site with a book, house rulings and tables. A fault in it is raised, not turned into a 500."""
    url = f"sqlite:///{tmp_path / 'stocked.sqlite3'}"
    monkeypatch.setenv("RULEPROOF_DATABASE", url)
    monkeypatch.setenv("RULEPROOF_HOST_KEY", HOST_KEY)
    kb = KnowledgeBase(private_home)
    with closing(kb.library):
        app = create_app(kb)
        app.testing = True
        yield SimpleNamespace(
            kb=kb, app=app, tables=fill(kb), as_host={"Authorization": f"Bearer {HOST_KEY}"}
        )
