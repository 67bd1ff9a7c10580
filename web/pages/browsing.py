"""Pages for reading through the rules."""

from flask import Blueprint, render_template

from ruleproof.web.context import kb
from ruleproof.web.languages import language
from ruleproof.web.pages.example_form import example_form

blueprint = Blueprint("browsing", __name__)


@blueprint.get("/rulings/<ruling_id>")
def ruling(ruling_id: str) -> tuple[str, int]:
    found = kb().ruling(ruling_id, language())
    form = example_form(kb().simulate(ruling_id, lang=language())) if found.has_example else None
    return render_template("ruling.html", ruling=found, form=form), 400 if form and form.error else 200
