"""The concept graph: concepts, rulings and checks, with typed edges."""

from collections.abc import Callable, Iterator
from io import BytesIO
from itertools import pairwise
from typing import Any, Literal

import networkx as nx

from ruleproof.kb.corpus.schema import Corpus
from ruleproof.kb.verification import check_id

Relation = Literal["exception", "overrides", "requires", "see_also", "required_by", "same_concept"]

# How a ruling sees a link that leaves it and one that reaches it, most worth knowing first.
_RELATIONS: tuple[tuple[str, bool, Relation], ...] = (
    ("overrides", False, "exception"),
    ("overrides", True, "overrides"),
    ("requires", True, "requires"),
    ("see_also", True, "see_also"),
    ("see_also", False, "see_also"),
    ("requires", False, "required_by"),
)
_FEWEST_RELATED = 3


class ConceptGraph:
    """Edges are keyed by their relation: about, leads_to, checks, overrides, requires and see_also."""

    def __init__(self, corpus: Corpus) -> None:
        graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        self.network = graph
        self._effects: nx.DiGraph[str] = nx.DiGraph()
        self._effects.add_nodes_from(corpus.concepts)
        for concept in corpus.concepts.values():
            graph.add_node(concept.id, kind="concept", game=concept.game)
            for effect in concept.leads_to:
                graph.add_edge(concept.id, effect.concept, "leads_to", ruling=effect.ruling)
                self._effects.add_edge(concept.id, effect.concept, ruling=effect.ruling)
        for ruling in corpus.rulings.values():
            graph.add_node(ruling.id, kind="ruling", game=ruling.game)
            for relation, target in (*(("about", concept) for concept in ruling.concepts), *ruling.links):
                graph.add_edge(ruling.id, target, relation)
        for scenario in corpus.scenarios.values():
            for number in range(1, len(scenario.checks) + 1):
                check = check_id(scenario, number)
                graph.add_node(check, kind="check", game=scenario.game)
                for target in (scenario.id,) if scenario.id in corpus.rulings else scenario.rulings:
                    graph.add_edge(check, target, "checks")

    def related(self, ruling: str) -> dict[str, Relation]:
        """Linked rulings, exceptions first; topped up from the ruling's main concept when they are few."""
        found: dict[str, Relation] = {}
        for link, outgoing, relation in _RELATIONS:
            for other in self._neighbours(ruling, link, outgoing):
                found.setdefault(other, relation)
        for other in self.rulings_about(next(self._neighbours(ruling, "about", True))):
            if len(found) < _FEWEST_RELATED and other != ruling:
                found.setdefault(other, "same_concept")
        return found

    def rulings_about(self, concept: str) -> list[str]:
        return list(self._neighbours(concept, "about", False))

    def chain(self, source: str, target: str) -> list[tuple[str, str, str]]:
        """The shortest way that one concept leads to another: (from, to, ruling) a link; empty if none."""
        try:
            path = nx.shortest_path(self._effects, source, target)
        except nx.NetworkXNoPath:
            return []
        return [(start, end, self._effects.edges[start, end]["ruling"]) for start, end in pairwise(path)]

    def as_data(self) -> dict[str, list[dict[str, Any]]]:
        return {
            "nodes": [{"id": node, **data} for node, data in self.network.nodes(data=True)],
            "edges": [
                {"source": source, "target": target, "relation": relation, **data}
                for source, target, relation, data in self.network.edges(keys=True, data=True)
            ],
        }

    def as_graphml(self, label: Callable[[str], str]) -> bytes:
        labelled: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        for node, data in self.network.nodes(data=True):
            labelled.add_node(node, label=label(node), **data)
        for number, (source, target, relation, data) in enumerate(self.network.edges(keys=True, data=True)):
            labelled.add_edge(source, target, f"e{number}", relation=relation, **data)  # ids must be unique
        document = BytesIO()
        nx.write_graphml_xml(labelled, document, named_key_ids=True)
        return document.getvalue()

    def _neighbours(self, node: str, relation: str, outgoing: bool) -> Iterator[str]:
        adjacent = self.network.succ if outgoing else self.network.pred
        return (other for other, edges in adjacent[node].items() if relation in edges)
