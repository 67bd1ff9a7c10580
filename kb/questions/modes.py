"""Words that turn a yes/no question's sense, alike in all languages: may, must, only, still and others."""

import re
from functools import lru_cache

from ruleproof.kb.search.analysis import REMEMBERED_WORDS

# Each entry matches one whole folded word.
_MODES = {
    "may": r"""
        can could may allow\w* able possible permitted legal можно мож\w+ мог\w* смо[гж]\w+ разреш\w+ вправе
        получится допуст\w+ moge moga moze\w* mozna wolno dozwol\w+
    """,
    "must": r"""
        must need\w* required? forced obliged mandatory compulsory надо нужн\w нужен долж\w+ обяза\w+
        придется требуется musze musi\w* musza trzeba nalezy obowiazk\w+ koniecz\w+ wymaga\w*
    """,
    "banned": r"""
        unable forbid\w* banned prohibit\w* illegal barred impossible disallowed нельзя запре[щт]\w*
        невозможн\w+ zakaz\w* zabron\w+ zabrania\w* niedozwol\w+ niemozliw\w+ hinder\w* prevent\w* penalty
        penali\w+ меша(?:ет|ют|л\w?) помеша\w+ лишен\w? штраф\w* przeszkadz\w+ utrudni\w+ kar[aey]
    """,
    "optional": r"""
        optional voluntary exempt excused unnecessary необязател\w+ доброволь\w+ освобожден\w? opcjonaln\w+
        dobrowoln\w+ nieobowiazk\w+ zwolnion\w+ zbedn\w+ niepotrzebn\w+
    """,
    "fails": r"""
        fails? useless worthless pointless ineffective powerless бесполез\w+ бессил\w+
        bezuzyteczn\w+ nieskuteczn\w+ bezsiln\w+ pozbawion\w+ odpada\w*
    """,
    "only": r"""
        only solely limited restricted только лишь исключительно ограничен\w* tylko jedynie wylacznie
        ogranicz\w+ cap capped limit лимит\w* предел\w*
    """,
    "also": r"also too both тоже также об[ае] обеих обоих tez takze rowniez ob[au] obie",
    "still": r"still anyway even despite равно даже несмотря nadal wciaz nawet mimo",
    "ignore": r"ignor\w+ skip\w* игнор\w* проигнор\w+ пропус\w+ z?ignor\w+ pomij\w+ pomin\w+ olac",
    "stay": r"""
        stays? remains? keeps? kept unchanged оста[ею]тся остан\w+ остаемся сохран\w+ zostaj\w+ zostan\w+
        zachow\w+
    """,
    "lose": r"""
        lost loses? wasted? vanish\w* disappear\w* expire\w* пропад\w+ сгор\w+ теря\w+ исчез\w+ przepad\w+
        trac\w+ znik\w+
    """,
    "now": r"immediately instantly away straight сразу немедленно тут natychmiast razu",
    "later": r"wait later until ждать позже потом czekac pozniej dopiero",
    "any": r"any whichever anywhere любо\w+ люб[аыу]\w+ угодно dowoln\w+ jakikolwiek",
    "already": r"already уже juz",
    "not": r"not no nobody without не нет никто без nie nikt bez",
    "every": r"each every кажд\w+ kazd\w+",
}
_MODE = re.compile("|".join(f"(?P<{mode}>{'|'.join(forms.split())})" for mode, forms in _MODES.items()))

# Words that tell of an absence. Unlike "forbidden" they have no one opposite, but they may turn the answer.
_ABSENCE = re.compile(
    r"\b(?:without|spared?|safe|ruled out|off limits|off the hook|free (?:of|from)|avoids?|escapes? the|"
    r"dodges?|bypass\w*|exclud\w+|incompatible|lacks?|miss(?:es)? out|gets? (?:out of|away with)|"
    r"без|избе[гж]\w+|избав\w+|минует|обход\w+|обойд\w+|исключен\w?|несовместим\w*|недоступ\w+|"
    r"отпада\w+|безопасност\w+|защищен\w?|закрыт\w?|"
    r"bez|omi[jn]\w+|unik\w+|wykluczon\w+|niedostepn\w+|niezgodn\w+|niekompatybiln\w+|bezpieczn\w+|"
    r"upie[ck]\w+|oszczedz\w+|woln[yaei] od|poza zasiegiem|"
    r"immune|неуязвим\w?|застрахован\w?|odporn\w+)\b"
)


def tells_of_absence(folded: str) -> bool:
    return _ABSENCE.search(folded) is not None


@lru_cache(maxsize=REMEMBERED_WORDS)
def mode(word: str) -> str | None:
    match = _MODE.fullmatch(word)
    return match and match.lastgroup
