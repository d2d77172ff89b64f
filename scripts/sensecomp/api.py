"""The Python API: what the commands give, as data frames and arrays. Bad input raises `sensecomp.InputError`."""

import tempfile
from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from sensecomp.files.sheets import Sheet, read_sheet
from sensecomp.query import evaluate, export, phrases, words
from sensecomp.query.models import Names, find_models, word_like_vector
from sensecomp.query.stored import StoredRun

File = str | PathLike[str]


class Run:
    """A finished run. A `model` is one of `models`, or one of its rows, such as `dynamic activation=5 mult`."""

    def __init__(self, folder: File | None = None) -> None:
        self._run = StoredRun(folder)
        self.folder, self.models = self._run.folder, list(self._run.manifest["models"])

    def __repr__(self) -> str:
        return f"sensecomp.load({str(self.folder)!r})"

    def vector(self, phrase: str, model: str | None = None) -> np.ndarray:
        """The vector of a word or a phrase."""
        return word_like_vector(find_models(self._run, model)[0], self._run.words(phrase)).vector

    def sense_vectors(self, word: str, model: str | None = None) -> np.ndarray:
        """(senses, dimensions), the largest sense first."""
        return self._run.senses_of(model)(self._run.word(word)).largest()

    def senses(self, word: str | Sequence[str], model: str | None = None, top: int = 10) -> pd.DataFrame:
        """The senses of a word, or of each of a list."""
        listed = [self._run.vocabulary.name(self._run.word(word))] if isinstance(word, str) else _texts(word)
        return _frame(words.senses(self._run, listed, model, top))

    def concordance(self, word: str, model: str | None = None, lines: int | None = 20) -> pd.DataFrame:
        """Some sentences of each sense; all of them if `lines` is None."""
        return _frame(words.concordance(self._run, word, model, lines))

    def dendrogram(self, word: str, out: File, model: str | None = None) -> None:
        """Draw the tree of a word's `hierarchical` senses to a .png, .pdf or .svg file."""
        words.dendrogram(self._run, word, Path(out), model)

    def disambiguate(self, sentence: str | Sequence[str], word: str, model: str | None = None) -> Any:
        """A dict with the `sense` for one sentence, or a data frame for a list."""
        if isinstance(sentence, str):
            return words.disambiguate_one(self._run, sentence, word, model)
        return _frame(words.disambiguate(self._run, [(text, word) for text in _texts(sentence)], model))

    def similarity(self, phrase1: str, phrase2: str, model: str | None = None) -> float:
        """Under one model; NaN if it gives a phrase no vector."""
        rows = phrases.compare(self._run, phrase1, phrase2, model or self._run.defaults["phrases"])
        return np.nan if rows[0]["similarity"] is None else rows[0]["similarity"]

    def compare(self, phrase1: str, phrase2: str, model: Names = None) -> pd.DataFrame:
        """Their similarity under each model."""
        return _frame(phrases.compare(self._run, phrase1, phrase2, model))

    def compare_pairs(self, pairs: File | pd.DataFrame | Iterable[Sequence[str]], model: Names = None) -> pd.DataFrame:
        """A file or a data frame with the columns phrase1 and phrase2, or a list of pairs, with their similarities."""
        if isinstance(pairs, str | PathLike):
            header, body = phrases.compare_table(self._run, read_sheet(Path(pairs), ("phrase1", "phrase2")), model)
            return pd.DataFrame(body, columns=header)
        frame = pairs if isinstance(pairs, pd.DataFrame) else pd.DataFrame(list(pairs), columns=["phrase1", "phrase2"])
        cells = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
        header, body = phrases.compare_table(
            self._run, Sheet(list(map(str, frame)), [("", row) for row in cells]), model
        )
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

    def evaluate(self, benchmark: File | pd.DataFrame, model: Names | Callable[[str], Any] = None) -> pd.DataFrame:
        """Rows as in scores.tsv, for a table or a benchmark's name. `model` may map a phrase to its vector."""
        if isinstance(benchmark, pd.DataFrame):
            with tempfile.TemporaryDirectory() as folder:
                benchmark.to_csv(table := Path(folder, "table.csv"), index=False)
                return self.evaluate(table, model)
        if callable(model):
            return _frame(evaluate.evaluate_function(self._run, benchmark, model))
        return _frame(evaluate.evaluate(self._run, benchmark, model))

    def export(self, out: File, model: str | None = None, words: Sequence[str] = (), top: int | None = None) -> dict:
        """Write the `top` commonest words' vectors, and the senses of `words`, in word2vec's format."""
        return export.export(self._run, Path(out), model, _texts(words), top)


def _frame(rows: Iterable[dict[str, Any]]) -> pd.DataFrame:
    return pd.DataFrame(list(rows))


def _texts(given: str | Iterable[Any]) -> list[str]:
    return [given] if isinstance(given, str) else ["" if pd.isna(text) else str(text) for text in given]
