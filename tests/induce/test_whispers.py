from itertools import combinations

import chinese_whispers
import networkx
import numpy as np
import pytest
from scipy import sparse
from sklearn.metrics import adjusted_rand_score

from sensecomp.induce.graph import cluster


@pytest.mark.parametrize("seed", range(5))
def test_whispers_agrees_with_the_package_on_planted_communities(seed):
    graph = networkx.random_partition_graph([30, 20, 12, 1], 0.8, 0.0, seed=seed)
    graph.add_edges_from([(0, 30), (31, 50)])
    rng = np.random.default_rng(seed)
    networkx.set_edge_attributes(graph, {edge: rng.uniform(0.5, 1) for edge in graph.edges}, "weight")
    edges = networkx.to_scipy_sparse_array(graph, sorted(graph))
    ours = cluster(edges, np.random.default_rng(seed), 20)
    chinese_whispers.chinese_whispers(graph, seed=seed)
    assert adjusted_rand_score(ours, [graph.nodes[node]["label"] for node in sorted(graph)]) == 1
    assert np.bincount(ours).tolist() == [30, 20, 12, 1]


@pytest.mark.parametrize("seed", range(5))
def test_whispers_is_seeded_and_ends_with_every_vertex_in_its_strongest_class(seed):
    edges = sparse.random_array((80, 80), density=0.02, rng=seed)
    edges = sparse.csr_array(sparse.triu(edges, 1) + sparse.triu(edges, 1).T)
    labels = cluster(edges, np.random.default_rng(seed), 100)
    assert np.array_equal(labels, cluster(edges, np.random.default_rng(seed), 100))
    for vertex, row in enumerate(edges.toarray()):
        assert not row.any() or np.bincount(labels, row).argmax() == labels[vertex]


def test_ties_are_broken_at_random():
    """The middle vertex is drawn equally to two triangles."""
    graph = networkx.Graph()
    graph.add_weighted_edges_from([(a, b, 9.0) for t in ((0, 1, 2), (4, 5, 6)) for a, b in combinations(t, 2)])
    graph.add_weighted_edges_from([(2, 3, 1.0), (3, 4, 1.0)])
    edges = networkx.to_scipy_sparse_array(graph, range(7))
    left = [
        labels[3] == labels[0] for seed in range(60) for labels in [cluster(edges, np.random.default_rng(seed), 20)]
    ]
    assert 15 < sum(left) < 45
