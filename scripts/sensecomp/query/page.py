"""What goes on the page that `senses --out FILE.html` writes."""

from pathlib import Path

import numpy as np

from sensecomp.errors import InputError
from sensecomp.query import study, words
from sensecomp.query.groups import NONE, Groups, Where, choose_documents
from sensecomp.query.stored import StoredRun
from sensecomp.query.targets import read_target
from sensecomp.report.page import Page, Use, check_page, save_page

LINES = 10_000  # at most, so that the page stays small enough to send


def write_page(
    run: StoredRun,
    text: str,
    out: Path,
    model: str | None,
    top: int,
    senses: int | None,
    where: Where,
    groups: Groups | None,
    force: bool,
) -> None:
    check_page(out, force)
    chosen, name = choose_documents(run.documents, where), run.manifest["config"]["name"]
    target = read_target(run, text, run.senses_of(model, senses))
    shares_by = groups or Groups("corpus", [name, NONE], np.where(chosen, 0, -1), {})
    shares = study.shares(run, target, shares_by, top)
    described = list(words.senses(run, [text], model, top, senses, where))

    kept = target.asked & target.within(chosen)
    if not (uses := int(kept.sum())):
        raise InputError(f"The chosen documents have no use of {text}.")
    kept[kept] = target.occurrences[kept].spread(LINES)
    lines, columns = [], study.occurrence_columns(run)
    for cells, document in zip(study.traced(run, target, kept), target.occurrences[kept].turns()):
        row = dict(zip(columns, cells))
        source = {column: row[column] for column in (*run.documents.columns, "confidence")}
        if groups and (group := groups.names[groups.of_document[document]]) not in (NONE, source[groups.field]):
            source[f"{groups.field} (grouped)"] = group
        lines.append(Use(row["left"], row["match"], row["right"], row["sense"], source))

    first, restriction = described[0], f", where {' and '.join(map('='.join, where))}" if where else ""
    about = [f"{first['count']:,} uses in {name}{restriction}."]
    if first["names"]:
        about.append(f"{first['names']:,} of them are names, and have no sense.")
    about.append(f"The senses were induced automatically, by sensecomp's {model or run.defaults['senses']}.")
    figure = study.plot(shares, shares_by)
    save_page(Page(target.name, " ".join(about), described, shares_by.field, shares, figure, uses, lines), out)
