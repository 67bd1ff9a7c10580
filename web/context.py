"""What a view may know about the application and the request that it serves."""

from typing import cast

from flask import Flask, current_app, request

from ruleproof.kb.service import KnowledgeBase


def install(app: Flask, knowledge_base: KnowledgeBase) -> None:
    app.extensions["ruleproof.kb"] = knowledge_base


def kb() -> KnowledgeBase:
    return cast(KnowledgeBase, current_app.extensions["ruleproof.kb"])


def is_api_request() -> bool:
    return request.path.startswith("/api/") or request.path == "/healthz"
