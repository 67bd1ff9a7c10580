"""The Flask application: its blueprints, and what every request passes through."""

import os
from collections.abc import Iterable

from flask import Flask

from ruleproof.kb.service import KnowledgeBase
from ruleproof.web import (
    api,
    context,
    languages,
    layout,
    pictures,
    problems,
    quotes,
    security,
    simulation_api,
)
from ruleproof.web.pages import asking, browsing, concept_map, sandbox, simulating

BLUEPRINTS = (
    api.blueprint,
    simulation_api.blueprint,
    asking.blueprint,
    browsing.blueprint,
    concept_map.blueprint,
    simulating.blueprint,
    sandbox.blueprint,
)


def create_app(kb: KnowledgeBase | None = None, *, hosts: Iterable[str] = ()) -> Flask:
    """The site answers to loopback names, to `hosts`, and to those in $RULEPROOF_HOSTS."""
    app = Flask("ruleproof.web")
    context.install(app, kb or KnowledgeBase())
    security.install(app, [*hosts, *os.environ.get("RULEPROOF_HOSTS", "").replace(",", " ").split()])
    languages.install(app)
    layout.install(app)
    problems.install(app)
    pictures.install(app)
    quotes.install(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app
