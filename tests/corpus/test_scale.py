"""ukWaC passes 2**31 tokens, and 2**24 in a count."""

import numpy as np
import pytest

from sensecomp.corpus import Corpus
from sensecomp.corpus.occurrences import Occurrences, commonest
from sensecomp.corpus.text import Text
from sensecomp.count.cooccurrence import count_windows, weigh
from sensecomp.files.plain import read_json, write_json
from sensecomp.numeric.arrays import append_rows
from tiny import make_corpus, random_documents


def test_a_shard_that_lies_past_2_to_the_31(tmp_path):
    """The corpus's arrays are moved far into sparse files."""
    corpus, far = make_corpus(tmp_path, random_documents(0), 2), 2**32 + 12345
    expected = corpus.occurrences(0).contexts(commonest(10)).toarray()
    counts = np.vstack(list(count_windows(corpus.shards, 10, 10, 5)))
    compounds, sentence = len(corpus.compound([0, 1])), corpus.occurrences(0).spell(len(expected) - 1)
    layout = read_json(corpus.folder / "shards.json")
    for name in ("words", "positions"):
        values, path = np.array(corpus.arrays[name]), corpus.folder / f"{name}.npy"
        path.unlink()
        np.lib.format.open_memmap(path, "w+", np.int32, (far,))
        assert append_rows(path, values) == (far, far + len(values))
        for shard in layout:
            shard["arrays"][name] = [far + offset for offset in shard["arrays"][name]]
    write_json(corpus.folder / "shards.json", layout)
    moved = Corpus(corpus.folder)
    assert np.array_equal(moved.occurrences(0).contexts(commonest(10)).toarray(), expected)
    assert np.array_equal(np.vstack(list(count_windows(moved.shards, 10, 10, 5))), counts)
    assert (len(moved.compound([0, 1])), moved.occurrences(0).spell(len(expected) - 1)) == (compounds, sentence)
    for name in ("words", "positions"):
        (corpus.folder / f"{name}.npy").unlink()


def test_counts_past_2_to_the_24_are_exact():
    sentences = 2**11 + 1
    text = Text(
        np.tile(np.repeat(np.int32([0, 1]), [101, 103]), sentences),
        np.arange(sentences + 1, dtype=np.int32) * 204,
        np.zeros(0),
    )
    together = 101 * 103 * sentences
    assert together > 2**24 and together % 2, "single precision can't hold it"
    (counts,) = count_windows([text], 2, 2, None)
    assert counts.tolist() == [[101 * 100 * sentences, together], [together, 103 * 102 * sentences]]
    assert Occurrences([(text, np.flatnonzero(text.words == 0))]).totals(commonest(2))[1] == together


def test_weights_of_huge_counts():
    assert weigh(np.array([[3 * 2**32, 2**32]]), np.array([2**33, 2**33]), "ratio").toarray()[0] == pytest.approx(
        [1.5, 0.5]
    )
