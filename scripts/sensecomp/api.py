"""The Python API: what the commands give, as data frames and arrays. Bad input raises `sensecomp.InputError`."""

import tempfile
from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from sensecomp.benchmarks.columns import Choices, PairTable
from sensecomp.benchmarks.ratings import tell
from sensecomp.errors import InputError
from sensecomp.files.sheets import Line, Sheet
from sensecomp.query import evaluate, export, phrases, words
from sensecomp.query.disambiguate import disambiguate, disambiguate_one
from sensecomp.query.evaluate_senses import evaluate_senses, has_senses
from sensecomp.query.models import Names, find_models, word_like_vector
from sensecomp.query.sketch import sketch
from sensecomp.query.stored import StoredRun

File = str | PathLike[str]


class Run:
    """A finished run. A `model` is one of `models`, or one of its rows, such as `dynamic activation=5 mult`.

    In `similarity`, `compare`, `compare_pairs` and `evaluate` it may also be a file of word vectors.
    """

    def __init__(self, folder: File | None = None) -> None:
        self._run = StoredRun(folder)
        self.folder, self.models = self._run.folder, list(self._run.manifest["models"])

    def __repr__(self) -> str:
        return f"sensecomp.load({str(self.folder)!r})"

    def vector(self, phrase: str, model: str | None = None) -> np.ndarray:
        """The vector of a word or a phrase."""
        return word_like_vector(find_models(self._run, model)[0], self._run.words(phrase)).vector

    def sense_vectors(self, word: str, model: str | None = None, senses: int | None = None) -> np.ndarray:
        """(senses, dimensions), the largest sense first."""
        return self._run.senses_of(model, senses)(self._run.word(word)).largest()

    def senses(
        self, word: str | Sequence[str], model: str | None = None, top: int = 10, senses: int | None = None
    ) -> pd.DataFrame:
        """The senses of a word, or of each of a list. Here and below, `senses` asks for exactly so many."""
        listed = [self._run.vocabulary.name(self._run.word(word))] if isinstance(word, str) else _texts(word)
        return _frame(words.senses(self._run, listed, model, top, senses))

    def concordance(
        self, word: str, model: str | None = None, lines: int | None = 20, senses: int | None = None
    ) -> pd.DataFrame:
        """Some sentences of each sense; all of them if `lines` is None."""
        return _frame(words.concordance(self._run, word, model, lines, senses))

    def sketch(
        self, word: str, by_sense: bool = False, model: str | None = None, top: int = 10, senses: int | None = None
    ) -> pd.DataFrame:
        """A word's `top` collocates in each grammatical relation: `run.sketch("bank-n", by_sense=True)`."""
        return _frame(sketch(self._run, word, by_sense, model, top, senses))

    def dendrogram(
        self, word: str, out: File, model: str | None = None, force: bool = False, senses: int | None = None
    ) -> None:
        """Draw the tree of a word's `hierarchical` senses to a .png, .pdf or .svg file.

        Without `force`, it replaces only a figure that sensecomp drew.
        """
        words.dendrogram(self._run, word, Path(out).expanduser(), model, force, senses)

    def disambiguate(
        self, sentence: str | Sequence[str], word: str, model: str | None = None, senses: int | None = None
    ) -> Any:
        """A dict with the `sense`, its `confidence` and the `runner_up` for one sentence; a data frame for a list."""
        if isinstance(sentence, str):
            return disambiguate_one(self._run, sentence, word, model, senses)
        return _frame(disambiguate(self._run, [(text, word) for text in _texts(sentence)], model, senses))

    def similarity(self, phrase1: str, phrase2: str, model: str | None = None) -> float:
        """Under one model; NaN if it gives a phrase no vector."""
        rows = phrases.compare(self._run, phrase1, phrase2, model or self._run.defaults["phrases"])
        return np.nan if rows[0]["similarity"] is None else rows[0]["similarity"]

    def compare(self, phrase1: str, phrase2: str, model: Names = None) -> pd.DataFrame:
        """Their similarity under each model."""
        return _frame(phrases.compare(self._run, phrase1, phrase2, model))

    def compare_pairs(
        self, pairs: File | pd.DataFrame | Iterable[Sequence[str]], model: Names = None, columns: Choices | None = None
    ) -> pd.DataFrame:
        """A file, a data frame or a list of pairs, with their similarities. `columns` is as in `evaluate`."""
        if isinstance(pairs, str | PathLike):
            table = PairTable.read(Path(pairs), columns)
            tell(f"{Path(pairs).name}: {table.summary()}")
            header, body = phrases.compare_table(self._run, table, model)
            return pd.DataFrame(body, columns=header)
        frame = pairs if isinstance(pairs, pd.DataFrame) else pd.DataFrame(list(pairs), columns=["phrase1", "phrase2"])
        cells = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
        rows = [Line(f"Row {label}", row) for label, row in zip(frame.index, cells)]
        table = PairTable(Sheet(list(map(str, frame)), rows), "The data frame", columns)
        if len(frame.columns) > 2:
            tell(table.summary())
        header, body = phrases.compare_table(self._run, table, model)
        return pd.DataFrame(body, frame.index, header)

    def neighbours(self, phrase: str, model: str | None = None, top: int = 10) -> pd.DataFrame:
        """The `top` words nearest to a phrase, with their cosines: `run.neighbours("river bank")`."""
        return _frame(phrases.neighbours(self._run, phrase, model, top))

    def explain(self, phrase: str, model: str | None = None, top: int = 5) -> pd.DataFrame:
        """For each word of a phrase, its `top` exemplars, and the words that it moves to and from."""
        return _frame(phrases.explain(self._run, phrase, model, top))

    def compositionality(self, compounds: str | Sequence[str], model: str | None = None) -> pd.DataFrame:
        """Each compound's own vector against the composed one: `run.compositionality(["red tape"])`."""
        return _frame(phrases.compositionality(self._run, _texts(compounds), model))

    def evaluate(
        self, benchmark: File | pd.DataFrame, model: Names | Callable[[str], Any] = None, columns: Choices | None = None
    ) -> pd.DataFrame:
        """Rows as in scores.tsv, for a table or a benchmark's name. `model` may map a phrase to its vector.

        For a table of `sentence`, `word` and `sense`, or a name such as `dwug-en`, `model` names inducers.
        Where a table leaves its columns unclear, name or number them: `columns={"rating": "SimLex999"}`.
        Where too few pairs have their words, `value`, `low` and `high` are NaN, and an added column `status` says why.
        """
        if isinstance(benchmark, pd.DataFrame):
            with tempfile.TemporaryDirectory() as folder:
                benchmark.to_csv(table := Path(folder, "table.csv"), index=False)
                return self.evaluate(table, model, columns)
        if has_senses(self._run, benchmark):
            rows = evaluate_senses(self._run, benchmark, model, columns)
        elif callable(model):
            rows = evaluate.evaluate_function(self._run, benchmark, model, columns)
        else:
            rows = evaluate.evaluate(self._run, benchmark, model, columns)
        return _frame(rows).astype(dict.fromkeys(("value", "low", "high"), float))

    def export(
        self,
        out: File,
        model: str | None = None,
        words: Sequence[str] = (),
        top: int | None = None,
        force: bool = False,
    ) -> dict:
        """Write the `top` commonest words' vectors, and the senses of `words`, in word2vec's format.

        `out` is binary if it ends in .bin, and may add .gz, .bz2, .xz or .zst. Without `force`, it replaces only an
        earlier export.
        """
        return export.export(self._run, Path(out).expanduser(), model, _texts(words), top, force)


def _frame(rows: Iterable[dict[str, Any]]) -> pd.DataFrame:
    return pd.DataFrame(list(rows))


def _texts(given: str | Iterable[Any]) -> list[str]:
    if not isinstance(given, Iterable):
        raise InputError(f"{given!r} is not text. Give a text, or a list of them.")
    return [given] if isinstance(given, str) else ["" if pd.isna(text) else str(text) for text in given]
