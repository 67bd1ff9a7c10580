"""An example as its form has changed it."""

from dataclasses import dataclass, replace
from typing import Annotated

from flask import request

from ruleproof.engine.errors import InputError
from ruleproof.kb.answers.boards import BoardPicture, board_picture
from ruleproof.kb.answers.views import Example
from ruleproof.kb.simulation.experiment import SEEDS
from ruleproof.web.context import kb
from ruleproof.web.languages import language
from ruleproof.web.pages.experiments import DIE_PREFIX, INPUT_PREFIX, as_text, experiment_of, prefixed
from ruleproof.web.problems import error_text
from ruleproof.web.routes import read_query


@dataclass(frozen=True)
class ExampleForm:
    example: Example
    texts: dict[str, str]  # what each field holds, a refused value included
    error: str | None = None

    @property
    def board(self) -> BoardPicture | None:
        example = self.example
        start = kb().scenario(example.scenario).bind(example.inputs).state
        return board_picture(example.game, start, example.steps, language())


@dataclass(frozen=True)
class _Roll:
    seed: Annotated[int, SEEDS] | None = None


def example_form(example: Example) -> ExampleForm:
    """Replay with the query's `in.NAME`, `die.ID` and `seed`. An unchanged input keeps its origin."""
    before = {name: as_text(value) for name, value in example.inputs.items()}
    texts = {name: request.args.get(INPUT_PREFIX + name, text) for name, text in before.items()}
    changed = {name: text for name, text in texts.items() if text != before[name]}
    try:
        seed, faces = read_query(_Roll).seed, prefixed(DIE_PREFIX)
        if not changed and seed is None and not faces:
            return ExampleForm(example, texts)
        inputs, seed = {**example.inputs, **changed}, example.seed if seed is None else seed
        replayed = kb().play(
            replace(experiment_of(example), inputs=inputs, seed=seed, faces=faces), language()
        )
    except InputError as error:
        error.place = next((f.label for f in example.fields if f.name == error.place), error.place)
        return ExampleForm(example, texts, error_text(error))
    from_question = tuple(name for name in example.from_question if name not in changed)
    assumed = tuple(name for name in example.assumed if name not in changed)
    return ExampleForm(replace(replayed, from_question=from_question, assumed=assumed), texts)
