import numpy as np
import pytest

from sensecomp.errors import InputError
from sensecomp.induce.senses import Inventory
from sensecomp.query.cache import OnDemand, with_exactly
from tiny import make_corpus, make_space

# Its own sense 0 is never chosen, and its sense 2, that of `loan`, is the largest.
INDUCER = """
import numpy as np
from sensecomp.induce.senses import Clustering, Senses

def odds(new, kept):
    return kept["table"][(new.neighbours(np.array([1]))[:, 0] == kept["loan"]).astype(int)]

def induce(word, space, rng, *, exactly=None):
    kept = {"loan": np.array(space.corpus.vocabulary.find("loan-n")), "table": np.array([[.2, .6, .2], [0, .1, .9]])}
    uses = space.corpus.occurrences(word)
    more = {"kept": kept, "stability": np.array([0, .25, exactly or .75])}
    return Clustering.of_chances(lambda new: odds(new, kept), lambda: Senses.of_chances(uses, odds(uses, kept), space, **more))
"""
FROM_KEPT = "def chances(new, word, space, kept):\n    return odds(new, kept)"


@pytest.fixture(scope="module")
def space(tmp_path_factory):
    folder = tmp_path_factory.mktemp("senses")
    return make_space(folder, make_corpus(folder, [["bank-n mud-n"] * 2 + ["bank-n loan-n"] * 3 + ["Bank-n loan-n"]]))


def stored(method):
    return {"space": "", "inducer": {"method": method, "seed": 0}, "code": "", "folders": [], "cache": "asked"}


@pytest.mark.parametrize("more", ["", FROM_KEPT])
def test_chances_and_stability_follow_their_senses_through_renumbering_and_storage(space, tmp_path, more):
    (tmp_path / "mine.py").write_text(INDUCER + more)
    entry, word = stored({"file": str(tmp_path / "mine.py"), "parameters": {}}), space.corpus.vocabulary.find("bank-n")
    inventory, uses = OnDemand(space, tmp_path, entry), space.corpus.occurrences(word)
    expected = np.array([[0.25, 0.75]] * 2 + [[0.9, 0.1]] * 4)
    for senses in (inventory(word), Inventory(space, {}, inventory.folders)(word)):
        assert senses.labels.tolist() == [1, 1, 0, 0, 0, -1] and senses.names.tolist() == [False] * 5 + [True]
        assert senses.stability.tolist() == [0.75, 0.25] and senses.chances == pytest.approx(expected, abs=1e-3)
    assert inventory.chances(word, uses) == pytest.approx(expected)
    assert inventory.assign(word, uses).tolist() == [1, 1, 0, 0, 0, 0]
    assert OnDemand(space, tmp_path, with_exactly(1, entry, "mine"))(word).stability[0] == 1
    assert OnDemand(space, tmp_path, entry)(word).stability[0] == 0.75


def test_a_number_of_senses_is_refused_where_it_would_be_ignored():
    with pytest.raises(InputError, match="graph can't be given a number"):
        with_exactly(2, stored("graph"), "graph")
    with pytest.raises(InputError, match="no number of senses"):
        with_exactly(0, stored("hierarchical"), "hierarchical")
