import re

import jsonschema_rs
import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error

from ruleproof.kb.service import KnowledgeBase
from ruleproof.web.app import create_app
from tests.support import ROOT


@pytest.fixture
def document(client):
    return client.get("/api/openapi.json").json


def test_the_document_is_valid_openapi(document):
    schemathesis.openapi.from_dict(document).validate()


def test_every_api_route_is_in_the_document_and_the_manual(app, document):
    rules = (rule.rule for rule in app.url_map.iter_rules() if rule.rule.startswith(("/api/", "/healthz")))
    paths = {re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule) for rule in rules}
    assert paths == document["paths"].keys()
    manual = without_names("".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md")))
    assert [path for path in paths if not re.search(re.escape(without_names(path)) + r"[`? ]", manual)] == []


def without_names(text):
    return re.sub(r"/[<{]\w+[>}]", "/*", text)


@pytest.mark.parametrize(
    ("path", "address"),
    [
        ("/api/ask", "/api/ask?q=2 wards, monster hits for 5. Damage?"),
        ("/api/concepts/{concept_id}", "/api/concepts/mages:ward"),
        ("/api/doubts", "/api/doubts"),
        ("/api/games/{game_id}/glossary", "/api/games/mice/glossary"),
    ],
)
def test_a_response_fits_its_schema(client, document, path, address):
    schema = document["paths"][path]["get"]["responses"]["200"]["content"]["application/json"]["schema"]
    validator = jsonschema_rs.validator_for({**schema, "components": document["components"]})
    validator.validate(client.get(address).json)
    assert not validator.is_valid({"question": 1})


def test_generated_requests_never_give_a_server_error(tmp_path):
    schema = schemathesis.openapi.from_wsgi("/api/openapi.json", create_app(KnowledgeBase(tmp_path)))
    for result in schema.get_all_operations():
        cases = st.one_of([result.ok().as_strategy(mode) for mode in schemathesis.GenerationMode])

        @settings(max_examples=8, suppress_health_check=list(HealthCheck))
        @given(cases)
        def send(case):
            case.call_and_validate(checks=[not_a_server_error])

        send()
