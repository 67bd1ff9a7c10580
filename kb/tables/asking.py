"""A question asked at a table, which lends it the game, its numbers and its house rules."""

from collections.abc import Callable
from functools import partial

from ruleproof.kb.answers.views import Answer
from ruleproof.kb.service import KnowledgeBase
from ruleproof.kb.tables.games import table_game
from ruleproof.kb.tables.records import HouseRule, Position
from ruleproof.kb.tables.views import TableAnswer


def answer_at_table(
    kb: KnowledgeBase, table_id: str, question: str, by: str = "", lang: str | None = None
) -> TableAnswer:
    """`by` is the asker, whose claimed character gives "my" numbers."""
    table = kb.tables.get(table_id, last=0)
    kind = table_game(table.game)
    own = tuple(character for character, player in table.claims.items() if player == by)
    known = kind.known(kind.game.read_state(table.state), own)
    position = Position(table.state, tuple(HouseRule(r.id, r.option, r.note) for r in table.house_rules))
    answer = kb.ask(question, table.game, lang, known=known, rules=position.rules)
    by_ruling = partial(kb.answerer.answer, answer.question, table.game, lang, known, position.rules)
    answer = _settled_by_table(
        answer, by_ruling, lambda ruling, result: kind.fuller_ruling(ruling, result, known)
    )
    example, wording, touched = answer.example, kb.tables.wording(table.game, answer.lang), _touched(answer)
    given = [name for name in example.inputs if name not in example.from_question] if example else []
    return TableAnswer(
        **vars(answer),
        from_table=tuple(name for name in given if example and name not in example.assumed),
        house_rules=tuple(wording.house_rule(rule) for rule in position.house_rules if rule.id in touched),
    )


def _settled_by_table(
    answer: Answer, by_ruling: Callable[[str], Answer], fuller: Callable[[str, str], str | None]
) -> Answer:
    """Where the state says which ruling gives the number, that one answers.

    It also settles an unsure answer, if both of the leading candidates come down to it.
    """
    unsure = [each.id for each in answer.candidates[:2] if answer.status == "unsure"]
    leading = [answer.ruling.id] if answer.ruling else unsure
    for reading in [answer] if answer.ruling else map(by_ruling, leading):
        if reading.value is not None and reading.example:
            result = next((f.name for f in reading.example.figures if f.label == reading.value_label), "")
            settling, *others = {fuller(ruling, result) for ruling in leading}
            if settling and not others:
                return by_ruling(settling)
    return answer


def _touched(answer: Answer) -> set[str]:
    if answer.ruling is None:
        return {candidate.id for candidate in answer.candidates}
    doubts = (*answer.ruling.doubts, *(answer.example.doubts if answer.example else ()))
    return {answer.ruling.id, *(doubt.id for doubt in doubts), *(other.id for other in answer.related)}
