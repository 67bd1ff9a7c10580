"""Every message that a user can see is in Russian and Polish, with the same placeholders."""

import ast
from functools import cache
from string import Formatter

import jinja2
import polib
import pytest
from jinja2.ext import extract_from_ast

from tests.support import ROOT

# A folder's messages, and the folders whose catalogues it reads.
CATALOGUES = {"engine": ["kb"], "kb": ["kb"], "ruleproof": ["kb"], "web": ["web", "kb"]}
MARKERS = {"translate", "N_", "_", "gettext", "ngettext", "error"}  # `error` is unknown_name's class
FORMS = 3  # plural forms, in both languages


@cache
def trees(folder):
    return {path: ast.parse(path.read_text("utf-8")) for path in (ROOT / folder).rglob("*.py")}


def name_of(node):
    return getattr(node, "id", None)


@cache
def error_classes():
    nodes = (node for folder in CATALOGUES for tree in trees(folder).values() for node in ast.walk(tree))
    bases = {node.name: set(map(name_of, node.bases)) for node in nodes if isinstance(node, ast.ClassDef)}
    found = {"InputError"}
    while more := {name for name in bases if bases[name] & found} - found:
        found |= more
    return found


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def messages(folder):
    """Each message with a file that uses it. Syntax trees also see calls inside f-strings."""
    found = {}
    for path, tree in trees(folder).items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and node.args and name_of(node.func) in MARKERS | error_classes():
                found |= dict.fromkeys(literals(node.args[0]), path.name)
    for path in (ROOT / folder).rglob("*.html"):
        for _, _, texts in extract_from_ast(jinja2.Environment().parse(path.read_text("utf-8"))):
            if message := texts[0] if isinstance(texts, tuple) else texts:
                found[message] = path.name
    return found


@cache
def catalogues(folder, lang):
    return [polib.pofile(str(path)) for path in sorted((ROOT / folder / "locale" / lang).glob("*.po"))]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_messages_are_found_in_errors_code_and_templates():
    assert "Unknown name “{name}”." in messages("engine")
    assert "The question is longer than {limit} characters." in messages("kb")
    assert {"Skip to the content", "{n} check holds", "Not found"} <= messages("web").keys()


@pytest.mark.parametrize("lang", ["ru", "pl"])
@pytest.mark.parametrize("folder", CATALOGUES)
def test_no_translation_is_missing(folder, lang):
    files = [file for source in CATALOGUES[folder] for file in catalogues(source, lang)]
    translated = {entry.msgid for file in files for entry in file.translated_entries()}
    missing = [f"{file}: {text}" for text, file in messages(folder).items() if text not in translated]
    assert not missing, "\n".join(missing)


@pytest.mark.parametrize("lang", ["ru", "pl"])
@pytest.mark.parametrize("folder", ["kb", "web"])
def test_translations_keep_their_placeholders_and_plurals(folder, lang):
    for file in catalogues(folder, lang):
        for entry in file:
            if entry.msgid_plural:
                assert f"nplurals={FORMS}" in file.metadata["Plural-Forms"], file.fpath
                assert len(entry.msgstr_plural) == FORMS, entry.msgid
            wanted = placeholders(entry.msgid_plural or entry.msgid)
            for text in entry.msgstr_plural.values() or [entry.msgstr]:
                assert placeholders(text) == wanted, f"{file.fpath}: {entry.msgid}"
