"""From a query's arguments to its rows, and from those to the screen or a file."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from sensecomp.benchmarks.columns import PairTable
from sensecomp.cli.output import print_concordance, print_json, print_json_rows, print_table
from sensecomp.cli.tables import check_table, write_rows, write_table
from sensecomp.errors import InputError
from sensecomp.files.figures import check_figure, save_figure
from sensecomp.files.outputs import check_output
from sensecomp.files.sheets import is_workbook, read_list, read_sheet
from sensecomp.query import phrases, study, words
from sensecomp.query.disambiguate import disambiguate, disambiguate_one, disambiguate_table
from sensecomp.query.groups import group_documents
from sensecomp.query.sketch import sketch
from sensecomp.query.stored import Row, StoredRun
from sensecomp.query.targets import read_target

Answer = Row | list[Row] | tuple[list[str], Iterable[Sequence[Any]]]  # a table's header may repeat a name


def answer(options: Namespace) -> None:
    run, is_table = StoredRun(options.run), options.out and options.command != "export" and not _is_page(options)
    if options.out:
        check = check_table if is_table else check_output
        check(options.out, _inputs(run, options), options.force)
    found = ANSWERS[options.command](run, options)
    rows = [found] if isinstance(found, dict) else found
    header, body = rows if isinstance(rows, tuple) else ([*rows[0]] if rows else [], [[*row.values()] for row in rows])
    if is_table:
        body = list(body) if options.json else body  # it may be a stream, which can be read only once
        name = next((name for name in ("concordance", "pairs") if vars(options).get(name)), options.command)
        name = "shares" if name == "senses" and options.by else name
        written = write_table(options.out, name, header, body, options.force)
    if options.json:
        print_json_rows(header, body) if isinstance(found, tuple) else print_json(found)
    elif is_table:
        print(f"Wrote {written:,} rows to {options.out}.")
    elif _is_page(options):
        print(f"Wrote {options.out}. Open it in a browser.")
    elif options.command != "occurrences":
        print_table(header, list(body), repeat_lists=not (options.command == "senses" and options.by))
    elif sys.stdout.isatty():
        print_concordance(header, body)
    else:
        write_rows(sys.stdout, header, body, "\t")


def _is_page(options: Namespace) -> bool:
    return options.command == "senses" and bool(options.out) and options.out.suffix.lower() in (".html", ".htm")


def _inputs(run: StoredRun, options: Namespace) -> list[Path]:
    """The files that the command may read. Any argument but --out may name one."""
    given = [value for name, value in vars(options).items() if name != "out" and isinstance(value, str | Path)]
    given += options.model if isinstance(vars(options).get("model"), list) else []
    return [*map(Path, given), *run.files()]


def _listed(options: Namespace) -> list[str]:
    return [*options.word, *(read_list(options.words, ("word", "words")) if options.words else ())]


def _senses(run: StoredRun, options: Namespace) -> Answer:
    listed = _listed(options)
    needs_one = options.dendrogram or options.concordance or options.plot or _is_page(options)
    if not listed or (needs_one and len(listed) > 1):
        raise InputError("Name one word, or for the senses alone several, or a file of them with --words.")
    if (options.plot or options.bin) and not options.by:
        raise InputError("--plot and --bin need groups of documents. Name a field with --by, such as --by year.")
    if options.by and options.concordance:
        raise InputError("--concordance has no groups. Use --where, or `sensecomp occurrences`, which has the fields.")
    if options.plot:
        check_figure(options.plot, options.force)
    model = options.model or (words.tree_inducer(run) if options.dendrogram else None)
    inventory = run.senses_of(model, options.senses)
    groups = group_documents(run.documents, options.by, options.where, options.bin) if options.by else None
    is_one = len(listed) == 1 and (options.plot or not options.words)  # and so any fault in it is an error
    target = read_target(run, listed[0], inventory) if is_one else None
    if _is_page(options):
        from sensecomp.query.page import write_page

        write_page(
            run, listed[0], options.out, model, options.top, options.senses, options.where, groups, options.force
        )
    if options.dendrogram:
        words.dendrogram(run, listed[0], options.dendrogram, model, options.force, options.senses)
    if options.concordance:
        return list(words.concordance(run, listed[0], model, options.concordance, options.senses, options.where))
    if not groups:
        return list(words.senses(run, listed, model, options.top, options.senses, options.where))
    if not target:
        return study.shares_of_each(run, listed, inventory, groups, options.top)
    rows = study.shares(run, target, groups, options.top)
    if options.plot:
        save_figure(study.plot(rows, groups), options.plot, options.force)
    return rows


def _occurrences(run: StoredRun, options: Namespace) -> Answer:
    header = study.occurrence_columns(run)
    run.corpus.resident //= 4  # one word gains little from keeping the corpus in memory
    target = read_target(run, " ".join(options.word), run.senses_of(options.model, options.senses))
    return header, study.occurrences(run, target, options.where)


def _shifts(run: StoredRun, options: Namespace) -> Answer:
    groups = group_documents(run.documents, options.by, options.where, options.bin)
    listed = _listed(options) or study.commonest_words(run, options.top)
    return study.shifts(run, listed, run.senses_of(options.model, options.senses), groups)


def _sketch(run: StoredRun, options: Namespace) -> Answer:
    return sketch(run, options.word, options.by_sense, options.model, options.top, options.senses)


def _disambiguate(run: StoredRun, options: Namespace) -> Answer:
    inducer = options.model, options.senses
    if os.path.isfile(options.sentence) and options.word:
        path, sheet = Path(options.sentence), None
        with suppress(InputError):  # a list has no header, and `read_list` reports any other fault
            sheet = (
                read_sheet(path, ["sentence"]) if path.suffix.lower() in (".csv", ".tsv") or is_workbook(path) else None
            )
        if sheet and len(sheet.header) > 1:
            return disambiguate_table(run, sheet, options.word, *inducer)
        sentences = read_list(path, ("sentence", "sentences"))
        return disambiguate(run, [(sentence, options.word) for sentence in sentences], *inducer)
    if os.path.isfile(options.sentence):
        sheet = read_sheet(Path(options.sentence), ("sentence", "word"))
        return disambiguate_table(run, sheet, None, *inducer)
    if not options.word or (" " not in options.sentence and Path(options.sentence).suffix):
        raise InputError(f"There is no file {options.sentence}. Name one, or give a sentence and a word.")
    return disambiguate_one(run, options.sentence, options.word, *inducer)


def _compare(run: StoredRun, options: Namespace) -> Answer:
    if len(options.phrase) != (0 if options.pairs else 2):
        raise InputError("Give two phrases, each in quotes, or a table of them with --pairs.")
    if options.pairs:
        table = PairTable.read(options.pairs, dict(options.column))
        print(f"{options.pairs.name}: {table.summary()}", file=sys.stderr)
        return phrases.compare_table(run, table, options.model)
    if options.column:
        raise InputError("--column chooses among the columns of a table. Name one with --pairs.")
    return phrases.compare(run, options.phrase[0], options.phrase[1], options.model)


def _neighbours(run: StoredRun, options: Namespace) -> Answer:
    return phrases.neighbours(run, " ".join(options.phrase), options.model, options.top)


def _explain(run: StoredRun, options: Namespace) -> Answer:
    return phrases.explain(run, " ".join(options.phrase), options.model, options.top)


def _compositionality(run: StoredRun, options: Namespace) -> Answer:
    compounds = read_list(Path(options.file), ("phrase", "compound", "phrases", "compounds"))
    return list(phrases.compositionality(run, compounds, options.model))


def _evaluate(run: StoredRun, options: Namespace) -> Answer:
    from sensecomp.query.evaluate import evaluate
    from sensecomp.query.evaluate_senses import evaluate_senses, has_senses

    score = evaluate_senses if has_senses(run, options.file) else evaluate
    return score(run, options.file, options.model, dict(options.column))


def _export(run: StoredRun, options: Namespace) -> Answer:
    from sensecomp.query.export import export

    listed = read_list(options.words, ("word", "words")) if options.words else ()
    return export(run, options.out, options.model, listed, options.top, options.force)


ANSWERS = {
    "senses": _senses,
    "occurrences": _occurrences,
    "shifts": _shifts,
    "sketch": _sketch,
    "disambiguate": _disambiguate,
    "compare": _compare,
    "neighbours": _neighbours,
    "explain": _explain,
    "compositionality": _compositionality,
    "evaluate": _evaluate,
    "export": _export,
}
