"""A line for each request. It names the route and not the address, which may hold a key or a question."""

import logging
import time

from flask import Flask, Response, g, request

_log = logging.getLogger("ruleproof.requests")


def install(app: Flask) -> None:
    app.before_request(_start_clock)
    app.after_request(_write_line)


def log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s [%(process)d] %(message)s", "%Y-%m-%dT%H:%M:%S%z"))
    _log.handlers, _log.propagate = [handler], False
    _log.setLevel(logging.INFO)


def _start_clock() -> None:
    g.started = time.perf_counter()


def _write_line(response: Response) -> Response:
    method = request.method if request.method.isalpha() and request.method.isascii() else "-"
    milliseconds = 1000 * (time.perf_counter() - g.started)
    _log.info(
        "%s %.10s %s %d %.0fms",
        request.remote_addr or "-",
        method,
        request.url_rule or "-",
        response.status_code,
        milliseconds,
    )
    return response
