"""Kartsaklis et al.'s sense vectors and Equation 1, over any inducer's clusters, in whatever space it found them."""

from functools import lru_cache

from scipy import sparse

from sensecomp.count.space import Space
from sensecomp.induce.hierarchical import context_centroids
from sensecomp.induce.senses import Inventory, Senses
from sensecomp.select import nearest
from sensecomp.select.phrase import Phrase, Selection


def select(phrase: Phrase, space: Space, senses: Inventory) -> Selection:
    return nearest.select(phrase, space, _recast(space, senses))


class Recast(Inventory):
    """The clusters of another inventory, each as the centroid of its contexts' vectors in `space`."""

    def __init__(self, space: Space, clusters: Inventory) -> None:
        super().__init__(space, {})
        self.clusters = clusters

    def induce(self, word: int) -> Senses:
        labels = self.clusters(word).labels
        return Senses(labels, sparse.csr_array(context_centroids(word, labels, self.space)), "correlation")


_recast = lru_cache(maxsize=2)(Recast)
