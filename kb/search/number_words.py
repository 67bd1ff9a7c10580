"""Number words in their inflected forms, folded as `analysis.fold` leaves them."""

from typing import NamedTuple


class Number(NamedTuple):
    value: int
    is_ordinal: bool = False


def _forms(stems: str, endings: str) -> list[str]:
    return [stem + ending.strip("-") for stem in stems.split() for ending in endings.split()]


_RU_FIVE = "ь и ью"
_RU_NAME = "а у и е ой"  # тройка: the number as a thing, as on a die
_RU_ORDINAL = "ый ой ая ое ую ого ому ом ым"
_PL_NAME = "a e i"
_PL_ORDINAL = "y a e ej ego emu ym"

_CARDINALS: dict[str, list[list[str]]] = {
    "en": [
        *(forms.split("/") for forms in ("zero", "one/once/single", "two/twice/couple/pair", "three/thrice")),
        *([word] for word in "four five six seven eight nine ten eleven twelve thirteen fourteen".split()),
        *([word] for word in "fifteen sixteen seventeen eighteen nineteen twenty".split()),
    ],
    "ru": [
        _forms("нол нул", "ь я ем е ю"),
        [
            "один",
            *_forms("одн", "а о у ого ому им ом ой"),
            *_forms("единичк", _RU_NAME),
            "единица",
            "единицу",
            "единице",
        ],
        [*_forms("дв", "а е ух ум умя ое оих оим ажды"), *_forms("двойк", _RU_NAME), "пару", "пара"],
        [*_forms("тр", "и ех ем емя ое оих оим ижды"), *_forms("тройк", _RU_NAME)],
        [*_forms("четыр", "е ех ем ьмя ежды"), *_forms("четвер", "о ых"), *_forms("четверк", _RU_NAME)],
        [*_forms("пят", f"{_RU_FIVE} еро ерых"), *_forms("пятерк", _RU_NAME)],
        [*_forms("шест", f"{_RU_FIVE} еро ерых"), *_forms("шестерк", _RU_NAME)],
        [*_forms("сем", _RU_FIVE), *_forms("семерк", _RU_NAME)],
        [*_forms("восем восьм", _RU_FIVE), *_forms("восьмерк", _RU_NAME)],
        *(_forms(stem, _RU_FIVE) for stem in ("девят", "десят")),
        *(_forms(f"{s}надцат", _RU_FIVE) for s in "один две три четыр пят шест сем восем девят".split()),
        _forms("двадцат", _RU_FIVE),
    ],
    "pl": [
        _forms("zer", "o a em ze"),
        ["jeden", *_forms("jedn", "a o ej ego ym emu"), "jedynce", *_forms("jedynk", _PL_NAME)],
        [*_forms("dw", "a ie och oma iema u oje om aj ukrotnie"), "dwojce", *_forms("dwojk", _PL_NAME)],
        [*_forms("trz", "y ech ema em ej ykrotnie"), "troje", "trojce", *_forms("trojk", _PL_NAME)],
        [*_forms("czter", "y ech ema em ej"), "czworo", "czworce", *_forms("czwork", _PL_NAME)],
        [*_forms("piec", "- iu ioma ioro"), *_forms("piatk", _PL_NAME)],
        [*_forms("szesc", "- iu ioma ioro"), *_forms("szostk", _PL_NAME)],
        ["siedem", *_forms("siedm", "iu ioma"), *_forms("siodemk", _PL_NAME)],
        ["osiem", *_forms("osm", "iu ioma"), *_forms("osemk", _PL_NAME)],
        *(_forms(stem, "- iu ioma") for stem in ("dziewiec", "dziesiec")),
        *(
            _forms(f"{s}nas", "cie tu toma")
            for s in "jede dwa trzy czter piet szes siedem osiem dziewiet".split()
        ),
        _forms("dwadzies dwudzies", "cia tu toma"),
    ],
}
_ORDINALS: dict[str, list[list[str]]] = {
    "en": [[word] for word in "first second third fourth fifth sixth seventh eighth ninth tenth".split()],
    "ru": [
        *(_forms(stem, _RU_ORDINAL) for stem in ("перв", "втор")),
        _forms("трет", "ий ья ье ью ьей ьего ьему ьем ьим"),
        *(_forms(stem, _RU_ORDINAL) for stem in "четверт пят шест седьм восьм девят десят".split()),
    ],
    "pl": [
        _forms("pierwsz", _PL_ORDINAL),
        *(_forms(stem, "i a ia ie iej iego iemu im") for stem in ("drug", "trzec")),
        *(_forms(stem, _PL_ORDINAL) for stem in "czwart piat szost siodm osm dziewiat dziesiat".split()),
    ],
}

NUMBER_WORDS: dict[str, dict[str, Number]] = {
    lang: {
        **{word: Number(n, True) for n, forms in enumerate(_ORDINALS[lang], 1) for word in forms},
        **{word: Number(n) for n, forms in enumerate(_CARDINALS[lang]) for word in forms},
    }
    for lang in _CARDINALS
}
