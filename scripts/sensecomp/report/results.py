"""A named run's results, read through its manifest."""

from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from sensecomp.evaluate.examples import ActivationExample, SenseExample
from sensecomp.evaluate.tables import read_table
from sensecomp.files.plain import read_json
from sensecomp.store import names
from sensecomp.store.manifest import read_manifest
from sensecomp.store.steps import RECORD, Step


class Results:
    def __init__(self, folder: Path) -> None:
        self.folder, self.manifest = folder, read_manifest(folder)
        self.config = self.manifest["config"]
        self.scores = read_table(folder / "scores.tsv")
        self.unscored = read_table(folder / "unscored.tsv")
        self.predictions = read_table(folder / "predictions.tsv")
        self.claims = read_table(folder / "claims.tsv")
        self.untested = read_table(folder / "untested.tsv")
        self.comparisons = read_table(folder / "comparisons.tsv")
        self.contrasts = read_table(folder / "contrasts.tsv")
        self.robustness = self._optional("robustness.tsv", names.VARIANT_VERDICTS)
        self.variant_scores = self._optional("robustness-scores.tsv", (*names.VARIANT, *names.SCORES))
        self.diagnostics = self._optional("diagnostics.tsv", names.SCORES)
        self.corpus = self._read(self.manifest["corpus"], "corpus.json")
        self.agreement = self._read(self.manifest["tagger"], "agreement.json")
        self.sense_example: SenseExample | None = self._read(self.manifest["sense_example"], "example.json")
        self.activation_example: ActivationExample | None = self._read(
            self.manifest["activation_example"], "example.json"
        )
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

    def models_with_senses(self) -> set[str]:
        return {name for name, model in self.config["models"].items() if model.get("inducer")}

    def _optional(self, name: str, columns: tuple[str, ...]) -> pd.DataFrame:
        """A table of the target `robustness`, which has no rows unless that was run."""
        if "robustness" in self.manifest["opted_in"]:
            return read_table(self.folder / name)
        return pd.DataFrame(columns=columns, dtype=str)

    def _read(self, step: str | None, file: str) -> Any:
        return read_json(self.folder / step / file) if step else None
