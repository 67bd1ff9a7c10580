from ruleproof.kb.search.postings import Postings


def test_a_key_gives_the_texts_that_have_it_in_order():
    postings = Postings([{"cat": 0.25, "сыр": 2.0}, {}, {"cat": 0.75}])
    assert postings["cat"] == [(0, 0.25), (2, 0.75)]
    assert postings["сыр"] == [(0, 2.0)]


def test_a_key_that_no_text_has_gives_nothing():
    postings = Postings([{f"key {number}": 1.0} for number in range(50)])
    assert not any(postings[f"other {number}"] for number in range(500))
    assert Postings([])["cat"] == []
