"""Lists that count without a numeral: the faces of a roll, or the names of those whom something befalls."""

from collections.abc import Collection, Sequence

from ruleproof.kb.questions.cues import Tags
from ruleproof.kb.questions.reading import Word

AND = (["and"], ["и"], ["i"], ["oraz"])


def is_listed_face(words: Sequence[Word], tags: Tags, position: int, numerals: Collection[int]) -> bool:
    """Each word of "sword, cheese and cheese" is what one die shows."""
    word = words[position]
    if "face" not in tags[position] or not (word.key.startswith("en_") or "single" in tags[position]):
        return False
    for step in (-1, 1):
        others = _outwards(words, position, step)
        nearest = next((at for at in others if [words[at].text] not in AND and at not in numerals), None)
        if nearest is not None and "face" in tags[nearest]:
            return True
    return False


def names_beside(words: Sequence[Word], tags: Tags, position: int) -> int:
    """The 2 of "Nez and Lily were captured"."""
    most = 1
    for step in (-1, 1):
        names = set()
        for at in _outwards(words, position, step):
            if "name" in tags[at]:
                names.add(words[at].terms)
            elif words[at].is_content and tags[at].isdisjoint(("then", "total", "get")):
                break
        most = max(most, len(names))
    return most


def _outwards(words: Sequence[Word], position: int, step: int) -> list[int]:
    """The positions on one side of a word within its sentence, nearest first."""
    side = range(position + step, len(words) if step > 0 else -1, step)
    return [at for at in side if words[at].sentence == words[position].sentence]
