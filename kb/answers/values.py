"""An answer's example, played with the asker's numbers, and the number that was asked for."""

from dataclasses import replace

from ruleproof.engine.errors import InputError
from ruleproof.engine.play import Rules
from ruleproof.engine.scenario import play_scenario
from ruleproof.kb.answers import views
from ruleproof.kb.answers.examples import label, present_run
from ruleproof.kb.corpus.schema import Corpus
from ruleproof.kb.languages import translate, word_error
from ruleproof.kb.questions.situations import Fit, Situation


def with_example(
    answer: views.Answer, corpus: Corpus, situation: Situation, ruling_id: str, rules: Rules
) -> views.Answer:
    fit = situation.fit(ruling_id)
    if fit is None:
        return _with_stated_figure(answer, corpus, situation, ruling_id)
    scenario, lang = fit.scenario, answer.lang
    taken = {} if fit.binding.is_doubtful else fit.binding.inputs
    known = situation.known_inputs(scenario)
    try:
        run = play_scenario(scenario, scenario.bind({**known, **taken}), rules)
    except InputError as error:
        run = play_scenario(scenario, scenario.bind({}), rules)
        return replace(answer, example=present_run(corpus, run, lang, ()), notice=word_error(error, lang))
    example = present_run(corpus, run, lang, {*known, *taken})
    answer = replace(answer, example=replace(example, from_question=tuple(taken)))
    if not fit.gives_value:
        return _asking_for_inputs(answer, fit) if situation.form.kind == "number" else answer
    value = example.result[str(fit.result)]
    if type(value) is not int or example.result.get("refused") and taken:
        return answer
    if run.rolled:
        return replace(
            answer, notice=translate("That depends on the dice. The example shows one roll.", lang)
        )
    return replace(answer, value=value, value_label=label(corpus, scenario, str(fit.result), lang))


def _asking_for_inputs(answer: views.Answer, fit: Fit) -> views.Answer:
    if fit.binding.is_doubtful:
        notice = translate("I could not tell which number is which. Fill them in below.", answer.lang)
        needs = fit.scenario.results[fit.result].needs if fit.result else None
        return replace(answer, notice=notice, missing_inputs=needs or tuple(fit.scenario.inputs))
    if fit.missing:
        notice = translate("For a number, fill in the rest below.", answer.lang)
        return replace(answer, notice=notice, missing_inputs=fit.missing)
    return answer


def _with_stated_figure(
    answer: views.Answer, corpus: Corpus, situation: Situation, ruling_id: str
) -> views.Answer:
    ruling = corpus.rulings[ruling_id]
    name = situation.stated_figure(ruling) if situation.form.kind == "number" else None
    if name is None:
        return answer
    quantity = corpus.quantities[f"{ruling.game}:{name}"]
    return replace(answer, value=ruling.figures[name], value_label=quantity.label[answer.lang])
