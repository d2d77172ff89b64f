from collections import Counter

import numpy as np
import pytest

from sensecomp.corpus.occurrences import Window, commonest
from sensecomp.errors import InputError
from sensecomp.files.plain import read_json
from tiny import make_corpus, random_documents, sentences_of


def bags(corpus, matrix):
    return [{corpus.vocabulary.name(w): row[w] for w in np.flatnonzero(row)} for row in matrix.toarray()]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("window", [Window(), Window(2), Window(7, "document")])
def test_contexts_match_a_plain_scan_however_it_is_sharded(tmp_path, seed, window):
    documents = random_documents(seed, documents=6)
    units = sentences_of(documents) if window.within == "sentence" else [" ".join(d).split() for d in documents]
    size = window.size or 999
    for shards in (1, 9):
        corpus = make_corpus(tmp_path, documents, shards)
        for word in range(4):
            expected = [
                Counter(w for w in unit[max(i - size, 0) : i] + unit[i + 1 : i + 1 + size] if w[-1] != "x")
                for unit in units
                for i, name in enumerate(unit)
                if name == corpus.vocabulary.name(word)
            ]
            occurrences, columns = corpus.occurrences(word), commonest(corpus.vocabulary.content_words)
            assert bags(corpus, occurrences.contexts(columns, window)) == expected
            assert [
                bag for piece in occurrences.pieces(4) for bag in bags(corpus, piece.contexts(columns, window))
            ] == expected


def test_reddys_exemplar_of_hunting(tmp_path):
    """Section 3.1.2."""
    text = "the-x purpose-n of-x autumn-n hunting-n be-v in-x part-n to-x cull-v the-x number-n of-x young-j autumn-n fox-n"
    corpus = make_corpus(tmp_path, [[text]], stopwords=["be"])
    exemplar = corpus.occurrences(corpus.vocabulary.find("hunting-n")).contexts(
        commonest(corpus.vocabulary.content_words)
    )
    once = dict.fromkeys(["purpose-n", "part-n", "cull-v", "number-n", "young-j", "fox-n"], 1)
    assert bags(corpus, exemplar) == [{"autumn-n": 2, **once}]


def test_windows_count_words_and_not_punctuation(tmp_path):
    corpus = make_corpus(tmp_path, [["far-j the-x cat-n ,-x (-x dog-n"]])
    occurrences = corpus.occurrences(corpus.vocabulary.find("cat-n"))
    assert bags(corpus, occurrences.contexts(commonest(3), Window(1))) == [{"dog-n": 1}]
    assert occurrences.spell(0) == "far the cat , ( dog"


def test_content_words_come_first_by_frequency(tmp_path):
    vocabulary = make_corpus(
        tmp_path, [["the-x the-x the-x be-v be-v zoo-n zoo-n ant-n éa-n 12-n"]], stopwords=["be"]
    ).vocabulary
    assert vocabulary.names.to_pylist() == ["zoo-n", "ant-n", "éa-n", "the-x", "be-v", "12-n"]
    assert vocabulary.content_words == 3
    assert [vocabulary.find(name) for name in [*vocabulary.names.to_pylist(), "a-n", "žž-n"]] == [*range(6), None, None]


def test_a_compound_is_its_lemmas_side_by_side_within_a_sentence(tmp_path):
    corpus = make_corpus(
        tmp_path, [["red-j traffic-n light-j go-v", "light-n traffic-n", "light-n traffic-n the-x light-n"]]
    )
    compound = corpus.compound([corpus.vocabulary.find(name) for name in ("traffic-n", "light-n")])
    assert bags(corpus, compound.contexts(commonest(5))) == [{"red-j": 1, "go-v": 1}]


@pytest.mark.parametrize("shards", [1, 3])
def test_templates_are_thinned_across_shards(tmp_path, shards):
    names = ["Aa-n", "Bb-n Cc-n", "Dd-n", "Ee-n", "Ff-n"]
    documents = [
        [f"{name} be-v a-x commune-n of-x {i}9-x", f"it-x have-v {'abcde'[i]}-n"] for i, name in enumerate(names)
    ]
    corpus = make_corpus(tmp_path, documents, shards, max_repeats=2)
    assert [corpus.vocabulary.count(name) for name in ("commune-n", "have-v", "cc-n", "dd-n")] == [2, 5, 1, 0]
    report = read_json(corpus.folder / "corpus.json")
    assert report["sources"][0]["lost"]["repeated_sentences"] == {"cases": 3, "words": 18}
    assert make_corpus(tmp_path, documents, shards).vocabulary.count("commune-n") == 5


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


def test_a_corpus_without_content_words_is_refused(tmp_path):
    with pytest.raises(InputError, match="no nouns"):
        make_corpus(tmp_path, [["the-x !-x"]])


def test_merged_spellings_are_one_word(tmp_path):
    documents = [["colour-n red-j color-n"], ["color-n tour-n tor-n"]]
    corpus = make_corpus(tmp_path, documents, shards=2, merge_spellings=True)
    word = corpus.vocabulary.find("colour-n")
    assert (corpus.vocabulary.name(word), corpus.vocabulary.counts[word], len(corpus.vocabulary)) == ("color-n", 3, 4)
    assert [positions.tolist() for _, positions in corpus.occurrences(word).parts] == [[0, 2], [0]]
