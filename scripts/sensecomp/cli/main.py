"""The commands and their arguments. Each imports what it needs only when it is chosen."""

import os
import sys
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import asdict
from pathlib import Path

from sensecomp.errors import InputError

MODEL = "a model, or one of its rows such as 'dynamic activation=5 mult'"
MODELS = f"{MODEL}, or all, or a file of word vectors; may be repeated"
INDUCER = "an inducer, or a model that has one"
COLUMN = "the name or number of the table's phrase1, phrase2, class, class1, class2, rating or rater; may be repeated"
WHERE = "only these documents, such as genre=novel or year=1850..1899; may be repeated"


class _Version(Action):
    """Unlike argparse's own, it looks the version up only when asked, which spares every other command the time."""

    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"sensecomp {version('sensecomp')}")
        parser.exit()


def parser() -> ArgumentParser:
    root = ArgumentParser(prog="sensecomp", description="From a corpus to word senses to phrase vectors.")
    root.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, details: str = "") -> ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}. {details}"
        return commands.add_parser(name, help=summary, description=description, allow_abbrev=False)

    def query(name: str, summary: str, model: str, top: tuple[int | None, str] | None = None) -> ArgumentParser:
        new = command(name, summary)
        new.add_argument("--run", metavar="DIR", help="such as results/open100m; by default the latest in results/")
        new.add_argument("--model", action="append" if model == MODELS else "store", help=model)
        if model == INDUCER:
            new.add_argument("--senses", type=_positive, metavar="N", help="find exactly N senses")
        new.add_argument("--json", action="store_true", help="print JSON")
        new.add_argument("--force", action="store_true", help="replace a file even if it isn't an earlier result")
        if name != "export":
            kinds = ".csv, .tsv or .xlsx, or a page as .html" if name == "senses" else ".csv, .tsv or .xlsx"
            new.add_argument("--out", type=Path, metavar="FILE", help=f"write the table as {kinds}")
        if top:
            new.add_argument("--top", type=_positive, default=top[0], metavar="N", help=f"how many {top[1]}")
        return new

    new = command(
        "run", "run the workflow in the current folder", "It reads sensecomp.yaml. Other arguments go to Snakemake."
    )
    new.add_argument("--quickstart", action="store_true", help="use the small quick-start data")
    command("init", "write the default config, with comments, to sensecomp.yaml")
    new = command("prune", "remove the steps that no run uses", "At a terminal, it lists them and asks first.")
    new.add_argument("-n", "--dry-run", action="store_true", help="only list them")
    new.add_argument("-y", "--yes", action="store_true", help="don't ask")
    new.add_argument("--force", action="store_true", help="take the runs that can't be found as deleted")

    new = command("build", "annotate and count your own text, for the commands below")
    new.add_argument("paths", nargs="+", metavar="FOLDER", help="folders, files or globs")
    new.add_argument("--run", metavar="DIR", help="where the run goes; by default results/<the folder's name>")
    new.add_argument("--format", help="of the files, if it doesn't follow from them")
    new.add_argument("--encoding", help="of files that aren't UTF-8 or UTF-16, if it is guessed wrongly")
    new.add_argument("--field", help="of tables and JSON that holds the text, if it isn't text")
    new.add_argument("--metadata", metavar="FILE", help="a table with a row of fields for each file, or none")
    new.add_argument("--model", help="the spaCy model, such as de_core_news_sm")
    new.add_argument("--grammar", metavar="FILE", help="the patterns that find relations, for another language")
    new.add_argument("--cores", default="all", metavar="N")
    new.add_argument("--json", action="store_true", help="print JSON")

    new = query("senses", "a word's senses, with shares, nearest words and examples", INDUCER, (10, "senses at most"))
    new.add_argument("word", nargs="*", help="such as bank, bank-n, bank-n#2 or 'food bank'")
    new.add_argument("--words", type=Path, metavar="FILE", help="a list of words")
    new.add_argument(
        "--dendrogram", type=Path, metavar="FILE", help="draw the hierarchical senses as .png, .pdf or .svg"
    )
    new.add_argument("--concordance", type=_positive, nargs="?", const=20, metavar="N", help="list N sentences a sense")
    _add_fields(new, by="give the shares in each group of documents, with intervals")
    new.add_argument("--plot", type=Path, metavar="FILE", help="with --by, draw the shares as .png, .pdf or .svg")
    new = query("occurrences", "every use of a word, with its document, fields and sense", INDUCER)
    new.add_argument("word", nargs="+", help="such as bank, bank-n#2 or food bank")
    _add_fields(new)
    new = query(
        "shifts",
        "the words whose senses differ most between groups of documents",
        INDUCER,
        (200, "of the commonest words to test, if none are named"),
    )
    new.add_argument("word", nargs="*", help="such as bank or 'food bank'")
    new.add_argument("--words", type=Path, metavar="FILE", help="a list of words")
    _add_fields(new, by="the field that makes the groups, such as year or genre", required=True)
    new = query("sketch", "a word's collocates in each grammatical relation", INDUCER, (10, "collocates a relation"))
    new.add_argument("word", help="such as bank or bank-n")
    new.add_argument("--by-sense", action="store_true", help="give a sketch for each of its senses")
    new = query("disambiguate", "a word's sense in a sentence", INDUCER)
    new.add_argument("sentence", help="a sentence, a file of them, or a table with the columns sentence and word")
    new.add_argument("word", nargs="?")
    new = query("compare", "the similarity of two phrases under each model", MODELS)
    new.add_argument("phrase", nargs="*")
    new.add_argument("--pairs", type=Path, metavar="FILE", help="a table with two phrases in each row")
    new.add_argument("--column", type=_column, action="append", default=[], metavar="ROLE=COLUMN", help=COLUMN)
    query("neighbours", "the words nearest to a phrase", MODEL, (10, "words")).add_argument("phrase", nargs="+")
    new = query("explain", "the exemplars that each word activates, and how it shifts", MODEL, (5, "exemplars"))
    new.add_argument("phrase", nargs="+")
    new = query("compositionality", "how close each compound's own vector is to the composed one", MODEL)
    new.add_argument("file", help="one compound a line")
    new = query("evaluate", "scores with intervals for a benchmark, of models or of inducers", MODELS)
    new.add_argument(
        "file", help="a table of two phrases and a rating, or of sentence, word and sense; or a name such as ml2010-nn"
    )
    new.add_argument("--column", type=_column, action="append", default=[], metavar="ROLE=COLUMN", help=COLUMN)
    new = query("export", "word and sense vectors in word2vec's format", "a model or an inducer", (None, "words"))
    new.add_argument("--out", type=Path, default="vectors.txt", metavar="FILE", help="such as v.txt, v.bin or v.bin.gz")
    new.add_argument("--words", type=Path, metavar="FILE", help="the words whose senses to export")
    return root


