"""A run's corpus, spaces and inventories, each opened when it is first needed."""

import sys
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from tqdm import tqdm

from sensecomp.annotate.phrases import LEFT_OUT, PhraseReader
from sensecomp.corpus import Corpus
from sensecomp.corpus.documents import Documents
from sensecomp.corpus.vocabulary import CLASSES, Found
from sensecomp.count.relations import Relations
from sensecomp.count.space import Space
from sensecomp.count.triples import Triples
from sensecomp.errors import InputError
from sensecomp.model.model import Parts
from sensecomp.model.records import Method
from sensecomp.query.cache import OnDemand, check_unedited, with_exactly
from sensecomp.store.code import with_imports
from sensecomp.store.latest import find_run
from sensecomp.store.manifest import read_manifest
from sensecomp.store.users import sign_in_from_afar

SUGGESTED = 50_000  # the commonest words, among which near spellings are looked for

Row = dict[str, Any]  # of an answer, by column


def progress[Item](items: Iterable[Item], unit: str) -> Iterable[Item]:
    return tqdm(items, unit=f" {unit}", delay=2, mininterval=0.2 if sys.stderr.isatty() else 5, leave=False)


class StoredRun:
    def __init__(self, folder: str | PathLike[str] | None) -> None:
        self.folder = find_run(folder)
        self.manifest = read_manifest(self.folder)
        sign_in_from_afar(self.folder)
        self.defaults, self.home = self.manifest["defaults"], self.folder.parent.parent  # where the workflow ran
        self.corpus = Corpus(self.folder / self.manifest["corpus"])
        self.vocabulary = self.corpus.vocabulary
        self.reader = PhraseReader(self.corpus, self.folder / self.manifest["tagger"], **self.manifest["lookup"])
        self.space = cache(lambda path: Space(self.corpus, self.folder / path))
        self.relations = cache(lambda path: Relations(self.corpus, self.folder / path))
        self._inventories: dict[str, OnDemand] = {}  # by their cache, since models share them

    @cached_property
    def documents(self) -> Documents:
        if not (path := self.manifest.get("documents")):
            raise InputError(
                f"{self.folder} was made by an earlier version, which kept no files or fields. Build it again."
            )
        return Documents(self.folder / path)

    @property
    def triples(self) -> Triples:
        self.corpus.need_detail()
        return self.relations(self.manifest["relations"]).triples

    def files(self) -> list[Path]:
        """Those that no answer may replace: the tables that its config names, and the workflow's own scores."""
        benchmarks = self.manifest["config"]["benchmarks"].values()
        runs = [manifest.parent for manifest in self.folder.parent.glob("*/manifest.json")]
        named = [self.home / Path(benchmark["path"]).expanduser() for benchmark in benchmarks]
        if metadata := self.manifest["config"]["corpus"].get("metadata"):
            named.append(self.home / Path(metadata).expanduser())
        return [*named, *(run / "scores.tsv" for run in runs)]

    def locate(self, method: Method) -> Method:
        """With a plugin's file as an absolute path."""
        if isinstance(method, str):
            return method
        file = (self.home / Path(method["file"]).expanduser()).resolve()
        check_unedited(with_imports([file]))
        return {"file": str(file), "parameters": method["parameters"]}

    def parts(self, name: str) -> Parts:
        model = self.manifest["models"][name]
        senses = self.senses_of(name) if model["has_senses"] else None
        return Parts(
            self.space(model["space"]), senses, self.relations(model["relations"]) if model["relations"] else None
        )

    def senses_of(self, model: str | None, senses: int | None = None) -> OnDemand:
        """With exactly so many `senses`, or as many as the inducer finds."""
        known, name = self.manifest["inventories"], model or self.defaults["senses"]
        if name not in known:
            raise InputError(f"This run has no model {name!r} with senses. Choose from {', '.join(known)}.")
        stored = known[name].copy()
        stored["inducer"] = stored["inducer"] | {"method": self.locate(stored["inducer"]["method"])}
        if stored["inducer"]["method"] == "contextual" and (folder := self.home / stored["inducer"]["model"]).is_dir():
            stored["inducer"]["model"] = str(folder)
        if senses is not None:
            stored = with_exactly(senses, stored, name)
        if stored["cache"] not in self._inventories:
            self._inventories[stored["cache"]] = OnDemand(self.space(stored["space"]), self.folder, stored)
        return self._inventories[stored["cache"]]

    def words(self, text: str) -> list[Found]:
        """The words of a phrase. One that the corpus lacks is an error."""
        found = self.reader(text)
        if not found:
            raise InputError(f"no word in {text!r}")
        for asked, word, note in found:
            if word is None or (note.startswith("rare") and not self.vocabulary.count(asked)):
                raise self.unknown(asked, text)
        return found

    def word(self, text: str) -> int:
        """One word, in the class that it is typed with, or else in its commonest."""
        found = self.reader(text)
        if len(found) != 1:
            raise InputError(f"{text!r} is read as {len(found)} words. Write one, such as bank or bank-n.")
        if LEFT_OUT in found[0].note:
            raise InputError(f"{text!r} is more than one word. Write one, such as {found[0].asked}.")
        if (word := self.vocabulary.find(found[0].asked)) is None:
            raise self.unknown(found[0].asked, text)
        return word

    def unknown(self, name: str, text: str) -> InputError:
        lemma = name[:-2]
        near = [other for other in self._lemmas if abs(len(other) - len(lemma)) < 3 and {*other[:2]} & {*lemma[:2]}]
        slips = [other for other in near if _shortened(other) & _shortened(lemma)]  # the commonest first
        slips.sort(key=lambda other: sorted(other) != sorted(lemma))
        spellings = [
            self._lemmas[other] for other in slips[:4] or get_close_matches(lemma, near, 3, 0.7) if other != lemma
        ]
        classes = sorted((f"{lemma}-{letter}" for letter in CLASSES), key=self.vocabulary.count, reverse=True)
        others = [*filter(self.vocabulary.count, classes), *spellings]
        advice = f"Did you mean {', '.join(others)}?" if others else "The corpus has nothing like it."
        is_class_at_fault = name in text.lower() or self.vocabulary.count(classes[0])
        return InputError(f"unknown word: {name if is_class_at_fault else lemma}. {advice}")

    def count(self, word: int) -> int:
        """The uses of a word or an expression."""
        return int(self.vocabulary.counts[word]) if word < len(self.vocabulary) else len(self.corpus.occurrences(word))

    def rarest(self, words: Iterable[int | None]) -> Row:
        word = min((word for word in words if word is not None), key=self.count, default=None)
        if word is None:
            return {"rarest": None, "rarest_count": None}
        return {"rarest": self.vocabulary.name(word), "rarest_count": self.count(word)}

    def spell(self, found: Iterable[Found]) -> str:
        return " ".join(self.vocabulary.name(word) for _, word, _ in found if word is not None)

    @cached_property
    def _lemmas(self) -> dict[str, str]:
        """Each with its commonest word."""
        names = self.vocabulary.names[: min(SUGGESTED, self.vocabulary.content_words)].to_pylist()
        lemmas = {name[:-2]: name for name in reversed(names)}
        return {name[:-2]: lemmas[name[:-2]] for name in names}


def _shortened(word: str) -> set[str]:
    """Two words share one of these if a letter was added, lost, changed or swapped with the next."""
    return {word, *(word[:i] + word[i + 1 :] for i in range(len(word)))}
