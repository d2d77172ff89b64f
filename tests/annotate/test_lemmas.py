from sensecomp.annotate.lemmas import Lemmatiser


def test_lemmas_are_remembered_and_generalised():
    examples = [("cities", "city-n"), ("parties", "party-n"), ("dogs", "dog-n"), ("cats", "cat-n"), ("hats", "hat-n")]
    examples += [("mice", "mouse-n"), ("others", "other-x")]
    lemmatiser = Lemmatiser.learn([(form, 0, word) for form, word in examples], 1)
    assert [lemmatiser.word(form, 0) for form, _ in examples] == [word for _, word in examples]
    assert [lemmatiser.word(form, 0) for form in ("ladies", "zebras", "fish")] == ["lady-n", "zebra-n", "fish-n"]
