import pandas as pd
import pytest

from evaluate.scoring import scored
from sensecomp.evaluate.phrases import score_predictions
from sensecomp.evaluate.tables import load_scores, read_table, save_scores, with_published, write_table
from sensecomp.store.names import PREDICTIONS, SCORE_KEY
from workflow import ROOT


@pytest.mark.parametrize("name", ["scores", "claims", "comparisons", "contrasts", "robustness"])
def test_a_table_is_written_as_it_was_read(tmp_path, name):
    table = read_table(file := ROOT / f"results/reference/{name}.tsv")
    write_table(tmp_path / "copy.tsv", list(table), table)
    assert (tmp_path / "copy.tsv").read_bytes() == file.read_bytes()


def test_names_stay_text(tmp_path):
    names = ["NA", "null", "nan", "007", "1e3", "", 'a "b"\tc']
    write_table(tmp_path / "t.tsv", ["model", "value"], pd.DataFrame({"model": names, "value": 0.5}))
    assert list(read_table(tmp_path / "t.tsv")["model"]) == names


def test_scores_keep_their_resamples_and_gain_the_published_figures(tmp_path):
    parts = [
        scored([1, 3, 2, 4], [[1], [2], [3], [4]]),
        score_predictions(pd.DataFrame(columns=PREDICTIONS), [], resamples=5, seed=0),
    ]
    for name, scores in zip("ab", parts):
        (tmp_path / name).mkdir()
        save_scores(scores, tmp_path / name)
    published = dict.fromkeys(SCORE_KEY, "m") | {"metric": "spearman_individual", "published": "0.4150"}
    loaded = with_published(load_scores([tmp_path / "a", tmp_path / "b"]), [published])
    assert list(loaded["published"]) == ["", "0.4150"] and list(loaded["value"]) == [0.8, 0.8]
    assert (loaded["resampled"][1] == parts[0]["resampled"][1]).all()
    assert with_published(load_scores([]), []).empty
