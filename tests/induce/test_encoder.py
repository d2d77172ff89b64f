import sys

import numpy as np
import pytest

from sensecomp.corpus.text import Line
from sensecomp.errors import InputError
from sensecomp.files.packaged import packaged
from sensecomp.induce.encoder import BATCH, around, batches, encode
from sensecomp.numeric.similarity import cosine


@pytest.mark.parametrize(
    ("target", "expected"), [([5], (3, 7)), ([5, 6], (3, 8)), ([1], (1, 5)), ([9], (6, 10)), (range(2, 10), (1, 10))]
)
def test_one_side_makes_up_for_the_other(target, expected):
    assert around(np.arange(1, 11), np.array(target), 2).tolist() == list(range(expected[0], expected[1] + 1))


def test_each_row_is_in_one_batch_of_its_own_length():
    lengths = np.random.default_rng(0).integers(3, 6, 200)
    found = list(batches(lengths.tolist()))
    assert sorted(np.concatenate(found)) == list(range(200))
    assert all(len(batch) <= BATCH and len(set(lengths[batch])) == 1 for batch in found)


def test_without_the_extra_the_error_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(InputError, match=r"pip install 'sensecomp\[contextual\]'"):
        encode([Line("a ", "bank", "")], "any", None, 8)


@pytest.mark.slow
def test_the_default_model_tells_senses_apart_and_reads_only_its_window():
    pytest.importorskip("transformers", reason="needs the extra `contextual`")
    model = packaged("config/config.yaml")["inducers"]["contextual"]["model"]
    far = "and so on " * 300 + "until they had to ask the big "
    lines = [
        Line("The ", "bank", " refused him a loan."),
        Line("She paid her wages into the ", "bank", "."),
        Line("Willows grow on the ", "bank", " of the river."),
        Line("He swam to the far ", "bank", "."),
        Line(far, "food bank", " for help."),
        Line("Unseen words, " + far, "food bank", " for help."),
        Line("", "bank", ""),
    ]
    targets, others = encode(lines, model, packaged("resources/models.yaml")[model], 8)
    assert (cosine(targets[:4], targets[:4]) - np.eye(4)).argmax(axis=1).tolist() == [1, 0, 3, 2]
    assert np.allclose(targets[4], targets[5], atol=1e-4)
    assert not others[6].any()
