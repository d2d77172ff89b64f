"""Questions about a word's senses, which are numbered from 1, the largest first."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from sensecomp.errors import InputError
from sensecomp.files.figures import check_figure, save_figure
from sensecomp.induce.describe import describe, nearest_words
from sensecomp.induce.senses import seeded
from sensecomp.query.groups import Where
from sensecomp.query.stored import Row, StoredRun, progress
from sensecomp.query.study import chosen_documents
from sensecomp.query.targets import find_word, read_target, split_sense

UNSTABLE = 0.5  # below this, Hennig (2007) counts a cluster as dissolved
COLUMNS = (
    "count",
    "names",
    "sense",
    "share",
    "contexts",
    "documents",
    "stability",
    "nearest_words",
    "top_words",
    "examples",
)


def senses(
    run: StoredRun,
    words: Sequence[str],
    model: str | None = None,
    top: int = 10,
    senses: int | None = None,
    where: Where = (),
) -> Iterator[Row]:
    """A row for each of a word's `top` largest senses, or one that says why it has none."""
    inventory, documents = run.senses_of(model, senses), chosen_documents(run, where)
    for text in progress(words, "words"):
        row = {"word": text, **dict.fromkeys(COLUMNS)}
        try:
            target = read_target(run, text, inventory)
            if not (kept := target.within(documents)).any():
                raise InputError(f"The chosen documents have no use of {target.name}.")
        except InputError as error:
            yield row | {"status": str(error)}
            continue
        shown = target.shown(top)
        found, count = describe(target.word, target.senses, run.corpus, shown.stop, 3, kept), int(kept.sum())
        nearest, notes = nearest_words(target.word, target.senses, inventory.space, shown.stop), []
        if found["count"] > top and target.sense is None:
            notes.append(f"the largest {top} of {found['count']} senses")
        if target.doubt:
            notes.append(target.doubt)
        numbers, labels = target.occurrences.documents(), target.senses.labels
        for number, sense in enumerate(found["senses"][shown.start :], shown.start + 1):
            doubts = ["unstable"] if sense["stability"] is not None and sense["stability"] < UNSTABLE else []
            if _is_mostly_one(numbers[labels == number - 1]) and not _is_mostly_one(numbers[labels >= 0]):
                doubts.append("mostly from one document")
            yield {
                "word": found["word"],
                "count": count,
                "names": found["names"],
                "sense": number,
                "share": round(sense["size"] / found["contexts"], 4) if found["contexts"] else None,
                "contexts": sense["size"],
                "documents": sense["documents"],
                "stability": sense["stability"],
                "nearest_words": nearest[number - 1],
                "top_words": sense["words"],
                "examples": sense["examples"],
                "status": "; ".join(notes + doubts) or "ok",
            }


def _is_mostly_one(documents: np.ndarray) -> bool:
    return 2 * int(np.unique(documents, return_counts=True)[1].max(initial=0)) > len(documents)


def concordance(
    run: StoredRun,
    text: str,
    model: str | None = None,
    lines: int | None = 20,
    senses: int | None = None,
    where: Where = (),
) -> Iterator[Row]:
    """Up to `lines` sentences of each sense, drawn at random."""
    target = read_target(run, text, run.senses_of(model, senses))
    labels = np.where(target.asked & target.within(chosen_documents(run, where)), target.senses.labels, -1)
    order = seeded(0, target.name).permutation(len(labels))
    for sense in range(labels.max() + 1):
        for index in np.sort(order[labels[order] == sense][:lines]):
            yield {"word": target.name, "sense": sense + 1, "sentence": target.occurrences.spell(index)}


def tree_inducer(run: StoredRun) -> str:
    """The first of the run's inducers that makes a tree."""
    for name, stored in run.manifest["inventories"].items():
        if stored["inducer"]["method"] == "hierarchical":
            return name
    raise InputError("This run has no inducer that makes a tree. Add one with `method: hierarchical` to its config.")


def dendrogram(
    run: StoredRun, text: str, out: Path, model: str | None = None, force: bool = False, senses: int | None = None
) -> None:
    """The tree that the hierarchical inducer cuts, with each sense's top words."""
    from sensecomp.induce.hierarchical import trees
    from sensecomp.report.dendrogram import sense_tree

    check_figure(out, force)
    inventory, word = run.senses_of(model or tree_inducer(run), senses), find_word(run, split_sense(text)[0])
    inducer, name, found = inventory.inducer, run.vocabulary.name(word), inventory(word)
    if inducer["method"] != "hierarchical":
        raise InputError(f"{model} makes no tree. Use --model {tree_inducer(run)}.")
    if found.sizes.sum() < inducer["min_contexts"]:
        raise InputError(f"{name} has {found.sizes.sum()} contexts, and a tree needs {inducer['min_contexts']}.")
    sample, (tree,) = trees(word, inventory.space, inducer, [inducer["linkage"]])
    figure = sense_tree(tree, found.labels[sample], describe(word, found, run.corpus, len(found.sizes), 0))
    save_figure(figure, out, force)
