"""A pretrained encoder's vector for a word in its sentence."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from sensecomp.corpus.text import Line
from sensecomp.errors import InputError
from sensecomp.fetch.models import load_encoder

BATCH = 32
LETTERS = 20  # more than a token has
WIDEST = 240  # window, since a model like BERT has places for only 512 tokens

_loaded = lru_cache(maxsize=1)(load_encoder)


def encode(lines: Iterable[Line], model: str, revision: str | None, window: int) -> tuple[np.ndarray, np.ndarray]:
    """The last layer's mean over each line's match, and over the other tokens that it sees: two of (lines, width)."""
    tokeniser, network = _loaded(model, revision)
    import torch

    torch.set_num_threads(1)  # its results vary with its threads
    rows, window = [], min(window, WIDEST)
    for left, match, right in lines:
        left = left[-2 * window * LETTERS :]
        tokens = tokeniser(left + match + right[: 2 * window * LETTERS], return_offsets_mapping=True)
        starts, ends = np.array(tokens["offset_mapping"]).T
        target, text = (ends > len(left)) & (starts < len(left) + len(match)), ends > starts
        if not target.any():
            raise InputError(f"The encoder {model} can't read {match!r}. Choose a model for this language.")
        seen = ~text  # the signs for the start and the end
        seen[around(np.flatnonzero(text), np.flatnonzero(target), window)] = True
        rows.append((np.array(tokens["input_ids"])[seen], target[seen], (text & ~target)[seen]))

    vectors = np.zeros((2, len(rows), network.config.hidden_size), np.float32)
    for batch in batches([len(ids) for ids, _, _ in rows]):
        ids, *masks = map(np.array, zip(*(rows[i] for i in batch)))
        with torch.inference_mode():
            states = network(input_ids=torch.from_numpy(ids)).last_hidden_state.numpy()
        for out, mask in zip(vectors, masks):
            out[batch] = np.einsum("rt,rtw->rw", mask / np.maximum(mask.sum(axis=1, keepdims=True), 1), states)
    return vectors[0], vectors[1]


def around(places: np.ndarray, target: np.ndarray, window: int) -> np.ndarray:
    """The target's places and `window` more on either side. What one side lacks, the other gives."""
    size = len(target) + 2 * window
    start = min(np.searchsorted(places, target[0]) - window, len(places) - size)
    return places[max(start, 0) :][:size]


def batches(lengths: Sequence[int]) -> Iterable[np.ndarray]:
    """Rows of one length go together, so that no time is spent on padding."""
    for length in set(lengths):
        rows = np.flatnonzero(np.equal(lengths, length))
        yield from np.split(rows, range(BATCH, len(rows), BATCH))
