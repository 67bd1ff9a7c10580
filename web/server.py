"""Serving the application with waitress."""

import errno
import logging
import socket
from typing import cast

from flask import Flask
from waitress.server import BaseWSGIServer, create_server

from ruleproof.engine.errors import InputError

THREADS = 8
MOST_CONNECTIONS = 900  # within the 1,024 open files that a process is commonly allowed
LARGEST_UPLOAD = 64 * 1024 * 1024


def listen(host: str, port: int) -> socket.socket:
    """Taken before anything is loaded, so that a busy port is reported at once."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # a name that cannot be encoded is a TypeError
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise InputError("Port {port} is in use. Choose another with --port.", port=port) from None
        raise InputError(
            "Cannot listen on {host}, port {port}: {reason}", host=host, port=port, reason=error
        ) from None


def make_server(app: Flask, listener: socket.socket) -> BaseWSGIServer:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is no fault
    server = create_server(
        app,
        sockets=[listener],
        threads=THREADS,
        connection_limit=MOST_CONNECTIONS,
        asyncore_use_poll=True,
        max_request_body_size=LARGEST_UPLOAD + 1,  # waitress refuses this size itself
        ident="ruleproof",
    )
    return cast(BaseWSGIServer, server)


def address(listener: socket.socket) -> str:
    """Where a browser on this machine finds the server."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
