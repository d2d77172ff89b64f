import os
import time
from pathlib import Path

import pytest

from sensecomp.errors import InputError
from sensecomp.files.plain import write_json
from sensecomp.store.requests import request


@pytest.fixture
def record(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("results/mine").mkdir(parents=True)
    write_json(path := Path("results/mine/.tables.json"), {"choice": "tables-a", "inputs": []})
    return path


def test_a_request_is_renewed_only_for_another_choice(record):
    for choice, same in (("tables-a", True), ("tables-b", False)):
        assert (request(record, choice).read_text() == request(record, choice).read_text()) == same


def test_old_tables_that_are_dated_in_the_future_are_an_error(record):
    (scores := record.with_name("scores.tsv")).touch()
    os.utime(scores, (time.time() + 7200,) * 2)
    with pytest.raises(InputError, match=r"scores\.tsv is dated in the future"):
        request(record, "tables-b")
