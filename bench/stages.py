"""Time each heavy stage beside its peer, on a finished run: python -m bench.stages MANIFEST OUT."""

import os
import sys
from pathlib import Path

from bench.annotation import treebank_accuracy
from bench.measure import compare
from bench.runs import clean_texts
from sensecomp.files.plain import write_json
from sensecomp.store.manifest import read_manifest


def main(run: Path, out: Path) -> None:
    manifest = read_manifest(run)
    paths = {
        "tagger": manifest["tagger"],
        "corpus": manifest["corpus"],
        "kartsaklis": manifest["models"]["M1"]["space"],
    }
    folders = {name: [run / path] for name, path in paths.items()} | {"texts": clean_texts(run)}
    stages = [compare(stage, folders) for stage in ("annotation", "counts", "svd", "ward", "graph")]
    treebank = os.environ.get("SENSECOMP_TREEBANK")
    accuracy = treebank_accuracy(Path(treebank), run / manifest["tagger"]) if treebank else None
    write_json(out, {"stages": stages, "treebank": accuracy})


if __name__ == "__main__":
    main(Path(sys.argv[1]).parent, Path(sys.argv[2]))
