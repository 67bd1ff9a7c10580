"""A played scenario, worded for one language."""

from collections.abc import Collection, Mapping

from ruleproof.engine.play import Outcome
from ruleproof.engine.scenario import Run, Scenario
from ruleproof.kb.answers import views
from ruleproof.kb.answers.rulings import present_doubt
from ruleproof.kb.corpus.schema import Corpus
from ruleproof.kb.languages import translate
from ruleproof.kb.narration import narrator


def present_run(corpus: Corpus, run: Run, lang: str, given: Collection[str], seed: int = 0) -> views.Example:
    scenario, result = run.scenario, run.result
    return views.Example(
        scenario=scenario.id,
        game=scenario.game,
        title=scenario_title(corpus, scenario, lang),
        inputs=run.situation.inputs,
        from_question=(),
        assumed=tuple(name for name in scenario.inputs if name not in given),
        steps=tuple(step for outcome in run.outcomes for step in present_steps(scenario.game, outcome, lang)),
        result=result,
        fields=tuple(_field(corpus, scenario, name, lang) for name in scenario.inputs),
        figures=_figures(corpus, scenario, result, lang),
        doubts=tuple(present_doubt(corpus, doubt, lang) for doubt in run.doubts),
        rolled=run.rolled,
        seed=seed,
        without=tuple(sorted(run.rules.without)),
        readings=run.rules.readings,
    )


def present_steps(game: str, outcome: Outcome[object], lang: str) -> list[views.Step]:
    tell = narrator(game, lang).tell
    return [views.Step(tell(e), e.rulings, e.kind, e.facts, outcome.refused) for e in outcome.events]


def scenario_title(corpus: Corpus, scenario: Scenario, lang: str) -> str:
    if lang in scenario.title:
        return scenario.title[lang]
    if scenario.id in corpus.rulings:
        return corpus.rulings[scenario.id].title[lang]
    return next(iter(scenario.title.values()), scenario.id)


def label(corpus: Corpus, scenario: Scenario, name: str, lang: str) -> str:
    """Of an input or a result. A user's own scenario may have names that the corpus lacks."""
    if quantity := corpus.quantities.get(scenario.quantity_id(name)):
        return quantity.label[lang]
    return translate("Refused", lang) if name == "refused" else name


def word_value(game: str, value: object, lang: str) -> str:
    if isinstance(value, bool):
        return translate("yes", lang) if value else translate("no", lang)
    if value is None or value == []:
        return "—"
    if isinstance(value, list):
        return ", ".join(word_value(game, item, lang) for item in value)
    return narrator(game, lang).name(value) if isinstance(value, str) else str(value)


def _figures(
    corpus: Corpus, scenario: Scenario, result: Mapping[str, object], lang: str
) -> tuple[views.Figure, ...]:
    """Results that differ only in the inputs that they need are shown once."""
    first_names: dict[tuple[str, str], str] = {}
    for name, value in result.items():
        first_names.setdefault(
            (label(corpus, scenario, name, lang), word_value(scenario.game, value, lang)), name
        )
    return tuple(views.Figure(name, *shown) for shown, name in first_names.items())


def _field(corpus: Corpus, scenario: Scenario, name: str, lang: str) -> views.Field:
    spec, text = scenario.inputs[name], label(corpus, scenario, name, lang)
    optional = spec.default is None
    if spec.choices:
        choices = tuple(
            views.Name(choice, word_value(scenario.game, choice, lang)) for choice in spec.choices
        )
        return views.Field(name, text, "choice", optional, choices=choices)
    if isinstance(spec.default, bool):
        return views.Field(name, text, "flag", optional)
    return views.Field(name, text, "number", optional, spec.min, spec.max)
