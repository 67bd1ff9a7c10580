"""The way of a question: rank the rulings, decide whether the best answers it, and play its example."""

from dataclasses import replace
from pathlib import Path

from ruleproof.engine.play import Rules
from ruleproof.engine.scenario import play_scenario
from ruleproof.kb.answers import views
from ruleproof.kb.answers.examples import present_run
from ruleproof.kb.answers.rulings import RulingPresenter
from ruleproof.kb.corpus.schema import Corpus
from ruleproof.kb.languages import translate
from ruleproof.kb.search.analysis import detect_language
from ruleproof.kb.search.ranking import Ranker


class Answerer:
    def __init__(self, corpus: Corpus, presenter: RulingPresenter, cache_root: Path) -> None:
        self._corpus = corpus
        self._presenter = presenter
        self._ranker = Ranker(corpus, cache_root)

    def answer(self, question: str, game: str | None, lang: str | None) -> views.Answer:
        asked_in = detect_language(question, default=lang or "en")
        lang = lang or asked_in
        matches = self._ranker.rank(question, asked_in, game)
        candidates = tuple(self._presenter.candidate(match.ruling, lang) for match in matches)
        answer = views.Answer(question, lang, "unsure", candidates=candidates)
        if not matches or matches[0].confidence < 0.1:
            notice = translate("The rules that I know do not cover this question.", lang)
            return replace(answer, status="not_covered", notice=notice)
        if matches[0].confidence < 0.5:
            return replace(answer, notice=translate("I am not sure what you mean. Is it one of these?", lang))
        ruling = self._presenter.ruling(matches[0].ruling, lang)
        answer = replace(answer, status="answered", ruling=ruling, related=ruling.related)
        if scenario := self._corpus.scenarios.get(ruling.id):
            run = play_scenario(scenario, scenario.bind({}), Rules())
            answer = replace(answer, example=present_run(self._corpus, run, lang, ()))
        return answer
