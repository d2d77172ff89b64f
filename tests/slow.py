"""Slow, obvious versions of the counts, written from the papers."""

import math
from collections import Counter

import numpy as np


def near(sentences, target, window=None):
    """One bag of words for each occurrence of `target`."""
    size = window or 999
    return [
        Counter(sentence[max(i - size, 0) : i] + sentence[i + 1 : i + 1 + size])
        for sentence in sentences
        for i, word in enumerate(sentence)
        if word == target
    ]


def basis_of(sentences, size=None):
    counts = Counter(word for sentence in sentences for word in sentence if word[-1] != "x")
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:size])


def weighted(bags, basis, weighting="ratio"):
    counts = sum(bags, Counter())
    total = sum(counts[word] for word in basis) or 1
    ratios = [(counts[word] / total) / (frequency / sum(basis.values())) for word, frequency in basis.items()]
    return np.array(ratios if weighting == "ratio" else [math.log(r) if r > 1 else 0 for r in ratios])


def cosine(a, b):
    return a @ b / (np.linalg.norm(a) * np.linalg.norm(b)) if np.any(a) and np.any(b) else 0
