"""Kartsaklis et al.'s window counts over the whole corpus."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from bench.measure import Folders
from sensecomp.corpus import Corpus
from sensecomp.count.cooccurrence import count_windows

STAGE, PEER = "Window co-occurrence counts", "hyperhyper"
WORDS, DIMENSIONS, WINDOW = 30_000, 2_000, 5
CHUNK = 15_000  # sentences: about the most that stays on hyperhyper's vectorised path


def ours(folders: Folders) -> Callable[[], Any]:
    corpus = Corpus(folders["corpus"][0])
    return lambda: (list(count_windows(corpus.shards, WORDS, DIMENSIONS, WINDOW)), int(corpus.vocabulary.counts.sum()))


def peer(folders: Folders) -> Callable[[], Any]:
    """It gets the same word ids, already in its own files. Its process pool is off, which saves it CPU time.

    It can't count fewer columns than rows, so it fills 30,000 of them where the paper needs 2,000.
    """
    from hyperhyper import pair_counts
    from hyperhyper.utils import save_id_chunk

    pair_counts._default_workers = lambda: 1
    scratch = tempfile.TemporaryDirectory()
    files: list[Path] = []
    for shard in Corpus(folders["corpus"][0]).shards:
        sentences = np.split(np.minimum(shard.words, WORDS), shard.sentences[1:-1])
        for first in range(0, len(sentences), CHUNK):
            files.append(Path(scratch.name, f"texts_{len(files)}.npz"))
            save_id_chunk(files[-1], sentences[first : first + CHUNK])
    corpus = SimpleNamespace(texts=files, counts={}, vocab=SimpleNamespace(size=WORDS), scratch=scratch)
    return lambda: pair_counts.count_pairs(corpus, WINDOW, dynamic_window=None, delete_oov=False, subsample=None)


def check(our_answer: Any, their_answer: Any) -> dict[str, Any]:
    blocks, words = our_answer
    assert np.array_equal(np.vstack(blocks), their_answer[:WORDS, :DIMENSIONS].toarray())
    return {"input": f"{words / 1e6:.1f}M words", "same": "every count"}
