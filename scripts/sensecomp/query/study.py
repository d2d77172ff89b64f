"""Senses by the documents' fields: every use with its source, the shares in each group, and the words that shift."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from sensecomp.errors import InputError
from sensecomp.evaluate.shares import by_document, share_intervals
from sensecomp.induce import confidence
from sensecomp.induce.describe import describe
from sensecomp.induce.senses import Inventory, seeded
from sensecomp.query.groups import NONE, Groups, Where, choose_documents
from sensecomp.query.stored import Row, StoredRun, progress
from sensecomp.query.targets import Target, read_target

if TYPE_CHECKING:
    from matplotlib.figure import Figure

PIECE = 20_000  # uses whose documents' fields are held at once
FEW = 5  # documents in a group
LISTED = 50  # groups, beyond which those that lack the word get no rows
COMMONEST = 200
LEVEL = 0.05
MOST_CELLS = 500_000  # groups times words in a test of shifts
SHARES = ("sense", "count", "share", "low", "high", "documents", "top_words")
SHIFTS = ("shift", "p", "p_corrected", "count", "documents", "senses", "sense", "highest", "lowest", "top_words")


def chosen_documents(run: StoredRun, where: Where) -> np.ndarray | None:
    """None without `where`, so that a run in format 1, which has no documents, still answers."""
    return choose_documents(run.documents, where) if where else None


def occurrence_columns(run: StoredRun) -> list[str]:
    return [*run.documents.columns, "left", "match", "right", "sense", "confidence", "runner_up"]


def occurrences(run: StoredRun, target: Target, where: Where = ()) -> Iterator[tuple]:
    """Every use in the corpus's order, with the cells of `occurrence_columns`. A name has no sense."""
    return traced(run, target, target.asked & target.within(chosen_documents(run, where)))


def traced(run: StoredRun, target: Target, kept: np.ndarray) -> Iterator[tuple]:
    """Likewise, the uses of a mask."""
    labels, chances = target.senses.labels[kept].tolist(), target.senses.chances
    sure = confidence.columns(None if chances is None else chances[kept], len(labels))
    senses = ((label + 1, *cells) if label >= 0 else (None,) * 3 for label, *cells in zip(labels, *sure))
    pieces = ((piece, run.documents.of(piece)) for piece in target.occurrences[kept].pieces(PIECE))
    placed = (
        (*source, *line)
        for piece, table in pieces
        for line, *source in zip(piece.lines(), *(column.to_pylist() for column in table.columns))
    )
    return ((*cells, *sense) for cells, sense in zip(placed, senses))


def shares(run: StoredRun, target: Target, groups: Groups, top: int = 10) -> list[Row]:
    """A row for each sense and group. A share is of the group's uses that have a sense."""
    shown, rng = target.shown(top), seeded(0, target.name)
    units = groups.units(target.occurrences)
    units, counts = by_document(units, np.where(units < 0, -1, target.senses.labels), len(target.senses.sizes))
    described = describe(target.word, target.senses, run.corpus, shown.stop, 0)["senses"]
    sizes, counts, group_of = counts.sum(axis=1), counts[:, shown].toarray(), units % len(groups.names)
    listed = np.unique(groups.of_document if len(groups.names) <= LISTED else group_of)
    order, rows = np.argsort(group_of, kind="stable"), []
    starts = np.searchsorted(group_of[order], np.arange(len(groups.names) + 1))
    for group in listed[listed >= 0]:
        members, name = order[starts[group] : starts[group + 1]], groups.names[group]
        mine, uses = counts[members], int(sizes[members].sum())
        bounds = share_intervals(mine, sizes[members], rng).round(4).T.tolist() if uses else [[None] * 2] * len(shown)
        if uses and len(target.senses.sizes) == 1:  # then no other documents could give another share
            bounds = [[1.0, 1.0]]
        notes = [f"no {groups.field}"] if name == NONE else []
        if len(mine) < FEW:
            notes.append({0: "no uses", 1: "one document"}.get(len(mine), f"only {len(mine)} documents"))
        if target.doubt:
            notes.append(target.doubt)
        for sense, column, (low, high) in zip(shown, mine.T, bounds):
            count = int(column.sum())
            share = round(count / uses, 4) if uses else None
            cells = sense + 1, count, share, low, high, int(np.count_nonzero(column)), described[sense]["words"]
            status = "; ".join(notes) or "ok"
            rows.append({"word": target.name, groups.field: name, **dict(zip(SHARES, cells)), "status": status})
    if not any(row["share"] is not None for row in rows):
        raise InputError(f"The chosen documents have no use of {target.name}.")
    return sorted(rows, key=lambda row: row["sense"])


