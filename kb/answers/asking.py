"""The way of a question: read it, rank the rulings, decide whether the best answers, play its example."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from ruleproof.engine.play import Rules
from ruleproof.engine.scenario import Value
from ruleproof.kb.answers import views
from ruleproof.kb.answers.rulings import RulingPresenter
from ruleproof.kb.answers.values import with_example
from ruleproof.kb.corpus.schema import Corpus
from ruleproof.kb.graph import ConceptGraph
from ruleproof.kb.languages import translate
from ruleproof.kb.questions.concepts import ConceptFinder
from ruleproof.kb.questions.ranking import Match, Ranker
from ruleproof.kb.questions.reading import read_question
from ruleproof.kb.questions.situations import Situation, Situations
from ruleproof.kb.questions.verdicts import Judge
from ruleproof.kb.search.analysis import detect_language
from ruleproof.kb.search.index import RulingIndex

MOST_CANDIDATES = 5

# Chosen on the tuning questions so that the ceilings on wrong answers hold with room to spare.
SURE_RULING = 0.66
SURE_VERDICT = 0.88
WORTH_OFFERING = 0.25
_FEW_RULINGS = 2


class Answerer:
    def __init__(
        self, corpus: Corpus, graph: ConceptGraph, presenter: RulingPresenter, cache_root: Path
    ) -> None:
        index = RulingIndex(corpus, cache_root)
        self._corpus = corpus
        self._graph = graph
        self._presenter = presenter
        self._vocabulary = index.vocabulary
        self._situations = Situations(corpus)
        self._concepts = ConceptFinder(corpus)
        self.ranker = Ranker(corpus, index, graph)
        self.judge = Judge(corpus, index.vocabulary)

    def read(
        self, question: str, lang: str | None = None, known: Mapping[str, Value] | None = None
    ) -> Situation:
        asked_in = detect_language(question, self._vocabulary.knows, default=lang or "en")
        return Situation(self._situations, read_question(question, asked_in, self._vocabulary), known or {})

    def answer(
        self,
        question: str,
        game: str | None,
        lang: str | None,
        known: Mapping[str, Value],
        rules: Rules,
        pinned: str = "",
    ) -> views.Answer:
        """`pinned` is the ruling that the host has attached this question to."""
        by_id = self._corpus.rulings.get(pinned or question.lower())
        situation = self.read("" if by_id and not pinned else question, lang, known)
        lang = lang or situation.reading.lang
        matches = (
            [Match(by_id.id, 1)]
            if by_id and game in (None, by_id.game)
            else self.ranker.rank(situation, game)
        )
        matches = _pooled(matches, situation)
        concept = None if pinned else self._concepts.named(situation.reading, game)
        if concept:
            matches = self._within_concept(concept, matches)
        answer = views.Answer(
            question,
            lang,
            "unsure",
            candidates=tuple(self._presenter.candidate(m.ruling, lang) for m in matches[:MOST_CANDIDATES]),
            concept=self._presenter.concept(concept, lang) if concept else None,
            chain=() if pinned else self._chain(situation, lang),
        )
        if matches and matches[0].confidence >= SURE_RULING and not answer.chain:
            ruling = self._presenter.ruling(matches[0].ruling, lang)
            answer = replace(answer, status="answered", ruling=ruling, related=ruling.related)
            answer = with_example(answer, self._corpus, situation, ruling.id, rules)
            is_as_printed = ruling.id not in rules.without and not rules.readings.keys() & {
                d.id for d in ruling.doubts
            }
            return self._with_verdict(answer, situation, matches[0]) if is_as_printed else answer
        if answer.chain:
            return replace(
                answer,
                candidates=tuple(dict.fromkeys(link.ruling for link in answer.chain))[:MOST_CANDIDATES],
            )
        if concept or sum(match.confidence for match in matches) >= WORTH_OFFERING:
            return replace(answer, notice=translate("I am not sure what you mean. Is it one of these?", lang))
        notice = translate("The rules that I know do not cover this question.", lang)
        return replace(answer, status="not_covered", notice=notice)

    def _within_concept(self, concept: str, matches: list[Match]) -> list[Match]:
        """A concept's name asks for its rulings. If just one or two are chiefly about it, one answers."""
        rulings = [self._corpus.rulings[ruling] for ruling in self._graph.rulings_about(concept)]
        confidences = {match.ruling: match.confidence for match in matches}
        chiefly = [ruling for ruling in rulings if ruling.concepts[0] == concept]
        ordered = sorted(rulings, key=lambda ruling: (ruling not in chiefly, -confidences.get(ruling.id, 0)))
        is_narrow = 0 < len(chiefly) <= _FEW_RULINGS
        if not is_narrow and matches and matches[0].confidence >= SURE_RULING:
            return matches
        return [Match(ruling.id, is_narrow and ruling is ordered[0]) for ruling in ordered]

    def _chain(self, situation: Situation, lang: str) -> tuple[views.Link, ...]:
        """Only a chain of several links: a single one is a ruling, which the ranking finds."""
        pairs = self._concepts.pairs(situation.reading) if situation.form.kind == "other" else []
        chains = (self._presenter.chain(source, target, lang) for source, target in pairs)
        chain = next(filter(None, chains), ())
        return chain if len(chain) > 1 else ()

    def _with_verdict(self, answer: views.Answer, situation: Situation, match: Match) -> views.Answer:
        if situation.form.kind != "yes-no" or answer.concept:
            return answer
        judgement = self.judge.judge(situation.reading, situation.form, match.ruling)
        if judgement is None or judgement.confidence * match.confidence**0.25 < SURE_VERDICT:
            return answer
        proposition = judgement.proposition
        plain = views.PlainQuestion(proposition[answer.lang], "yes" if proposition.answer == "yes" else "no")
        return replace(answer, verdict="yes" if judgement.is_yes else "no", plain_question=plain)


def _pooled(matches: list[Match], situation: Situation) -> list[Match]:
    """Rulings that work out the same number are no rivals, so the best of them takes all their shares."""
    if not matches or matches[0].confidence >= SURE_RULING:
        return matches
    outcome = situation.outcome(matches[0].ruling)
    if outcome is None:
        return matches
    shared = sum(match.confidence for match in matches if situation.outcome(match.ruling) == outcome)
    return [Match(matches[0].ruling, shared), *matches[1:]] if shared >= SURE_RULING else matches
