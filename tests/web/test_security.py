"""The guards, through Flask's test client: nothing here opens a connection."""

import pytest

from ruleproof.web.app import create_app
from ruleproof.web.rate_limit import MOST_REQUESTS, WINDOW_SECONDS, RateLimit

SIMULATION = {"scenario": "mages.ward.reduces-damage"}


@pytest.mark.parametrize("address", ["/", "/nothing", "/api/games", "/static/base.css"])
def test_every_response_has_the_protective_headers(client, address):
    with client.get(address) as response:
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert "unsafe" not in response.headers["Content-Security-Policy"]
        assert response.headers["Referrer-Policy"] == "same-origin"


@pytest.mark.parametrize(
    ("hosts", "host", "status"),
    [
        ([], "localhost:8000", 200),
        ([], "127.0.0.1:8000", 200),
        ([], "[::1]:8000", 200),
        ([], "other.example", 421),
        ([], "localhost.other.example", 421),
        ([], "192.0.2.7", 421),
        (["Rules.example"], "rules.example:8000", 200),
        (["0.0.0.0"], "192.0.2.7:8000", 200),
        (["0.0.0.0"], "other.example", 421),
    ],
)
def test_only_expected_hosts_are_answered(kb, hosts, host, status):
    client = create_app(kb, hosts=hosts).test_client()
    assert [client.get(path, headers={"Host": host}).status_code for path in ("/", "/api/games")] == [
        status
    ] * 2


def test_hosts_may_come_from_the_environment(kb, monkeypatch):
    monkeypatch.setenv("RULEPROOF_HOSTS", "a.example, b.example")
    assert create_app(kb).test_client().get("/", headers={"Host": "b.example"}).status_code == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": "http://localhost"}, 200),
        ({"Origin": "https://proxy.example", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_writes_from_other_sites_are_refused(client, headers, status):
    assert client.post("/api/simulate", json=SIMULATION, headers=headers).status_code == status


def test_a_client_past_the_rate_limit_is_told_to_wait(kb, monkeypatch):
    monkeypatch.setattr("ruleproof.web.rate_limit.MOST_REQUESTS", 2)
    client = create_app(kb).test_client()

    def statuses(address):
        return [client.get("/", environ_base={"REMOTE_ADDR": address}).status_code for _ in range(3)]

    assert statuses("192.0.2.7") == [200, 200, 429]
    assert statuses("192.0.2.8") == [200, 200, 429]
    assert statuses("127.0.0.1") == [200, 200, 200]


def test_the_rate_limit_lifts_with_the_next_window():
    now = [0]
    limit = RateLimit(lambda: now[0])
    assert sum(limit.allows("a") for _ in range(MOST_REQUESTS + 5)) == MOST_REQUESTS
    now[0] += WINDOW_SECONDS
    assert limit.allows("a")


def test_markup_and_template_syntax_in_a_question_stay_text(client):
    page = client.get("/", query_string={"q": '"><script>alert(1)</script> {{ 1234*2 }} {0} wards'}).text
    assert "<script>alert" not in page
    assert "&lt;script&gt;alert(1)&lt;/script&gt; {{ 1234*2 }} {0}" in page


def test_our_own_fault_is_logged_without_the_address(kb, monkeypatch, caplog):
    monkeypatch.setattr(kb, "ruling", lambda *_: 1 / 0)
    response = create_app(kb).test_client().get("/api/rulings/" + "secret" * 2)
    assert (response.status_code, response.mimetype) == (500, "application/problem+json")
    assert "ZeroDivisionError" in caplog.text and "ZeroDivisionError" not in response.text
    assert "secret" * 2 not in caplog.text
