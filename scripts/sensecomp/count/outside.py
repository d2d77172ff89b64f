"""A space whose word vectors come from a file.

Selectors also need vectors for occurrences. As in Khodak et al.'s à la carte embeddings (2018), those are a linear map
of the sum of the context words' vectors, fitted so that each word's contexts in the corpus give its vector in the file.
"""

import logging
from pathlib import Path

import numpy as np
from scipy import sparse

from sensecomp.corpus import Corpus
from sensecomp.count.block import Block
from sensecomp.count.cooccurrence import count_windows
from sensecomp.count.given import Given
from sensecomp.count.svd import Reduction
from sensecomp.errors import InputError
from sensecomp.files.plain import write_json
from sensecomp.files.vectors import read_vectors
from sensecomp.numeric.similarity import unit

CONTEXTS = {"window": 5, "weighting": "ppmi", "smoothing": 0.75, "positions": False}
BASIS = 10_000  # the commonest content words: they are the contexts, and the map is fitted on them
RIDGE = 0.1  # without it, a corpus with few more words than the file has dimensions gives a map of noise


def build_outside(corpus: Corpus, file: Path, out: Path, *, words: int = 20_000) -> None:
    """Store the `words` commonest content words' vectors, zero where the file lacks one, and all that it gives."""
    vocabulary = corpus.vocabulary
    names = vocabulary.names.to_pylist()
    found, dimensions = read_vectors(file, names)
    ids = np.array([word for word, name in enumerate(names) if name in found], np.int64)
    words, basis = (min(size, vocabulary.content_words) for size in (words, BASIS))
    if not len(known := ids[ids < basis]):
        raise InputError(f"{file} has none of the corpus's common words, such as {names[0]}. Check its language.")
    logging.getLogger(__name__).info("%s has %d of the corpus's %d commonest content words", file, len(known), basis)
    given = np.array([found[names[word]] for word in ids])
    vectors = np.zeros((max(words, basis), dimensions), np.float32)
    vectors[ids[ids < len(vectors)]] = given[ids < len(vectors)]
    np.save(out / "vectors.npy", vectors[:words])
    Given(ids, given).save(out)
    write_json(out / "space.json", CONTEXTS | {"dimensions": basis})

    block = Block(corpus, out)
    counts = count_windows(corpus.shards, basis, basis, block.window.size)
    sums = unit(sparse.vstack(list(map(block.weigh, counts)), format="csr")[known] @ vectors[:basis])
    mapping = np.linalg.solve(sums.T @ sums + RIDGE * np.eye(dimensions), sums.T @ vectors[known])
    Reduction((vectors[:basis] @ mapping).astype(np.float32), np.zeros(dimensions)).save(out)
