from sensecomp.annotate.grammar import CLASS_ROLES, END, FUNCTION_WORDS, START, English
from typed import make_reader


def read(reader, text):
    return [(word.asked, word.note) for word in reader(text)]


def test_every_english_role_can_follow_every_other():
    roles = [*FUNCTION_WORDS, *CLASS_ROLES.values(), "nouns", "verbs", "verbed", "verbing"]
    assert all(0 < English(None, "").follows(a, b) <= 1 for a in [START, *roles] for b in [*roles, END])


def test_german_has_its_own_articles_and_order(tmp_path):
    sentences = {
        "die/der-x frau-n will/wollen-x essen-v": 40,
        "das/der-x essen-n ist/sein-x an-x der-x bank-n": 40,
        "kein-x licht-n": 20,
    }
    reader = make_reader(tmp_path, sentences, "de")
    assert read(reader, "das Essen") == [("essen-n", "")]
    assert read(reader, "will essen") == [("essen-v", "left out 'will'")]
    assert read(reader, "kein Licht an der Bank") == [("licht-n", "left out 'kein', 'an'"), ("bank-n", "")]


def test_in_an_unknown_language_every_dropped_word_is_named(tmp_path):
    reader = make_reader(tmp_path, {"to-x kot-n a-x pies-n": 20, "my-v do-x dom-n": 20}, "pl")
    assert read(reader, "kot a pies") == [("kot-n", "left out 'a'"), ("pies-n", "")]
    assert read(reader, "my dom") == [("my-v", ""), ("dom-n", "")]
