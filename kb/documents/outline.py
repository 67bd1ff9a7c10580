"""Finding where a document's rules start: at numbers, headings and questions."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ruleproof.kb.documents.prose import RULE_NUMBER, number_order, without_markup
from ruleproof.kb.documents.text import DocumentText

_MARKDOWN_HEADING = re.compile(r" {0,3}(#{1,6})\s+(?=\S)")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_NUMBERED = re.compile(rf"(?:[-*] )?(?:§ ?)?({RULE_NUMBER}(?=[.):]?(?:\s|$))|\d{{1,4}}(?=\.?\s))([.):]?)\s*")
_QUESTION = re.compile(r"(?:Q|Question|P|Pytanie|В|Вопрос) ?\d{0,3}(?::|\.(?=.*\?))\s*")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){4}\s*\d+$|…\s*\d+$")
_SENTENCE_END = re.compile(r"[.!?:…][\s\"”»)_*]*$")
_BELOW_HEADINGS = 7


@dataclass(frozen=True)
class Start:
    line: int  # from 0
    text: str  # the line without its number and markup
    number: str | None = None
    level: int = _BELOW_HEADINGS
    heading_lines: int = 0  # how many lines are a heading rather than text
    is_question: bool = False


def ends_sentence(line: str) -> bool:
    return _SENTENCE_END.search(line[-12:]) is not None


def find_starts(text: DocumentText) -> list[Start]:
    lines = [" ".join(line.split()) for line in text.lines]
    bare = [without_markup(_MARKDOWN_HEADING.sub("", line, 1).rstrip("# ")) for line in lines]
    marked = _typed_headings(text, bare) if text.headings else _markdown_headings(lines, bare)
    starts = {start.line: start for start in marked}
    numbered = _numbered_rules(bare, starts)
    if len(marked) < 2 and not text.headings:
        starts = {start.line: start for start in _plain_headings(lines, bare, bool(numbered))} | starts
    starts |= {start.line: start for start in _questions(bare, starts, bool(numbered))}
    starts |= {start.line: start for start in numbered}
    return [starts[line] for line in sorted(starts)]


def _markdown_headings(lines: Sequence[str], bare: Sequence[str]) -> list[Start]:
    found, fenced = [], False
    for at, (line, below) in enumerate(pairwise([*lines, ""])):
        fenced ^= line.startswith("```")
        if fenced or not bare[at]:
            continue
        if match := _MARKDOWN_HEADING.match(line):
            found.append(Start(at, bare[at], level=len(match[1]), heading_lines=1))
        elif _UNDERLINE.fullmatch(below) and len(line) <= 80 and not (at and lines[at - 1]):
            found.append(Start(at, bare[at], level=1 if "=" in below else 2, heading_lines=2))
        elif re.fullmatch(r"\*\*[^*]{2,80}\*\*", line) and not (at and lines[at - 1]):
            found.append(Start(at, bare[at], level=6, heading_lines=1))
    return found


def _typed_headings(text: DocumentText, bare: Sequence[str]) -> list[Start]:
    found: list[Start] = []
    for at in (line - 1 for line in text.headings):
        last = found[-1] if found else None
        if (
            last
            and last.line + last.heading_lines == at
            and last.heading_lines < 3
            and not bare[at][:1].isdigit()
        ):
            found[-1] = replace(last, text=f"{last.text} {bare[at]}", heading_lines=last.heading_lines + 1)
        else:
            found.append(Start(at, bare[at], level=2, heading_lines=1))
    return found


def _plain_headings(lines: Sequence[str], bare: Sequence[str], has_numbers: bool) -> list[Start]:
    """In text with no markup: a line in capitals, or a short one that stands alone above a paragraph."""
    found = []
    for at, line in enumerate(bare):
        above = bare[at - 1] if at else ""
        if not (3 <= len(line) <= 60 and line[0].isupper() and line[-1] not in ".,;:!?-" and "|" not in line):
            continue
        below = next(filter(None, bare[at + 1 : at + 4]), "")
        if line.isupper() and sum(map(str.isalpha, line)) >= 4 and (not above or ends_sentence(above)):
            found.append(Start(at, line, level=1, heading_lines=1))
        elif not above and len(line.split()) <= 6 and below and not below[0].islower():
            stands_alone = not lines[at + 1] or (len(below) > 1.5 * len(line) and not has_numbers)
            if stands_alone and (at == 0 or len(below) > len(line) or ends_sentence(below)):
                found.append(Start(at, line, level=2, heading_lines=1))
    return found


def _questions(bare: Sequence[str], headings: dict[int, Start], has_numbers: bool) -> list[Start]:
    labelled = [
        Start(at, line[match.end() :], is_question=True)
        for at, line in enumerate(bare)
        if (match := _QUESTION.match(line))
    ]
    if labelled or has_numbers:
        return labelled
    found = []
    for at, line in enumerate(bare):
        if line[:1].isupper() and at not in headings and (not at or not bare[at - 1] or at - 1 in headings):
            opening = "\n".join(bare[at : at + 3]).partition("\n\n")[0]
            if re.search(r"\?$", opening, re.M):
                found.append(Start(at, line, is_question=True))
    return found if len(found) >= 2 else []


def _numbered_rules(bare: Sequence[str], headings: dict[int, Start]) -> list[Start]:
    dotted, single = [], []
    for at, line in enumerate(bare):
        if not (match := _NUMBERED.match(line)) or _CONTENTS_ENTRY.search(line[-40:]):
            continue
        number, rest = match[1], line[match.end() :]
        heading = headings.get(at)
        start = (
            replace(heading, number=number, text=heading.text[match.end() :])
            if heading
            else Start(at, rest, number)
        )
        opens_paragraph = not at or not bare[at - 1] or ends_sentence(bare[at - 1]) or at - 1 in headings
        if "." in number:
            # Wrapping can put a cross-reference at the start of a line.
            if opens_paragraph or heading or (rest[:1].isupper() and match[2] != ")"):
                dotted.append(start)
        elif rest[:1].isalpha() and (
            match[2] or (rest[0].isupper() and len(rest) <= 60 and not ends_sentence(rest))
        ):
            single.append(start)
    rules = _in_sequence(sorted(dotted + _chapters(single, dotted, bare), key=lambda start: start.line))
    kept = {start.line for start in rules}
    # A number out of sequence still starts a rule if it stands apart: a misprint, or an appendix's own count.
    return rules + [
        replace(start, number=f"{start.number}-{start.line + 1}")
        for start in dotted
        if start.line not in kept and not (start.line and bare[start.line - 1]) and ends_sentence(start.text)
    ]


def _chapters(single: list[Start], dotted: list[Start], bare: Sequence[str]) -> list[Start]:
    """The lines such as "3. Combat" that number the document, rather than the steps of a list."""
    if not dotted:
        headed = [start for start in single if start.heading_lines]
        single = headed or [start for start in single if bare[start.line].partition(" ")[0].endswith(".")]
        rising = all(int(a.number or 0) < int(b.number or 0) for a, b in pairwise(single))
        spread = len(single) >= 2 and 2 * (single[-1].line - single[0].line + 2) >= len(bare)
        return single if rising and (headed or spread) else []
    chapters = []
    lines = [start.line for start in dotted]
    for start in single:
        after = bisect_left(lines, start.line)
        before, following = (
            (dotted[at].number or "").partition(".")[0] if 0 <= at < len(dotted) else ""
            for at in (after - 1, after)
        )
        is_title = len(start.text) <= 60 and not ends_sentence(start.text)
        comes_next = (
            is_title
            and before.isdigit()
            and int(before) < int(start.number or 0) < int(following if following.isdigit() else 9999)
        )
        if (
            start.heading_lines
            or following == start.number != before
            or (comes_next and not bare[start.line - 1])
        ):
            chapters.append(start)
    return chapters


def _in_sequence(starts: list[Start]) -> list[Start]:
    """The longest run of rising numbers. Of two equal ones the later wins, so a table of contents loses."""
    tails: list[tuple[int, ...]] = []
    ends: list[int] = []
    previous: list[int] = []
    for at, start in enumerate(starts):
        order = number_order(start.number or "")
        length = bisect_left(tails, order)
        previous.append(ends[length - 1] if length else -1)
        repeats_a_rule = tails[length : length + 1] == [order] and ends_sentence(starts[ends[length]].text)
        if not repeats_a_rule:
            tails[length : length + 1], ends[length : length + 1] = [order], [at]
    run, at = [], ends[-1] if ends else -1
    while at >= 0:
        run.append(starts[at])
        at = previous[at]
    return run[::-1]
