"""Text that a field does not expect."""

from hypothesis import strategies as st

MARKUP = '"><zz onclick=x>{{ 1234*2 }}{% if %}{0}%s${x}'
CONTROLS = "\x1b]0;title\x07\x1b[2J\x9b\u202e"
ODD_TEXTS = ("", "-1", "9" * 5000, "٣²½", "\x00\r\n", "../..", "a.b.c=:", MARKUP, "10000000000000000000")

_WORDS = """
    wards monster hits for damage cheese wheel dice attack defense level alzur energy odds chance of and or
    not without if can how many at least half twice two hundred thousand million minus mice mages harbour rule
    сыр колесе два урона щита не можно ли вероятность dwie tarcze obrażeń czy nie szansa poziom
    d6 x vs + - / * = % . , ? ! ' " ( ) [ ] AND NOT title:* ~2 ^ \\ { } < > …
"""
_NUMBERS = st.integers(-3, 25).map(str) | st.sampled_from(
    [
        "9" * 400,
        "٣",
        "５",
        "²",
        "½",
        "Ⅷ",
        "①",
        "1e9",
        "0.5",
        "1,000",
        "3-5",
        "2/0",
        "2d6",
        "4.2.1",
        "007",
        "3rd",
    ]
)
_ANYTHING = st.text(st.characters(exclude_categories=()), max_size=4) | st.sampled_from(
    ["\0", "\ud800", "İß"]
)
questions = st.builds(
    str.join,
    st.sampled_from([" ", " ", ""]),
    st.lists(st.sampled_from(_WORDS.split()) | _NUMBERS | _ANYTHING, max_size=14),
)
