"""Three melee dice hit on half their faces, and two defense dice block on a third of theirs.

That leaves 0 to 3 wounds in 27, 25, 16 and 4 cases of 72.
"""

import pytest

DICE = "with 3 melee dice against 2 defense?"


@pytest.mark.parametrize(
    ("question", "fractions"),
    [
        ("What are the odds that 3 melee dice wound a rat with 2 defense?", ["5/8"]),
        (f"What are the odds of at least 2 wounds {DICE}", ["5/18"]),
        (f"What are the odds of 2 wounds or more {DICE}", ["5/18"]),
        (f"What are the odds of more than 2 wounds {DICE}", ["1/18"]),
        (f"What are the odds of no more than 1 wound {DICE}", ["13/18"]),
        (f"What are the odds of exactly 2 wounds {DICE}", ["2/9"]),
        (f"What are the odds of 2 wounds {DICE}", ["2/9", "5/18"]),
        (f"What are the odds of no wounds {DICE}", ["3/8"]),
        (f"What are the odds of 5 wounds {DICE}", ["0"]),
        (f"How many wounds on average {DICE}", ["23/24"]),
        ("Какова вероятность нанести хотя бы 2 раны 3 кубиками против 2 защиты?", ["5/18"]),
        ("Какой шанс нанести меньше 2 ран тремя кубиками против защиты 2?", ["13/18"]),
        ("Jaka jest szansa na co najmniej 2 rany przy 3 kościach ataku i 2 obrony?", ["5/18"]),
        ("Jaka jest szansa na więcej niż 2 rany przy 3 kościach ataku i 2 obrony?", ["1/18"]),
        # At level IV the die gets +2, and a total of 6 deals 3 damage. At level I it gets −3.
        ("What are the odds of 3 damage with Alzur at level 4?", ["1/2"]),
        ("What are the odds of 3 damage with Alzur's ability at level 1?", ["0"]),
        ("What are the odds of Philippa's owl at level 5?", ["2/3"]),
        # At level III the die stands: the cat needs 1, the wolf and the bear 3, and the owl 5.
        ("Which forms can Philippa take at level 3, what are the odds?", ["1", "2/3", "2/3", "1/3"]),
        ("What are the odds of escaping a mousetrap with move 3?", ["1/8", "7/8"]),
    ],
)
def test_an_answer_leads_with_the_figure_that_was_asked_for(kb, question, fractions):
    assert [figure.fraction for figure in kb.ask(question).odds.asked] == fractions


def test_the_figure_says_what_it_is_the_chance_of(kb):
    (figure,) = kb.ask(f"What are the odds of more than 1 wound {DICE}").odds.asked
    assert (figure.text, figure.label) == ("27.8%", "Wounds dealt: 2 or more")
