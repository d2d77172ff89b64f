"""The truncated SVD of a PPMI matrix."""

from collections.abc import Callable
from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import svds

from bench.measure import Folders
from sensecomp.corpus import Corpus
from sensecomp.count.cooccurrence import count_windows, weigh
from sensecomp.count.svd import Reduction
from sensecomp.numeric.similarity import unit

STAGE, PEER = "SVD of PPMI", "SciPy's svds"
WORDS, COLUMNS, RANK = 10_000, 5000, 300


def _matrix(folders: Folders) -> sparse.csr_array:
    corpus = Corpus(folders["corpus"][0])
    counts = np.vstack(list(count_windows(corpus.shards, WORDS, COLUMNS, 10)))
    weights = weigh(counts, corpus.vocabulary.counts[:COLUMNS] ** 0.75, "ppmi").toarray()
    return sparse.csr_array(unit(weights), dtype=np.float32)


def ours(folders: Folders) -> Callable[[], Any]:
    matrix = _matrix(folders)
    return lambda: (matrix, Reduction.fit(matrix, RANK, 1)[0].projection)


def peer(folders: Folders) -> Callable[[], Any]:
    matrix = _matrix(folders)
    return lambda: svds(matrix, RANK, random_state=0)[1]


def check(our_answer: Any, their_values: np.ndarray) -> dict[str, Any]:
    matrix, projection = our_answer
    share = np.square(matrix @ projection).sum() / np.square(their_values).sum()
    assert share > 0.98, share
    return {"input": f"{WORDS:,} × {COLUMNS:,}, rank {RANK}", "same": f"{share:.1%} of its variance"}