def shares_of_each(run: StoredRun, texts: Sequence[str], inventory: Inventory, groups: Groups, top: int) -> list[Row]:
    """A word that can't be answered gets a row that says why."""
    rows = []
    for text in progress(texts, "words"):
        try:
            rows += shares(run, read_target(run, text, inventory), groups, top)
        except InputError as error:
            rows.append({"word": text, **dict.fromkeys([groups.field, *SHARES]), "status": str(error)})
    return rows


def plot(rows: Sequence[Row], groups: Groups) -> "Figure":
    """One word's `shares`."""
    from sensecomp.report.shares import shares_figure

    return shares_figure([row for row in rows if row["share"] is not None], groups.field, groups.times)


def shifts(run: StoredRun, texts: Sequence[str], inventory: Inventory, groups: Groups) -> list[Row]:
    """The words whose senses differ most between the groups come first. Documents that lack the field are left out."""
    from sensecomp.evaluate.shifts import find_shifts

    none = groups.names.index(NONE)
    if len(groups.names) < 3:
        raise InputError(f"There is only one group, {groups.field}={groups.names[0]}. Choose another field or bin.")
    if len(groups.names) * len(texts) > MOST_CELLS:
        raise InputError(
            f"{groups.field} makes {none:,} groups, too many to test for {len(texts):,} words. "
            "Name fewer words, or choose groups with --where or --bin."
        )
    rows: dict[str, Row] = {}
    tested = {}
    for text in progress(texts, "words"):
        try:
            target = read_target(run, text, inventory)
        except InputError as error:
            rows[text] = {"word": text, **dict.fromkeys(SHIFTS), "status": str(error)}
            continue
        name, labels, senses = target.spelt, target.senses.labels, len(target.senses.sizes)
        if target.sense is not None:  # that sense against the rest
            labels, senses = np.where(labels < 0, -1, ~target.asked), 2
        units = groups.units(target.occurrences)
        group_of = np.where(units < 0, -1, units % len(groups.names))
        units, counts = by_document(units, np.where((group_of >= 0) & (group_of != none), labels, -1), senses)
        documents = np.unique(units // len(groups.names))
        seen = {"count": int(counts.sum()), "documents": len(documents), "senses": len(np.unique(counts.indices))}
        notes = [f"{lost:,} uses have no {groups.field}"] if (lost := int((group_of == none).sum())) else []
        if len(np.unique(units % len(groups.names))) < 2:
            notes.insert(0, "not tested: used in fewer than two groups")
        elif seen["senses"] < 2:
            notes.insert(0, "not tested: one sense")
        else:
            tested[name] = target.word, target.sense, units, counts
            if len(documents) < 2 * FEW:
                notes.insert(0, f"only {len(documents)} documents")
        rows[name] = {"word": name, **dict.fromkeys(SHIFTS), **seen, "status": "; ".join(notes) or "ok"}
    if tested:
        used, rng = np.unique(np.concatenate([units for *_, units, _ in tested.values()])), seeded(0, "shifts")
        counted = [(np.searchsorted(used, units), counts) for *_, units, counts in tested.values()]
        found = find_shifts(counted, used % len(groups.names), rng, lambda steps: progress(steps, "shuffles"))
        for (name, (word, named, *_)), shift in zip(progress(tested.items(), "words"), found):
            rows[name] |= {"shift": round(shift.size, 4), "p": shift.p, "p_corrected": shift.corrected}
            if shift.corrected <= LEVEL:
                sense = shift.sense if named is None else named
                words = describe(word, inventory(word), run.corpus, sense + 1, 0)["senses"][sense]["words"]
                ends = {"highest": groups.names[shift.highest], "lowest": groups.names[shift.lowest]}
                rows[name] |= {"sense": sense + 1, **ends, "top_words": words}
            else:
                rows[name]["status"] = f"within chance; {rows[name]['status']}".removesuffix("; ok")
    return sorted(rows.values(), key=lambda row: (row["p"] is None, -(row["shift"] or 0), row["p"] or 0))


def commonest_words(run: StoredRun, top: int = COMMONEST) -> list[str]:
    return [run.vocabulary.name(word) for word in range(min(top, run.vocabulary.content_words))]
