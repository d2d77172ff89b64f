from tiny import make_corpus, make_inventory, make_space


def test_contexts_without_features_are_each_their_own_sense(tmp_path):
    space = make_space(tmp_path, make_corpus(tmp_path, [["cat-n big-j"]] * 15))
    word = space.corpus.vocabulary.find("cat-n")
    assert make_inventory(space, "graph", max_contexts=12)(word).sizes.tolist() == [4] + [1] * 11
    assert make_inventory(space, "graph", min_contexts=16)(word).sizes.tolist() == [15]
