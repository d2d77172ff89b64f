from tiny import make_corpus


def test_benchmark_words_fall_back_as_stated(tmp_path):
    vocabulary = make_corpus(tmp_path, [["lap-n lap-n lap-n lap-v old-j old-j older-j rare-j"]]).vocabulary

    def resolve(name, min_count=2):
        _, word, note = vocabulary.resolve(
            name, min_count, {"older-j": "old-j", "lap-n": "absent-n", "lap-top-n": "lap-n"}
        )
        return None if word is None else vocabulary.name(word), note

    assert resolve("Lap-n") == ("lap-n", "")
    assert resolve("lap-v") == ("lap-n", "rare word: lap-v read as lap-n")
    assert resolve("lap-v", min_count=1) == ("lap-v", "")
    assert resolve("older-j") == ("old-j", "")
    assert resolve("rare-j") == ("rare-j", "rare word: rare-j seen 1 time")
    assert resolve("lap-top-n") == ("lap-n", "partial word: lap-top-n read as lap-n")
    assert resolve("unicorn-n") == (None, "missing word: unicorn-n")
