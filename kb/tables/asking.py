"""A question asked at a table, which lends it the game, its numbers and its house rules."""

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
    if answer.ruling and answer.example and answer.value is not None:
        result = next((each.name for each in answer.example.figures if each.label == answer.value_label), "")
        fuller = kind.fuller_ruling(answer.ruling.id, result, known)
        if fuller and fuller != answer.ruling.id:
            answer = kb.answerer.answer(answer.question, table.game, lang, known, position.rules, fuller)
    example, wording, touched = answer.example, kb.tables.wording(table.game, answer.lang), _touched(answer)
    given = [name for name in example.inputs if name not in example.from_question] if example else []
    return TableAnswer(
        **vars(answer),
        from_table=tuple(name for name in given if example and name not in example.assumed),
        house_rules=tuple(wording.house_rule(rule) for rule in position.house_rules if rule.id in touched),
    )


def _touched(answer: Answer) -> set[str]:
    if answer.ruling is None:
        return {candidate.id for candidate in answer.candidates}
    doubts = (*answer.ruling.doubts, *(answer.example.doubts if answer.example else ()))
    return {answer.ruling.id, *(doubt.id for doubt in doubts), *(other.id for other in answer.related)}
