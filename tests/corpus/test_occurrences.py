from collections import Counter

import numpy as np
import pytest

from sensecomp.corpus.occurrences import Window, commonest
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
