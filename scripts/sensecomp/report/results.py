"""A named run's results, read through its manifest."""

from functools import cached_property
from pathlib import Path
from typing import Any

from sensecomp.files.plain import read_json, read_tsv


class Results:
    def __init__(self, folder: Path) -> None:
        self.folder, self.manifest = folder, read_json(folder / "manifest.json")
        self.config = self.manifest["config"]
        self.scores, self.claims, self.comparisons, self.predictions = (
            read_tsv(folder / f"{name}.tsv") for name in ("scores", "claims", "comparisons", "predictions")
        )
        self.contrasts, self.robustness, self.variant_scores, self.diagnostics = (
            read_tsv(file) if (file := folder / f"{name}.tsv").exists() else []
            for name in ("contrasts", "robustness", "robustness-scores", "diagnostics")
        )
        self.corpus, self.agreement = self._read("corpus", "corpus.json"), self._read("tagger", "agreement.json")
        self.sense_example = self._read("sense_example", "example.json")
        self.activation_example = self._read("activation_example", "example.json")
        self.senses = [(inducer, read_json(folder / path / "senses.json")) for inducer, path in self.manifest["senses"]]

    @cached_property
    def steps(self) -> list[dict[str, Any]]:
        """The record of each step that is still in the store, with its stage."""
        records = (self.folder / path / "step.json" for path in self.manifest["steps"])
        return [
            read_json(path) | {"stage": path.parent.parent.name, "name": path.parent.name}
            for path in records
            if path.exists()
        ]

    def _read(self, step: str, file: str) -> Any:
        return read_json(self.folder / self.manifest[step] / file) if step in self.manifest else None
