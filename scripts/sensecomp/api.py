"""The Python API: what the commands give, as data frames and arrays. Bad input raises `sensecomp.InputError`."""

import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from sensecomp.benchmarks.columns import Choices, PairTable
from sensecomp.benchmarks.ratings import tell
from sensecomp.errors import InputError
from sensecomp.files.figures import save_figure
from sensecomp.files.sheets import Line, Sheet
from sensecomp.query import evaluate, export, phrases, study, words
from sensecomp.query.disambiguate import disambiguate, disambiguate_one, disambiguate_table
from sensecomp.query.evaluate_senses import evaluate_senses, has_senses
from sensecomp.query.groups import Groups, Where, Width, group_documents
from sensecomp.query.models import Names, model_and_phrase, word_like_vector
from sensecomp.query.sketch import sketch
from sensecomp.query.stored import StoredRun
from sensecomp.query.targets import read_target

if TYPE_CHECKING:
    from matplotlib.figure import Figure

File = str | PathLike[str]
Fields = Mapping[str, Any] | None  # such as {"genre": ["novel", "drama"], "year": "1850..1899"}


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
        """The vector of a word, a phrase or a sense such as `bank-n#2`."""
        return word_like_vector(*model_and_phrase(self._run, model, phrase)).vector

    def sense_vectors(self, word: str, model: str | None = None, senses: int | None = None) -> np.ndarray:
        """(senses, dimensions), the largest sense first."""
        target = read_target(self._run, word, self._run.senses_of(model, senses))
        return target.senses.largest()[target.shown(len(target.senses.sizes))]

    def senses(
        self,
        word: str | Sequence[str],
        model: str | None = None,
        top: int = 10,
        senses: int | None = None,
        *,
        where: Fields = None,
        by: str | None = None,
        bin: Width = None,
    ) -> pd.DataFrame:
        """The senses of a word, or of each of a list. Here and below, `senses` asks for exactly so many.

        `where={"genre": "novel"}` chooses documents. `by="year"` gives the shares in each group of them, with
        intervals; `bin` is the groups' width in years, or "month" or "day".
        """
        inventory, groups = self._run.senses_of(model, senses), self._groups(by, where, bin)
        target = read_target(self._run, word, inventory) if isinstance(word, str) else None
        if not groups:
            return _frame(words.senses(self._run, _texts(word), model, top, senses, _where(where)))
        if target:
            return _frame(study.shares(self._run, target, groups, top))
        return _frame(study.shares_of_each(self._run, _texts(word), inventory, groups, top))

    def plot(
        self,
        word: str,
        by: str,
        out: File | None = None,
        *,
        model: str | None = None,
        top: int = 10,
        senses: int | None = None,
        where: Fields = None,
        bin: Width = None,
        force: bool = False,
    ) -> "Figure":
        """The shares that `senses(word, by=by)` gives, drawn, and saved to `out` if that is given."""
        groups = group_documents(self._run.documents, by, _where(where), bin)
        target = read_target(self._run, word, self._run.senses_of(model, senses))
        figure = study.plot(study.shares(self._run, target, groups, top), groups)
        if out:
            save_figure(figure, Path(out).expanduser(), force)
        return figure

    def page(
        self,
        word: str,
        out: File,
        *,
        by: str | None = None,
        model: str | None = None,
        top: int = 10,
        senses: int | None = None,
        where: Fields = None,
        bin: Width = None,
        force: bool = False,
    ) -> None:
        """Write the senses, their shares and a concordance as one page: `run.page("bank", "bank.html", by="year")`."""
        from sensecomp.query.page import write_page

        groups = self._groups(by, where, bin)
        write_page(self._run, word, Path(out).expanduser(), model, top, senses, _where(where), groups, force)

    def occurrences(
        self, word: str, model: str | None = None, senses: int | None = None, *, where: Fields = None
    ) -> pd.DataFrame:
        """Every use, with its document, fields and sense: `run.occurrences("bank-n#2", where={"genre": "novel"})`."""
        columns = study.occurrence_columns(self._run)
        target = read_target(self._run, word, self._run.senses_of(model, senses))
        frame = pd.DataFrame(study.occurrences(self._run, target, _where(where)), columns=columns)
        return frame.astype({"sense": "Int64", "confidence": float, "runner_up": "Int64"})

    def shifts(
        self,
        words: str | Sequence[str] | None = None,
        model: str | None = None,
        top: int = study.COMMONEST,
        senses: int | None = None,
        *,
        by: str,
        where: Fields = None,
        bin: Width = None,
    ) -> pd.DataFrame:
        """`words`, or the `top` commonest, ranked by how much their senses differ: `run.shifts(by="genre")`."""
        groups = group_documents(self._run.documents, by, _where(where), bin)
        listed = study.commonest_words(self._run, top) if words is None else _texts(words)
        frame = _frame(study.shifts(self._run, listed, self._run.senses_of(model, senses), groups))
        return frame.astype({name: "Int64" for name in ("count", "documents", "senses", "sense") if name in frame})

    def concordance(
        self,
        word: str,
        model: str | None = None,
        lines: int | None = 20,
        senses: int | None = None,
        *,
        where: Fields = None,
    ) -> pd.DataFrame:
        """Some sentences of each sense; all of them if `lines` is None."""
        return _frame(words.concordance(self._run, word, model, lines, senses, _where(where)))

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
        self,
        sentence: str | Sequence[str] | pd.DataFrame,
        word: str | None = None,
        model: str | None = None,
        senses: int | None = None,
    ) -> Any:
        """A dict with the `sense`, its `confidence` and the `runner_up` for one sentence; a data frame for a list.

        A data frame has the column `sentence`, and `word` unless that is given. It keeps its other columns.
        """
        if isinstance(sentence, pd.DataFrame):
            if lacking := {"sentence", "sentence" if word else "word"} - {*(sheet := _sheet(sentence)).names}:
                raise InputError(f"The data frame has no column {min(lacking)}. Add one.")
            header, body = disambiguate_table(self._run, sheet, word, model, senses)
            return pd.DataFrame(body, sentence.index, header)
        if word is None:
            raise InputError("None is not text. Give a word.")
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
        table = PairTable(_sheet(frame), "The data frame", columns)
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

    def _groups(self, by: str | None, where: Fields, bin: Width) -> Groups | None:
        if bin and not by:
            raise InputError('`bin` needs groups of documents. Name a field, such as by="year".')
        return group_documents(self._run.documents, by, _where(where), bin) if by else None


def _frame(rows: Iterable[dict[str, Any]]) -> pd.DataFrame:
    return pd.DataFrame(list(rows))


def _sheet(frame: pd.DataFrame) -> Sheet:
    cells = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
    return Sheet(list(map(str, frame)), [Line(f"Row {label}", row) for label, row in zip(frame.index, cells)])


def _where(fields: Fields) -> Where:
    if not isinstance(fields, Mapping | None):
        raise InputError(f'{fields!r} is not a dict. Write where={{"genre": "novel"}}.')
    where = []
    for field, given in (fields or {}).items():
        if isinstance(given, range) and given.step == 1:
            given = f"{given.start}..{given.stop - 1}"
        if not (values := _texts(given if isinstance(given, Iterable) else [given])):
            raise InputError(f"`where` gives {field} no value. Give one, or leave it out.")
        where += [(field, value) for value in values]
    return where


def _texts(given: str | Iterable[Any]) -> list[str]:
    if not isinstance(given, Iterable):
        raise InputError(f"{given!r} is not text. Give a text, or a list of them.")
    return [given] if isinstance(given, str) else ["" if pd.isna(text) else str(text) for text in given]
