"""Guards on every request, and protective headers on every response."""

import re
from collections.abc import Collection, Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address

from flask import Flask, Response, request

from ruleproof.web.languages import gettext
from ruleproof.web.problems import Problem
from ruleproof.web.rate_limit import WINDOW_SECONDS, RateLimit

LARGEST_BODY = 256 * 1024  # a view that takes a file raises `request.max_content_length`

_HOST = re.compile(r"(?:\[(?P<address>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+?)\.?)(?::\d{1,5})?")
_EVERY_ADDRESS = {"0.0.0.0", "::"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def install(app: Flask, hosts: Iterable[str]) -> None:
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_BODY
    allowed, rate_limit = {host.lower().strip("[]") for host in hosts}, RateLimit()
    app.before_request(lambda: _check_host(allowed))
    app.before_request(_refuse_cross_site_write)
    app.before_request(lambda: _check_rate(rate_limit))
    app.after_request(_add_headers)


def _check_host(allowed: Collection[str]) -> None:
    """Another site can point its own name at this machine, but cannot make a browser send ours."""
    header = request.headers.get("Host", "localhost")
    match = _HOST.fullmatch(header.lower())
    host = (match["address"] or match["name"]) if match else ""
    if host == "localhost" or host in allowed or request.path == "/healthz":
        return
    if (address := _address(host)) and (address.is_loopback or not _EVERY_ADDRESS.isdisjoint(allowed)):
        return
    detail = gettext(
        "This server does not answer to “{host}”. Start it with --allow-host to add that name.",
        host=(host or header)[:100],
    )
    raise Problem(421, detail)


def _refuse_cross_site_write() -> None:
    """Browsers say where a request comes from. Other clients say nothing, and nobody can lure them."""
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return
    if site := request.headers.get("Sec-Fetch-Site"):
        ours = site in ("same-origin", "none")
    else:
        ours = not request.origin or request.origin.partition("://")[2] == request.headers.get("Host")
    if not ours:
        raise Problem(403, gettext("Another site may not change anything here."))


def _check_rate(rate_limit: RateLimit) -> None:
    """Loopback is exempt: it is the host's own programs, or a proxy that stands for many clients."""
    client = _address(request.remote_addr or "")
    if client and not client.is_loopback and not rate_limit.allows(str(client)):
        raise Problem(
            429, gettext("Wait a few seconds, then try again."), {"Retry-After": str(WINDOW_SECONDS)}
        )


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(text)
    except ValueError:
        return None


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
