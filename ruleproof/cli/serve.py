import signal
import sys

import click

from ruleproof.cli.terminal import say
from ruleproof.kb.service import KnowledgeBase
from ruleproof.web.app import create_app
from ruleproof.web.server import address, listen, make_server


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one."
)
@click.option("--database", metavar="URL", help="A database URL in place of the SQLite default.")
@click.option("--allow-host", multiple=True, metavar="NAME", help="A further name that the site answers to.")
def command(host: str, port: int, database: str | None, allow_host: tuple[str, ...]) -> None:
    """Serve the site and its JSON API.

    \b
    Examples:
      ruleproof serve
      ruleproof serve --port 8080 --allow-host rules.example.org
    """
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # waitress then lets running requests finish
    with listen(host, port) as listener:
        kb = KnowledgeBase(database_url=database)
        kb.ask("ready")  # builds the index before the first visitor waits for it
        server = make_server(create_app(kb, hosts=[host, *allow_host]), listener)
        say(f"ruleproof is at {address(listener)}/ (Ctrl+C stops it)", bold=True)
        server.run()
