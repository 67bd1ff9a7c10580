"""Fitting a question to a scenario: its numbers to the inputs, and what it asks for to a result."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from ruleproof.engine.scenario import Scenario, Value
from ruleproof.kb.corpus.schema import Corpus, Ruling
from ruleproof.kb.questions.binding import Binding, bind
from ruleproof.kb.questions.cues import Cues, Hits
from ruleproof.kb.questions.grammar import Form, read_form
from ruleproof.kb.questions.numbers import Mention, find_numbers
from ruleproof.kb.questions.reading import Reading
from ruleproof.kb.questions.weights import Features
from ruleproof.kb.search.glossary import Glossary

_HEAD = 2.0  # the "damage" of "how much damage"
_IN_FOCUS = 1.5
_IN_SENTENCE = 0.4
_ELSEWHERE = 0.15
_USES_A_NUMBER = 0.6
_LACKS_A_NUMBER = 0.8


@dataclass(frozen=True)
class Fit:
    scenario: Scenario
    binding: Binding
    result: str | None  # the one asked for
    missing: tuple[str, ...]  # inputs that it needs and the question does not give
    evidence: float  # how well the asking words point at it

    @property
    def gives_value(self) -> bool:
        return self.result is not None and not self.missing and not self.binding.is_doubtful


class Situations:
    def __init__(self, corpus: Corpus, glossary: Glossary) -> None:
        self.corpus = corpus
        self.cues = Cues(corpus, glossary)
        self.spanning: dict[str, list[Scenario]] = defaultdict(list)
        for scenario in corpus.scenarios.values():
            for ruling in scenario.rulings:
                self.spanning[ruling].append(scenario)


class Situation:
    """One question's numbers and asking words, ready to be tried on any ruling."""

    def __init__(self, situations: Situations, reading: Reading, known: Mapping[str, Value]) -> None:
        self._corpus = situations.corpus
        self._situations = situations
        self._known = known
        self._fits: dict[str, Fit] = {}
        self.reading = reading
        self.form: Form = read_form(reading)
        self.numbers: list[Mention] = find_numbers(reading)
        self.firm = sum(number.is_firm for number in self.numbers)

    def fit(self, ruling: str) -> Fit | None:
        """The ruling's example; or a scenario that spans the ruling, if that takes more of the numbers."""
        own = self._corpus.scenarios.get(ruling)
        if own is None:
            return None
        spanning = self._situations.spanning.get(ruling, ()) if self.firm else ()
        wider = [fit for fit in map(self.fit_scenario, spanning) if fit.gives_value]
        return max([self.fit_scenario(own), *wider], key=lambda fit: (len(fit.binding.used), fit.gives_value))

    def features(self, ruling: str) -> Features:
        """What the numbers say for the ruling."""
        fit = self.fit(ruling) if self.firm and self.form.kind != "yes-no" else None
        if fit is None:
            return {}
        return {
            "numbers_used": min(len(fit.binding.used) / self.firm, 1) * (not fit.binding.is_doubtful),
            "numbers_give_value": fit.gives_value and bool(fit.binding.used),
            "numbers_strength": fit.binding.strength / self.firm / 5,
            "result_evidence": min(fit.evidence, 4) / 4 * fit.gives_value,
        }

    def stated_figure(self, ruling: Ruling) -> str | None:
        """Which of a text ruling's figures is asked for."""
        quantities = {name: f"{ruling.game}:{name}" for name in ruling.figures}
        evidence = self._evidence(quantities)
        return (
            max(evidence, key=evidence.__getitem__)
            if any(e >= _IN_FOCUS for e in evidence.values())
            else None
        )

    def fit_scenario(self, scenario: Scenario) -> Fit:
        if scenario.id not in self._fits:
            self._fits[scenario.id] = self._fit(scenario)
        return self._fits[scenario.id]

    def known_inputs(self, scenario: Scenario) -> dict[str, Value]:
        """What is known apart from the question, such as a live table's state, by this scenario's inputs."""
        names = {name: scenario.quantity_id(name).partition(":")[2] for name in scenario.inputs}
        return {name: self._known[quantity] for name, quantity in names.items() if quantity in self._known}

    def _fit(self, scenario: Scenario) -> Fit:
        known = self.known_inputs(scenario)
        binding = bind(self._corpus, scenario, self.reading, self.numbers, self._hits, known)
        given = {*binding.inputs, *known}
        needs = {name: result.needs for name, result in scenario.results.items() if result.needs is not None}
        evidence = self._evidence({name: scenario.quantity_id(name) for name in needs})
        has_figures = any(number.is_firm for number in binding.used)
        wants_a_number = self.form.kind == "number" or (self.form.kind == "other" and has_figures)
        least = 0 if has_figures and self.form.kind == "number" else _IN_FOCUS / 2

        def merit(name: str) -> float:
            met = sum(need in given for need in needs[name])
            return evidence[name] + _USES_A_NUMBER * min(met, 2) - _LACKS_A_NUMBER * (met < len(needs[name]))

        asked = [name for name in evidence if evidence[name] >= least] if wants_a_number else []
        if not asked:
            return Fit(scenario, binding, None, (), 0)
        result = max(asked, key=merit)
        missing = tuple(need for need in needs[result] if need not in given)
        return Fit(scenario, binding, result, missing, evidence[result])

    def _evidence(self, quantities: Mapping[str, str]) -> dict[str, float]:
        """By name, leaving out those that are not the thing counted in "how many things"."""
        cued = {name: self._hits.get(quantity, set()) for name, quantity in quantities.items()}
        weights, head = self._asking_weights
        sharers = Counter(
            place for quantity in set(quantities.values()) for place in self._hits.get(quantity, ())
        )
        return {
            name: sum(weights[place] / sharers[place] ** 0.5 for place in places)
            for name, places in cued.items()
            if head is None or head in places
        }

    @cached_property
    def _hits(self) -> Hits:
        return self._situations.cues.find(self.reading)

    @cached_property
    def _asking_weights(self) -> tuple[list[float], int | None]:
        focus = set(map(id, self.form.focus))
        words = self.reading.words
        weights = [
            _IN_FOCUS if id(w) in focus else _IN_SENTENCE if w.sentence == self.reading.asking else _ELSEWHERE
            for w in words
        ]
        counted = next((place for place, word in enumerate(words) if word is self.form.counted), None)
        if counted is not None:
            weights[counted] = _HEAD
        return weights, counted if counted is not None and words[counted].terms else None
