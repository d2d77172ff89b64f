from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from scipy.stats import chi2_contingency

import slow
from sensecomp.corpus.occurrences import Window
from sensecomp.induce.features import Features, signed_g2
from tiny import make_corpus, random_documents


def g2(a, b, c, d):
    """SciPy's G², or -1 unless `a` is more than expected."""
    return chi2_contingency([[a, b], [c, d]], False, "log-likelihood").statistic if a * d > b * c else -1


@pytest.mark.parametrize("seed", range(5))
def test_g2_is_scipys(seed):
    a, b, c, d = np.random.default_rng(seed).integers([0, 1, 1, 1], [50, 10**4, 500, 10**10]).tolist()
    expected = chi2_contingency([[a, b], [c, d]], False, "log-likelihood").statistic
    assert signed_g2(a, b, c, d) == pytest.approx(expected if a * d > b * c else -expected, rel=1e-5)
    assert signed_g2(b, a, d, c) == pytest.approx(-signed_g2(a, b, c, d))


@pytest.mark.parametrize("seed", range(3))
def test_features_are_filtered_as_in_the_paper(tmp_path, seed):
    documents = random_documents(seed, documents=60, words=40)
    corpus, texts = make_corpus(tmp_path, documents, 3), [" ".join(document).split() for document in documents]
    target = corpus.vocabulary.name(3)

    def eligible(bag):
        return Counter({word: count for word, count in bag.items() if word[-1] in "nv" and word != target})

    bags = [eligible(bag) for bag in slow.near(texts, target, 6)]
    near, overall = sum(bags, Counter()), eligible(Counter(word for text in texts for word in text))
    kept = {w for w in near if g2(near[w], near.total() - near[w], overall[w], overall.total() - overall[w]) >= 1}
    sets = [kept & set(bag) for bag in bags]
    pairs = set()
    for a, b in combinations(sorted(kept), 2):
        table = Counter((a in words, b in words) for words in sets)
        if g2(table[True, True], table[True, False], table[False, True], table[False, False]) >= 0.5:
            pairs.add((a, b))
    assert pairs

    features = Features(3, corpus, Window(6, "document"), "nv", 1, 0.5)
    names = [corpus.vocabulary.name(word) for word in features.words]
    bits = np.unpackbits(features.collocations.bits.view(np.uint8), axis=1, bitorder="little")
    listed = [tuple(sorted((names[a], names[b]))) for a, b in zip(*bits.nonzero())]
    words, collocations = features(corpus.occurrences(3))
    assert [{names[i] for i in np.flatnonzero(row)} for row in words.toarray()] == sets
    assert [{listed[i] for i in np.flatnonzero(row)} for row in collocations.toarray()] == [
        pairs & set(combinations(sorted(words), 2)) for words in sets
    ]
