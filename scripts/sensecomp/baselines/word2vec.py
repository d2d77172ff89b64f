"""Skip-gram vectors from gensim, trained on the run's own lemmas."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from gensim.models import Word2Vec

from sensecomp.corpus import Corpus
from sensecomp.errors import InputError

MIN_COUNT = 5


@dataclass
class Sentences:
    """Those of their words that are among the `words` commonest content words. Gensim reads them once an epoch."""

    corpus: Corpus
    words: int

    def __iter__(self) -> Iterator[list[str]]:
        names = np.array(list(map(str, range(self.words))), object)
        for shard in self.corpus.shards:
            kept = np.flatnonzero(shard.words < self.words)
            words, bounds = names[shard.words[kept]].tolist(), np.searchsorted(kept, shard.sentences).tolist()
            yield from (words[start:end] for start, end in pairwise(bounds))


def train(corpus: Corpus, *, dimensions: int, window: int, epochs: int, seed: int) -> np.ndarray:
    """A vector for each content word that is frequent enough. One thread makes it repeatable."""
    counts = corpus.vocabulary.counts[: corpus.vocabulary.content_words]
    if not (words := int((counts >= MIN_COUNT).sum())):
        raise InputError(f"No word occurs {MIN_COUNT} times, so word2vec can't be trained. Use a larger corpus.")
    model = Word2Vec(vector_size=dimensions, window=window, sg=1, negative=5, sample=1e-4, workers=1, seed=seed)
    model.build_vocab_from_freq({str(word): int(count) for word, count in enumerate(counts[:words])})
    model.train(Sentences(corpus, words), total_words=int(counts[:words].sum()), epochs=epochs)
    return model.wv[list(map(str, range(words)))]
