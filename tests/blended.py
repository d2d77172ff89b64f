"""A small space like `dense`, and text with planted senses for the inducers to find in it."""

import random

from sensecomp.count.space import Space, build_blend
from tiny import make_space, new_folder

TOPICS = [[f"{topic}{letter}-n" for letter in "abcdefghijklmnop"] for topic in ("river", "money", "plane")]


def make_blend(parent, corpus):
    """Topics and positions, each reduced by SVD."""
    parts = []
    for positions in (False, True):
        before = set(parent.iterdir())
        make_space(parent, corpus, window=2, weighting="ppmi", svd=6, positions=positions)
        parts += set(parent.iterdir()) - before
    build_blend(parts, out := new_folder(parent), weights=[1, 0.5])
    return Space(corpus, out)


def planted_senses(seed, sizes=(150, 100, 50)):
    """Documents of one topic each, with `bank-n` once in each; and the topic of each document."""
    rng = random.Random(seed)
    topics = [topic for topic, size in enumerate(sizes) for _ in range(size)]
    rng.shuffle(topics)
    documents = []
    for topic in topics:
        sentences = [rng.choices(TOPICS[topic], k=10) for _ in range(2)]
        sentences[0].insert(5, "bank-n")
        documents.append([" ".join(sentence) for sentence in sentences])
    return documents, topics
