"""Score a run's inducers on sense-labelled sentences: a built-in benchmark, or a user's table."""

import os
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.linalg import block_diag

from sensecomp.annotate.instances import annotate_instances
from sensecomp.benchmarks.catalogue import find_sense_benchmark
from sensecomp.benchmarks.columns import Choices
from sensecomp.benchmarks.instances import READERS, deal
from sensecomp.benchmarks.ratings import tell
from sensecomp.corpus.text import Text
from sensecomp.errors import InputError
from sensecomp.files.packaged import packaged
from sensecomp.files.sheets import HEADER_WITHIN, read_grids, read_sheet
from sensecomp.induce.instances import Assigned, assign_instances
from sensecomp.query.cache import OnDemand
from sensecomp.query.disambiguate import locate
from sensecomp.query.evaluate import as_rows, bootstrap_of, fetched
from sensecomp.query.models import Names
from sensecomp.query.stored import Row, StoredRun, progress
from sensecomp.store.names import GOLD, SINGLETONS, has_class, plain

COLUMNS = ("sentence", "word", "sense")


class Labelled(NamedTuple):
    instances: pd.DataFrame  # with the fields of `Instance.record`, and `read_as`: each one's lemma-class
    text: Text
    positions: np.ndarray  # of each instance in it


def has_senses(run: StoredRun, benchmark: str | os.PathLike[str]) -> bool:
    """Whether it labels senses, as against rating pairs. `sentence` and one more of the columns mean that."""
    if not Path(benchmark).is_file():
        return str(benchmark) in packaged("resources/sense_benchmarks.yaml").keys() - run.manifest["benchmarks"].keys()
    rows = (row for grid in read_grids(Path(benchmark)) for row in grid.rows[:HEADER_WITHIN])
    return any("sentence" in row.names and {"word", "sense"} & {*row.names} for row in rows)


def evaluate_senses(
    run: StoredRun, benchmark: str | os.PathLike[str], model: Names | Callable = None, columns: Choices | None = None
) -> list[Row]:
    """As the workflow does it, beside the baseline that gives each word one sense."""
    from sensecomp.evaluate.sense_experiment import Answers, score_assignments

    if columns or callable(model):
        raise InputError(f"{benchmark} labels senses. Score it with an inducer's name, and choose no columns.")
    names = [str(model)] if isinstance(model, str | os.PathLike) else list(map(str, model or [run.defaults["senses"]]))
    if "all" in names:
        usual = [name for name, its in run.manifest["config"]["inducers"].items() if its["method"] != "contextual"]
        names = [name for name in run.manifest["inventories"] if name in usual]
    inventories = {name: run.senses_of(name) for name in names}
    labelled = read_labelled(run, Path(benchmark)) if Path(benchmark).is_file() else built_in(run, str(benchmark))
    answers = []
    for name, inventory in inventories.items():
        words = progress(labelled.instances.groupby("target"), "words")
        answers.append(Answers.of(name, "", {word: _assign(run, inventory, labelled, rows) for word, rows in words}))
    dataset = Path(benchmark).stem
    scores = score_assignments(labelled.instances, answers, experiment="evaluate", dataset=dataset, **bootstrap_of(run))
    return as_rows(scores[~scores["model"].isin([GOLD, SINGLETONS])])


def built_in(run: StoredRun, name: str) -> Labelled:
    """Fetched, and annotated as the corpus was."""
    found = find_sense_benchmark(name, bootstrap_of(run)["seed"])
    with fetched(found.sources) as folders:
        instances = list(READERS[found.format](*folders, **found.options))
    texts, targets, places = [i.text for i in instances], [i.target for i in instances], [i.place for i in instances]
    text, positions = annotate_instances(texts, targets, places, run.reader.tagger, run.vocabulary)
    return Labelled(pd.DataFrame(instance.record() for instance in instances).assign(read_as=targets), text, positions)


def read_labelled(run: StoredRun, path: Path) -> Labelled:
    """A word's inflections are one word, and letter case means nothing.

    A row with no sense is left out. So is a word's only sentence, which any inducer would get right.
    """
    sheet = read_sheet(path, COLUMNS)
    table = pd.DataFrame({name: sheet.column(name) for name in COLUMNS} | {"row": [row.place for row in sheet.rows]})
    if (blank := table["sense"] == "").all():
        raise InputError(f"{path} gives no sentence a sense. Fill in the column sense.")
    if blank.any():
        tell(f"{path.name}: Rows with no sense skipped: {blank.sum():,}.")
    table = table[~blank].reset_index(drop=True)
    text, places = locate(run, list(zip(table["sentence"], table["word"])))
    for row, word, place in zip(table["row"], table["word"], places):
        if place.position is None:
            raise InputError(f"{row}: {place.note if word else 'the word is empty'}. Correct it, or remove the row.")
    read_as = ["" if place.word is None else run.vocabulary.name(place.word) for place in places]
    typed = table["word"].str.lower()
    targets = [word if has_class(word) or not name else plain(name) for word, name in zip(typed, read_as)]
    table = table.assign(target=targets, sense=table["sense"].str.casefold().str.rstrip("."), read_as=read_as)
    if (alone := ~table["target"].duplicated(keep=False)).all():
        raise InputError(f"{path} has only one sentence for each word, so no senses can be told apart. Add more.")
    if alone.any():
        tell(f"{path.name}: Words with only one sentence skipped: {alone.sum():,}.")
    table = table.assign(position=[place.position for place in places])[~alone].reset_index(drop=True)
    folds = {word: iter(deal(word, size, bootstrap_of(run)["seed"])) for word, size in Counter(table["target"]).items()}
    table = table.assign(tested=[next(folds[word]) for word in table["target"]])
    return Labelled(table, text, table["position"].to_numpy(np.int32))


def _assign(run: StoredRun, inventory: OnDemand, labelled: Labelled, rows: pd.DataFrame) -> Assigned:
    """One word's instances. Those that are read as a noun and those that are read as a verb share no sense."""
    groups, parts = rows.groupby("read_as"), []
    with inventory.one_thread():
        for name, group in groups:
            at, space, lookup = labelled.positions[group.index], inventory.space, run.manifest["lookup"]
            parts.append(assign_instances(name, at, labelled.text, space, [inventory.inducer], lookup))
    order = np.argsort(np.concatenate([group.index for _, group in groups]))
    labels = np.concatenate([np.multiply(part["labels"][0], len(parts)) + i for i, part in enumerate(parts)])
    chances = [part["chances"][0] for part in parts]
    return {
        "labels": [labels[order].tolist()],
        "chances": [None if None in chances else block_diag(*chances)[order].tolist()],
        "note": parts[groups.size().argmax()]["note"],
    }
