"""Kartsaklis et al., Table 2 and Figure 2, on our corpus."""

from typing import Any

from sensecomp.induce.describe import sense_counts, tf_icf, top_words
from sensecomp.induce.hierarchical import build_tree, sample_contexts
from sensecomp.induce.senses import Inventory, seeded

LINKAGES = ("single", "average", "complete", "ward")


def sense_example(name: str, inventory: Inventory) -> dict[str, Any]:
    """A word's senses by TF-ICF, and its tree under four linkages."""
    space, inducer = inventory.space, inventory.inducer
    word = space.corpus.vocabulary.find(name)
    if word is None:
        return {"word": name, "senses": [], "trees": {}}
    senses = inventory(word)
    scores = tf_icf(sense_counts(word, senses.labels, space.corpus))
    listed = [
        {"size": size, "words": top_words(scores, i, space.corpus, 30)} for i, size in enumerate(senses.sizes.tolist())
    ]
    trees = {}
    if (senses.labels >= 0).sum() >= inducer["min_contexts"]:
        _, vectors, products = sample_contexts(word, space, seeded(inducer["seed"], name), inducer["max_contexts"])
        trees = {linkage: build_tree(vectors, products, linkage, inducer["distance"]).tolist() for linkage in LINKAGES}
    return {"word": name, "senses": listed, "trees": trees, "distance": inducer["distance"]}
