"""A named run's results, read through its manifest."""

from functools import cached_property
from pathlib import Path
from typing import Any

from sensecomp.files.plain import read_json, read_tsv
from sensecomp.store.manifest import read_manifest
from sensecomp.store.steps import RECORD, Step


class Results:
    def __init__(self, folder: Path) -> None:
        self.folder, self.manifest = folder, read_manifest(folder)
        self.config = self.manifest["config"]
        self.scores, self.claims, self.comparisons, self.predictions = (
            read_tsv(folder / f"{name}.tsv") for name in ("scores", "claims", "comparisons", "predictions")
        )
        self.contrasts = read_tsv(folder / "contrasts.tsv")
        self.robustness, self.variant_scores, self.diagnostics = (
            read_tsv(folder / f"{name}.tsv") if "robustness" in self.manifest["opted_in"] else []
            for name in ("robustness", "robustness-scores", "diagnostics")
        )
        self.corpus = self._read(self.manifest["corpus"], "corpus.json")
        self.agreement = self._read(self.manifest["tagger"], "agreement.json")
        self.sense_example = self._read(self.manifest["sense_example"], "example.json")
        self.activation_example = self._read(self.manifest["activation_example"], "example.json")
        self.senses = []
        for entry in self.manifest["senses"]:  # benchmarks may share a word
            words = {word["word"]: word for path in entry["folders"] for word in self._read(path, "senses.json")}
            self.senses.append((entry["inducer"], [words[name] for name in sorted(words)]))

    @cached_property
    def readings(self) -> list[str]:
        """How each of the user's tables of ratings was read."""
        steps = [step for name, step in self.manifest["benchmarks"].items() if name in self.config["benchmarks"]]
        return [file.read_text("utf-8") for step in steps for file in (self.folder / step).glob("reading.txt")]

    @cached_property
    def steps(self) -> list[Step]:
        """The record of each step that is still in the store."""
        return [self._read(path, RECORD) for path in self.manifest["steps"] if (self.folder / path).exists()]

    def _read(self, step: str | None, file: str) -> Any:
        return read_json(self.folder / step / file) if step else None
