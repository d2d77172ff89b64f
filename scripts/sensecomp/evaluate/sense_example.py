"""Kartsaklis et al., Table 2 and Figure 2, on our corpus."""

from sensecomp.evaluate.examples import ExampleSense, SenseExample
from sensecomp.induce.describe import sense_counts, tf_icf, top_words
from sensecomp.induce.hierarchical import trees
from sensecomp.induce.senses import Inventory

LINKAGES = ("single", "average", "complete", "ward")


def sense_example(name: str, inventory: Inventory) -> SenseExample:
    """A word's senses by TF-ICF, and its tree under four linkages."""
    space, inducer = inventory.space, inventory.inducer
    word = space.corpus.vocabulary.find(name)
    if word is None:
        return {"word": name, "senses": [], "trees": {}, "distance": inducer["distance"]}
    senses = inventory(word)
    scores = tf_icf(sense_counts(word, senses.labels, space.corpus))
    listed: list[ExampleSense] = [
        {"size": size, "words": top_words(scores, i, space.corpus, 30)} for i, size in enumerate(senses.sizes.tolist())
    ]
    drawn = {}
    if (senses.labels >= 0).sum() >= inducer["min_contexts"]:
        _, found = trees(word, space, inducer, LINKAGES)
        drawn = {linkage: tree.tolist() for linkage, tree in zip(LINKAGES, found)}
    return {"word": name, "senses": listed, "trees": drawn, "distance": inducer["distance"]}
