import pytest

from ruleproof.kb.search.analysis import detect_language, stem, words


@pytest.mark.parametrize(
    ("lang", "forms"),
    [
        ("en", "ward Wards"),
        ("ru", "жёлтая желтую ЖЁЛТОЙ"),
        ("ru", "способность Cпособности"),
        ("pl", "osłona osłon oslonami OSŁONĘ"),
        ("pl", "mag magów magow magowie magiem"),
        ("pl", "mysz myszy myszą"),
        ("pl", "energia energii energię"),
        ("pl", "odrzucić odrzucic odrzuca odrzuciłem"),
    ],
)
def test_forms_of_a_word_share_a_stem(lang, forms):
    assert len({stem(word, lang) for word in words(forms)}) == 1


def test_decomposed_accents_are_the_same_word():
    assert words("pio\u0301ro и\u0306од") == ["pióro", "йод"]


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("is a ward the same as a shield", "en"),
        ("czy oslona to to samo co tarcza", "pl"),
        ("czy ward blokuje damage", "pl"),
        ("ward блокирует damage?", "ru"),
        ("what does Мышегуб do when he is on my space", "en"),
    ],
)
def test_language(text, lang):
    assert detect_language(text) == lang
