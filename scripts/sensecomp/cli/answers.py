"""From a query's arguments to its rows, and from those to the screen or a file."""

import os
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from sensecomp.benchmarks.columns import PairTable
from sensecomp.cli.output import print_json, print_table
from sensecomp.cli.tables import check_table, write_table
from sensecomp.errors import InputError
from sensecomp.files.outputs import check_output
from sensecomp.files.sheets import read_list, read_sheet
from sensecomp.query import phrases, words
from sensecomp.query.disambiguate import disambiguate, disambiguate_one
from sensecomp.query.sketch import sketch
from sensecomp.query.stored import Row, StoredRun

Answer = Row | list[Row] | tuple[list[str], list[list[Any]]]  # a table's header may repeat a name


def answer(options: Namespace) -> None:
    run, is_table = StoredRun(options.run), options.out and options.command != "export"
    if options.out:
        check = check_table if is_table else check_output
        check(options.out, _inputs(run, options), options.force)
    found = ANSWERS[options.command](run, options)
    rows = [found] if isinstance(found, dict) else found
    header, body = rows if isinstance(rows, tuple) else ([*rows[0]] if rows else [], [[*row.values()] for row in rows])
    if is_table:
        name = next((name for name in ("concordance", "pairs") if vars(options).get(name)), options.command)
        write_table(options.out, name, header, body, options.force)
    if options.json:
        print_json([dict(zip(header, row)) for row in body] if isinstance(found, tuple) else found)
    elif is_table:
        print(f"Wrote {len(body):,} rows to {options.out}.")
    else:
        print_table(header, body)


def _inputs(run: StoredRun, options: Namespace) -> list[Path]:
    """The files that the command may read. Any argument but --out may name one."""
    given = [value for name, value in vars(options).items() if name != "out" and isinstance(value, str | Path)]
    given += options.model if isinstance(vars(options).get("model"), list) else []
    return [*map(Path, given), *run.files()]


def _senses(run: StoredRun, options: Namespace) -> Answer:
    listed = [*options.word, *(read_list(options.words, ("word", "words")) if options.words else ())]
    if not listed or ((options.dendrogram or options.concordance) and len(listed) > 1):
        raise InputError("Name one word, or for the senses alone several, or a file of them with --words.")
    if len(listed) == 1 and not options.words:
        run.word(listed[0])
    model = options.model or (words.tree_inducer(run) if options.dendrogram else None)
    if options.dendrogram:
        words.dendrogram(run, listed[0], options.dendrogram, model, options.force, options.senses)
    if options.concordance:
        return list(words.concordance(run, listed[0], model, options.concordance, options.senses))
    return list(words.senses(run, listed, model, options.top, options.senses))


def _sketch(run: StoredRun, options: Namespace) -> Answer:
    return sketch(run, options.word, options.by_sense, options.model, options.top, options.senses)


def _disambiguate(run: StoredRun, options: Namespace) -> Answer:
    inducer = options.model, options.senses
    if os.path.isfile(options.sentence) and options.word:
        sentences = read_list(Path(options.sentence), ("sentence", "sentences"))
        return disambiguate(run, [(sentence, options.word) for sentence in sentences], *inducer)
    if os.path.isfile(options.sentence):
        sheet = read_sheet(Path(options.sentence), ("sentence", "word"))
        return disambiguate(run, list(zip(sheet.column("sentence"), sheet.column("word"))), *inducer)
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
    "sketch": _sketch,
    "disambiguate": _disambiguate,
    "compare": _compare,
    "neighbours": _neighbours,
    "explain": _explain,
    "compositionality": _compositionality,
    "evaluate": _evaluate,
    "export": _export,
}
