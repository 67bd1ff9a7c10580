"""Fit kb/questions/weights.json on the tuning questions: python -m tests.benchmarks.fit_weights"""

import json

import numpy as np

from ruleproof.kb.questions.weights import WEIGHTS_FILE
from ruleproof.kb.service import KnowledgeBase
from tests.benchmarks.question_sets import tuning

RIDGE = 0.1


def ranking_cases(answerer, questions):
    """Each case is its rivals' features, and which rivals are right."""
    for question in questions:
        described, uncovered = answerer.ranker.describe(answerer.read(question.question), None)
        right = [ruling in question.rulings + question.base for ruling in described]
        yield [*described.values(), uncovered], [*right, not any(right)]


def verdict_cases(answerer, questions):
    for question in questions:
        situation = answerer.read(question.question)
        if question.verdict and question.rulings and situation.form.kind == "yes-no":
            described = answerer.judge.describe(situation.reading, situation.form, question.rulings[0])
            if described:
                yield [described[0], {}], [question.verdict == "yes", question.verdict == "no"]


def fit(cases):
    """A conditional logit, by damped Newton steps."""
    cases = list(cases)
    names = sorted({name for rivals, _ in cases for features in rivals for name in features})
    shape = (len(cases), max(len(rivals) for rivals, _ in cases))
    values, right, present = np.zeros((*shape, len(names))), np.zeros(shape), np.zeros(shape)
    for row, (rivals, labels) in enumerate(cases):
        values[row, : len(rivals)] = [[features.get(name, 0) for name in names] for features in rivals]
        right[row, : len(rivals)], present[row, : len(rivals)] = labels, 1
    weights = np.zeros(len(names))
    for _ in range(60):
        scores = values @ weights
        chances = np.exp(scores - scores.max(1, keepdims=True)) * present
        chances /= chances.sum(1, keepdims=True)
        wanted = chances * right / (chances * right).sum(1, keepdims=True)
        slope = np.einsum("qr,qrf->f", chances - wanted, values) + RIDGE * weights
        centred = values - np.einsum("qr,qrf->qf", chances, values)[:, None]
        spread = (centred * np.sqrt(chances)[..., None]).reshape(-1, len(names))
        weights -= 0.7 * np.linalg.solve(spread.T @ spread + RIDGE * np.eye(len(names)), slope)
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


if __name__ == "__main__":
    answerer, questions = KnowledgeBase().answerer, tuning()
    fitted = {
        "ranking": fit(ranking_cases(answerer, questions)),
        "verdict": fit(verdict_cases(answerer, questions)),
    }
    WEIGHTS_FILE.write_text(json.dumps(fitted, indent=2) + "\n", "utf-8")
