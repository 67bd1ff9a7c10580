"""Finding odds within the limits of one request: exact where that fits, else sampled."""

import json
from dataclasses import replace

from ruleproof.engine.codec import Range
from ruleproof.engine.errors import InputError
from ruleproof.engine.odds import Distribution
from ruleproof.kb.answers import views
from ruleproof.kb.answers.odds import present_odds, quick_distribution, sample, try_exact
from ruleproof.kb.corpus.schema import Corpus
from ruleproof.kb.simulation.counters import counters, watching
from ruleproof.kb.simulation.experiment import Experiment
from ruleproof.kb.simulation.work import Progress, full_budget, heavy_job, quick_budget, sampling_budget

SAMPLES = Range(1, 100_000)
DEFAULT_SAMPLES = 10_000


def odds(
    corpus: Corpus,
    experiment: Experiment,
    lang: str,
    samples: int | None = None,
    progress: Progress | None = None,
) -> views.Odds:
    """`samples` asks for sampling, even where exact odds would fit."""
    try:
        SAMPLES.check(1 if samples is None else samples)
    except InputError as error:
        raise error.at("samples") from None
    watched = _with_results(experiment)
    found = None if samples else try_exact(watched, quick_budget())
    if found is None:
        watched.play()  # an endless chain is refused here, before the whole budget is spent on it
        with heavy_job():
            found = None if samples else try_exact(watched, full_budget())
            found = found or sample(watched, sampling_budget(), samples or DEFAULT_SAMPLES, progress)
    return _presented(corpus, experiment, watched, found, lang)


def first_odds(corpus: Corpus, experiment: Experiment, lang: str, thorough: bool = False) -> views.Odds:
    """Exact if that is cheap, or if `thorough` and it fits at all; else a small sample."""
    watched, found = _with_results(experiment), None
    if thorough:
        with heavy_job():
            found = try_exact(watched, full_budget())
    return _presented(corpus, experiment, watched, found or quick_distribution(watched), lang)


def _with_results(experiment: Experiment) -> Experiment:
    if experiment.scenario.results:
        return experiment
    every_counter = list(counters(experiment.scenario.game, experiment.situation().state).values())
    return replace(experiment, scenario=watching(experiment.scenario, every_counter))


def _presented(
    corpus: Corpus, experiment: Experiment, watched: Experiment, found: Distribution, lang: str
) -> views.Odds:
    """A scenario that names no results is asked about every counter, and shown those that can change."""
    if watched is not experiment:
        at_start = counters(experiment.scenario.game, experiment.situation().state)
        start = {path: json.dumps(counter.value) for path, counter in at_start.items()}
        changing = {name: values for name, values in found.chances.items() if [*values] != [start.get(name)]}
        found = replace(found, chances=changing)
    return present_odds(corpus, watched, found, lang)
