"""Score a run's models, or a user's own function, on a benchmark."""

import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from sensecomp.benchmarks.catalogue import find_benchmark
from sensecomp.benchmarks.columns import Choices
from sensecomp.benchmarks.ratings import Rating, load_ratings, pairs_of, phrases_of, read_ratings, without
from sensecomp.compose.pairs import Composed, applies, compare
from sensecomp.errors import InputError
from sensecomp.evaluate.phrases import score_predictions
from sensecomp.evaluate.tables import as_written
from sensecomp.files.packaged import packaged
from sensecomp.model.model import predict
from sensecomp.query.models import Names, find_models
from sensecomp.query.stored import Row, StoredRun, progress
from sensecomp.store.names import SCORES, plain

NUMBERS = ("value", "low", "high", "published", "coverage")


def evaluate(
    run: StoredRun, benchmark: str | os.PathLike[str], model: Names = None, columns: Choices | None = None
) -> list[Row]:
    """As the workflow does it. If any row has no score, a last column `status` says why."""
    ratings = find_ratings(run, benchmark, columns)
    found = {text: run.reader(text) for text in progress(phrases_of(ratings), "phrases")}
    verbal = 2 * sum(any(word.asked.endswith("-v") for word in words) for words in found.values()) > len(found)
    defaults = [run.defaults["phrases"], run.defaults["verbs"]] if verbal else [run.defaults["phrases"]]
    pairs = progress(pairs_of(ratings), "pairs")
    models = find_models(run, model or defaults, list(found))
    predictions = predict(models, pairs, lambda model, text: model.select(found[text]))
    if not (kept := [row for rows in predictions if applies(rows) for row in rows]):
        raise InputError(f"That model doesn't apply to the phrases of {benchmark}. Choose another.")
    return _scores(run, benchmark, kept, ratings)


def evaluate_function(
    run: StoredRun, benchmark: str | os.PathLike[str], function: Callable[[str], Any], columns: Choices | None = None
) -> list[Row]:
    """`function` takes a phrase without classes, and gives its vector or None."""

    def composed(text: str) -> Composed:
        vector = np.zeros(1) if (given := function(plain(text))) is None else np.asarray(given, float)
        if vector.ndim != 1 or not np.isfinite(vector).all():
            raise InputError(f"The function gave no vector of finite numbers for {plain(text)!r}. Give one, or None.")
        return Composed(vector, [] if vector.any() else ["zero vector"])

    ratings = find_ratings(run, benchmark, columns)
    vectors = {text: composed(text) for text in progress(phrases_of(ratings), "phrases")}
    names = {"model": getattr(function, "__name__", "function"), "setting": "", "composition": "none"}
    return _scores(
        run, benchmark, [names | compare(p, vectors[p[0]], vectors[p[1]]) for p in pairs_of(ratings)], ratings
    )


def find_ratings(run: StoredRun, benchmark: str | os.PathLike[str], columns: Choices | None = None) -> list[Rating]:
    """A table, one of the run's benchmarks, or a built-in one, which is fetched."""
    if Path(benchmark).is_file():
        return read_ratings(Path(benchmark), columns=columns)
    name = str(benchmark)
    found = find_benchmark(name, run.manifest["config"]["benchmarks"], run.home)
    if not found.source:
        return read_ratings(found.file, columns={**found.options.get("columns", {}), **(columns or {})})
    if columns:
        raise InputError(f"{name} is built in, so its columns are fixed. Choose columns only for a file.")
    if name in run.manifest["benchmarks"]:
        return load_ratings(run.folder / run.manifest["benchmarks"][name])
    with fetched([found.source]) as (folder,):
        ratings = read_ratings(folder / found.file, found.format, **found.options)
    return without(ratings, [rating for test in found.without for rating in find_ratings(run, test)])


def _scores(run: StoredRun, benchmark: Any, predictions: list[Row], ratings: list[Rating]) -> list[Row]:
    names = {"experiment": "evaluate", "dataset": Path(benchmark).stem}
    return as_rows(score_predictions(pd.DataFrame(predictions).assign(**names), ratings, **bootstrap_of(run)))


@contextmanager
def fetched(sources: Sequence[str]) -> Iterator[list[Path]]:
    """A temporary folder with the files of each."""
    from sensecomp.fetch.sources import fetch

    known, mirror = packaged("resources/sources.yaml"), os.environ.get("SENSECOMP_MIRROR")
    with tempfile.TemporaryDirectory() as folder:
        for name in sources:
            fetch(name, known[name], Path(mirror).expanduser() if mirror else None, Path(folder, name))
        yield [Path(folder, name) for name in sources]


def bootstrap_of(run: StoredRun) -> dict[str, int]:
    return {key: run.manifest["config"]["evaluate"][key] for key in ("resamples", "seed")}


def as_rows(scores: pd.DataFrame) -> list[Row]:
    table, scored = scores[list(SCORES)], scores["status"] == "ok"
    if not scored.all():
        table = table.assign(status=scores["status"].where(scored, "no score: " + scores["status"]))
    rows = as_written(table).to_dict("records")
    return [row | {name: float(row[name]) if row[name] else None for name in NUMBERS} for row in rows]
