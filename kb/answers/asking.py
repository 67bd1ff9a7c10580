"""The way of a question: read it, choose its ruling, and play that ruling's example."""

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
from ruleproof.kb.languages import N_, translate
from ruleproof.kb.questions.choosing import Choice, Chooser
from ruleproof.kb.questions.ranking import Match, Ranker
from ruleproof.kb.questions.reading import read_question
from ruleproof.kb.questions.situations import Situation, Situations
from ruleproof.kb.questions.verdicts import Judge
from ruleproof.kb.search.analysis import detect_language
from ruleproof.kb.search.index import RulingIndex

NOT_SURE = N_("I am not sure what you mean. Is it one of these?")
NOT_COVERED = N_("The rules that I know do not cover this question.")


class Answerer:
    def __init__(
        self, corpus: Corpus, graph: ConceptGraph, presenter: RulingPresenter, cache_root: Path
    ) -> None:
        index = RulingIndex(corpus, cache_root)
        self._corpus = corpus
        self._presenter = presenter
        self._vocabulary = index.vocabulary
        self._situations = Situations(corpus)
        self.ranker = Ranker(corpus, index, graph)
        self.judge = Judge(corpus, index.vocabulary)
        self._chooser = Chooser(corpus, graph, self.ranker)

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
        named = self._corpus.rulings.get(pinned or question.lower())
        situation = self.read("" if named and not pinned else question, lang, known)
        lang = lang or situation.reading.lang
        if named and game in (None, named.game):
            choice = Choice([Match(named.id, 1)])
        else:
            choice = self._chooser.choose(situation, game)
        offered = list(dict.fromkeys(match.ruling for match in choice.matches))[: views.MOST_CANDIDATES]
        answer = views.Answer(
            question,
            lang,
            "unsure",
            candidates=tuple(self._presenter.candidate(ruling, lang) for ruling in offered),
            concept=self._presenter.concept(choice.concept, lang) if choice.concept else None,
        )
        if not (match := choice.sure):
            return self._without_ruling(answer, choice)
        ruling = self._presenter.ruling(match.ruling, lang)
        answer = replace(answer, status="answered", ruling=ruling, related=ruling.related)
        answer = with_example(answer, self._corpus, situation, ruling.id, rules)
        is_house_ruled = ruling.id in rules.without or any(d.id in rules.readings for d in ruling.doubts)
        asks_for_a_number = situation.clues(ruling.game).asked.wants != "nothing"  # as "Damage?" does
        if is_house_ruled or choice.concept or asks_for_a_number:
            return answer
        return self._with_verdict(answer, situation, match)

    def _without_ruling(self, answer: views.Answer, choice: Choice) -> views.Answer:
        lang = answer.lang
        if choice.chain:
            return replace(answer, chain=self._presenter.chain(*choice.chain, lang))
        if choice.cases:
            cases = " / ".join(case.when[lang] for case in choice.cases)
            return replace(answer, notice=translate("It depends: {cases}.", lang, cases=cases))
        if choice.is_worth_offering:
            return replace(answer, notice=translate(NOT_SURE, lang))
        return replace(answer, status="not_covered", notice=translate(NOT_COVERED, lang))

    def _with_verdict(self, answer: views.Answer, situation: Situation, match: Match) -> views.Answer:
        judgement = self.judge.judge(situation.reading, situation.form, match)
        if judgement is None:
            return answer
        proposition = judgement.proposition
        plain = views.PlainQuestion(proposition[answer.lang], "yes" if proposition.answer == "yes" else "no")
        return replace(answer, verdict="yes" if judgement.is_yes else "no", plain_question=plain)
