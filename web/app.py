"""The Flask application: its blueprints, and what every request passes through."""

import os
from collections.abc import Iterable

from flask import Flask

from ruleproof.kb.service import KnowledgeBase
from ruleproof.web import api, context, languages, layout, problems, security
from ruleproof.web.pages import asking, browsing

BLUEPRINTS = (
    api.blueprint,
    asking.blueprint,
    browsing.blueprint,
)


def create_app(kb: KnowledgeBase | None = None, *, hosts: Iterable[str] = ()) -> Flask:
    """The site answers to loopback names, to `hosts`, and to those in $RULEPROOF_HOSTS."""
    app = Flask("ruleproof.web")
    context.install(app, kb or KnowledgeBase())
    security.install(app, [*hosts, *os.environ.get("RULEPROOF_HOSTS", "").replace(",", " ").split()])
    languages.install(app)
    layout.install(app)
    problems.install(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app
