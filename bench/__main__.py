"""Run `papers` from nothing, then each stage beside its peer, and print the table."""

import tempfile
from pathlib import Path

from bench.runs import timed_run
from sensecomp.files.plain import read_json
from sensecomp.report.results import Results
from sensecomp.report.table import Table


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        print("Running the target papers from nothing, then each stage and its peer: about 20 minutes.", flush=True)
        whole = timed_run(Path(scratch), "papers")
        timed_run(Path(scratch), "--snakefile", str(Path(__file__).resolve().with_name("Snakefile")))
        results = Results(Path(scratch, "results/open100m"))
        measured = read_json(Path(scratch, "bench.json"))
        whole["peak_mb"] = max(step["cost"]["peak_mb"] for step in results.steps)
    spacy = measured["stages"][0]
    scaled = spacy["peer"] | {"seconds": spacy["peer"]["seconds"] * results.corpus["tokens"] / spacy["tokens"]}
    names = {"stage": "The whole target papers", "peer_name": "spaCy tagging alone, scaled", "same": ""}
    stages = [
        *measured["stages"],
        {**names, "input": f"{results.corpus['tokens'] / 1e6:.1f}M tokens", "ours": whole, "peer": scaled},
    ]
    rows = [
        [
            *(stage[column] for column in ("stage", "peer_name", "input", "same")),
            *(f"{stage[side]['seconds']:,.2f}" for side in ("peer", "ours")),
            f"{stage['peer']['seconds'] / stage['ours']['seconds']:.1f}x",
            *(f"{stage[side]['peak_mb']:,.0f}" for side in ("peer", "ours")),
        ]
        for stage in stages
    ]
    header = ["Stage", "Peer", "Input", "Same answer", "Peer s", "Our s", "Ratio", "Peer MB", "Our MB"]
    print(Table("CPU time and peak memory.", header, rows, labels=4).markdown())
    print(f"The target papers took {whole['wall_seconds']:.0f} s on the clock.")
    if accuracy := measured["treebank"]:
        print(f"Gold word classes: ours {accuracy['ours']:.2%}, spaCy's {accuracy['spacy']:.2%}.")
    else:
        print("To test both taggers on gold word classes too, set SENSECOMP_TREEBANK to a .conllu.gz file.")


if __name__ == "__main__":
    main()
