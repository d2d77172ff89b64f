"""Time each command, and its call in the Python API, on finished runs: python -m bench.commands RUN..."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import sensecomp
from bench.runs import COMMAND
from sensecomp.benchmarks.ratings import phrases_of, read_ratings
from sensecomp.files.locate import workflow_root
from sensecomp.query.stored import StoredRun
from sensecomp.report.table import Table

RATINGS = workflow_root() / "resources/examples/model-labelled-nn.tsv"
SENTENCE, PAIR = "She sat on the river bank", ("traffic light", "road sign")


def measure(folder: str, scratch: Path) -> dict[str, list[float]]:
    """The seconds of a command, in a new process, and of a call in this one. Repeats find numba's code compiled."""
    stored, run = StoredRun(folder), sensecomp.load(folder)
    known = set(stored.senses_of(None).induced())
    new = (stored.vocabulary.name(word) for word in range(stored.vocabulary.content_words) if word not in known)
    compounds, listed = phrases_of(read_ratings(RATINGS)), scratch / "compounds.txt"
    listed.write_text("\n".join(compounds), "utf-8")
    cases: dict[str, tuple[Callable[[], list[Any]], Callable[[], Any]]] = {
        "senses": (lambda: ["senses", "bank"], lambda: run.senses("bank")),
        "senses, new and very frequent": (lambda: ["senses", next(new)], lambda: run.senses(next(new))),
        "disambiguate": (lambda: ["disambiguate", SENTENCE, "bank"], lambda: run.disambiguate(SENTENCE, "bank")),
        "compare, all models": (lambda: ["compare", *PAIR], lambda: run.compare(*PAIR)),
        "compare, 32 pairs": (lambda: ["compare", "--pairs", RATINGS], lambda: run.compare_pairs(RATINGS)),
        "neighbours": (lambda: ["neighbours", PAIR[0]], lambda: run.neighbours(PAIR[0])),
        "explain": (lambda: ["explain", PAIR[0]], lambda: run.explain(PAIR[0])),
        f"compositionality, {len(compounds)} compounds": (
            lambda: ["compositionality", listed],
            lambda: run.compositionality(compounds),
        ),
        "evaluate, 32 pairs": (lambda: ["evaluate", RATINGS], lambda: run.evaluate(RATINGS)),
        "export, as text": (lambda: ["export", "--out", scratch / "a.txt"], lambda: run.export(scratch / "a.txt")),
    }

    def command(arguments: Callable[[], list[Any]]) -> None:
        subprocess.run([COMMAND[0], *arguments(), "--run", folder], check=True, capture_output=True)

    return {name: [_second(partial(command, arguments)), _second(call)] for name, (arguments, call) in cases.items()}


def _second(work: Callable[[], Any]) -> float:
    work()
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        runs = [measure(folder, Path(temporary)) for folder in sys.argv[1:]]
    header = [f"{Path(folder).name}: {way}" for folder in sys.argv[1:] for way in ("command", "API")]
    rows = [[name, *(f"{seconds:.2f}" for run in runs for seconds in run[name])] for name in runs[0]]
    print(Table("Seconds on the clock, the second time that each is asked.", ["Question", *header], rows).markdown())
