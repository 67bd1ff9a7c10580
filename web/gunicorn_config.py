"""Settings for `gunicorn -c python:ruleproof.web.gunicorn_config`. Its command line overrides them."""

import sys
from contextlib import closing

from flask import Flask

from ruleproof.engine.errors import InputError
from ruleproof.kb.service import KnowledgeBase
from ruleproof.web.app import create_app
from ruleproof.web.request_log import log_to_stderr
from ruleproof.web.server import THREADS

wsgi_app = f"{__name__}:application()"
workers = 2
worker_class = "gthread"
threads = THREADS
limit_request_line = 8_190  # gunicorn's most; its default is too short for a long Russian question or a link
control_socket_disable = True


def on_starting(_: object) -> None:
    """Migrates and builds the indexes once, and reports a fault in one line before any worker starts."""
    try:
        kb = KnowledgeBase()
        with closing(kb.library), kb.library.database.read():
            kb.ask("ready")
    except InputError as error:
        print(f"ruleproof: {error}", file=sys.stderr)
        sys.exit(2)


def application() -> Flask:
    """Starts even if the database has gone since, so that a replaced worker does not stop the server."""
    log_to_stderr()
    return create_app()
