import pytest

import sensecomp
from sensecomp.errors import InputError


@pytest.fixture(scope="module")
def run(planted_run):
    return sensecomp.load(planted_run[0] / "results/planted")


def test_exported_vectors_score_as_their_space_does(run, tmp_path):
    run.export(file := tmp_path / "my vectors.bin.gz", "B2")
    scores = run.evaluate("verbs", file).query("model != 'human'")
    assert set(scores["model"]) == {str(file)} and (scores["coverage"] == 1).all() and (scores["value"] > 0.4).all()


def test_a_file_need_not_share_the_corpuss_words(run, tmp_path):
    (file := tmp_path / "glove.txt").write_text("Unicorn 3 0\nboat 0 2\nprance-v 1 0\n")
    assert run.similarity("unicorn boat", "prance", file) == pytest.approx(0.5**0.5)
    row = run.compare("unicorn water", "boat", file).iloc[0]
    assert row["similarity"] is None and row["status"] == "missing word: water-n in 'unicorn water'"
    assert "lack a word" in run.evaluate("verbs", file)["status"][0]
    with pytest.raises(InputError, match="only in evaluate and compare"):
        run.neighbours("boat", file)
    with pytest.raises(InputError, match="no such file"):
        run.compare("boat", "water", "absent.txt")