def _add_fields(new: ArgumentParser, by: str = "", required: bool = False) -> None:
    new.add_argument("--where", type=_condition, action="append", default=[], metavar="FIELD=VALUE", help=WHERE)
    if by:
        new.add_argument("--by", metavar="FIELD", required=required, help=by)
        new.add_argument("--bin", metavar="WIDTH", help="of the groups of --by: a number of years, month or day")


def main() -> None:
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    root = parser()
    for argument in sys.argv[1:]:
        if any("\udc80" <= character <= "\udcff" for character in argument):  # as Python keeps a byte it can't decode
            shown = os.fsencode(argument).decode(errors="backslashreplace")
            sys.exit(
                f"The argument '{shown}' has a byte that isn't UTF-8. Set the terminal to UTF-8, or rename the file."
            )
    options, rest = root.parse_known_args()
    if rest and options.command != "run":
        root.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        _dispatch(options, rest)
        sys.stdout.flush()
    except BrokenPipeError:
        os._exit(0)
    except (InputError, OSError) as error:
        sys.exit(
            f"{error.filename}: {error.strerror}." if isinstance(error, OSError) and error.filename else str(error)
        )
    except KeyboardInterrupt:
        sys.exit(130)


def _dispatch(options: Namespace, rest: list[str]) -> None:
    if options.command in ("run", "init", "prune"):
        from sensecomp.cli import launch

        if options.command == "run":
            launch.run(rest, options.quickstart)
        elif options.command == "init":
            launch.init()
        else:
            launch.prune(options.dry_run, options.yes, options.force)
    elif options.command == "build":
        from sensecomp.cli.build import OPTIONS, build
        from sensecomp.cli.output import print_json

        built = build(options.paths, options.run, options.cores, {k: vars(options)[v[2:]] for k, v in OPTIONS.items()})
        print_json(asdict(built)) if options.json else print(built)
    else:
        _spare_arrow_pandas()
        from sensecomp.cli.answers import answer

        answer(options)


def _spare_arrow_pandas() -> None:
    """Arrow imports pandas if it can, which takes a fifth of a query's time. It tries only once."""
    import pyarrow

    path, sys.path = sys.path, [entry for entry in sys.path if not os.path.isdir(os.path.join(entry, "pandas"))]
    pyarrow.array([""])
    sys.path = path


def _column(text: str) -> tuple[str, str]:
    role, _, column = text.partition("=")
    if not column:
        raise ArgumentTypeError(f"{text!r} is not a role and a column, such as rating=SimLex999")
    return role, column


def _condition(text: str) -> tuple[str, str]:
    field, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{text!r} is not a field and a value, such as genre=novel")
    return field, value


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)
