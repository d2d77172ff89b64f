"""The fast annotator: tokens, then tags, then one lemma for each distinct form and tag."""

from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from numba import njit

from sensecomp.annotate import perceptron
from sensecomp.annotate.affixes import Affixes, TokeniserRules
from sensecomp.annotate.lemmas import Lemmatiser
from sensecomp.annotate.tokeniser import Tokeniser
from sensecomp.annotate.tokens import Annotation
from sensecomp.files.damage import opening
from sensecomp.files.plain import read_json, write_json
from sensecomp.numeric.arrays import intern, string_bytes

TAG_SHIFTS = (21, 11, 1)  # where a code keeps a form's three commonest tags, in ten bits each


@dataclass
class Tagger:
    tokeniser_rules: TokeniserRules
    tags: list[str]
    name_tags: list[bool]  # whether each tag marks proper nouns or numbers
    lexicon: pa.Table  # form, tags (see `pack_tags`), commonest, only_tag (or -1)
    weights: np.ndarray
    lemmatiser: Lemmatiser

    @cached_property
    def tokeniser(self) -> Tokeniser:
        return Tokeniser(self.tokeniser_rules)

    def __call__(self, paragraphs: pa.Array) -> Annotation:
        tokens = self.tokeniser(paragraphs)
        forms = describe_forms(tokens.forms, self.lexicon)
        tags = perceptron.predict(self.weights, forms, tokens.ids, tokens.paragraphs)
        pairs, pair_forms, pair_tags = _distinct_pairs(tokens.ids, tags, len(tokens.forms))
        lower = pc.utf8_lower(tokens.forms).take(pair_forms).to_pylist()
        words, ids = intern(pa.array(map(self.lemmatiser.word, lower, pair_tags.tolist()), pa.string()))
        return Annotation(tokens, words, ids[pairs], pa.array(self.tags), tags, np.array(self.name_tags)[tags])

    def split(self, chunk: str) -> list[str]:
        return Affixes(**self.tokeniser_rules)(chunk)

    def words_for(self, form: str) -> list[str]:
        """The words that a lower-cased form may stand for: under its usual tags, or any tag if it is unknown."""
        return [self.lemmatiser.word(form, tag) for tag in self._usual_tags(form) or range(len(self.tags))]

    def usual_words(self, form: str) -> set[str]:
        """The words that a lower-cased form often is, other than in a name. A rare form has none."""
        capitalised = [tag for tag in self._usual_tags(form.capitalize()) if not self.name_tags[tag]]
        return {self.lemmatiser.word(form, tag) for tag in self._usual_tags(form) + capitalised}

    def _usual_tags(self, form: str) -> list[int]:
        codes = self.lexicon["tags"].filter(pc.equal(self.lexicon["form"], form)).to_pylist()
        return unpack_tags(codes[0]) if codes else []

    def save(self, folder: Path) -> None:
        write_json(
            folder / "tagger.json",
            {"tokeniser_rules": self.tokeniser_rules, "tags": self.tags, "name_tags": self.name_tags},
        )
        write_json(folder / "lemmas.json", asdict(self.lemmatiser))
        pq.write_table(self.lexicon, folder / "lexicon.parquet")
        np.save(folder / "weights.npy", self.weights)

    @classmethod
    def load(cls, folder: Path) -> "Tagger":
        with opening(folder):
            lexicon, weights = pq.ParquetFile(folder / "lexicon.parquet").read(), np.load(folder / "weights.npy")
        return cls(
            **read_json(folder / "tagger.json"),
            lexicon=lexicon,
            weights=_aligned(weights),
            lemmatiser=Lemmatiser(**read_json(folder / "lemmas.json")),
        )


def pack_tags(usual: np.ndarray, dominant: np.ndarray) -> np.ndarray:
    """One number for each form: its `usual` tags (forms, 3), with -1 for none, and whether the first is dominant."""
    return ((usual + 1) << TAG_SHIFTS).sum(axis=1) | dominant


def unpack_tags(code: int) -> list[int]:
    """The usual tags of one of `pack_tags`'s numbers, the commonest first."""
    tags = [(code >> shift & 1023) - 1 for shift in TAG_SHIFTS]
    return [tag for tag in tags if tag >= 0]


def _aligned(weights: np.ndarray) -> np.ndarray:
    """A copy whose rows start on cache lines, which halves the reads from memory."""
    room = np.empty(weights.size + 64, np.int8)
    start = -room.ctypes.data % 64
    room[start : start + weights.size] = weights.ravel()
    return room[start : start + weights.size].reshape(weights.shape)


def describe_forms(forms: pa.Array, lexicon: pa.Table) -> np.ndarray:
    """What the perceptron knows of each form: its spelling, and what the lexicon says of it."""
    lower = pc.utf8_lower(forms)
    described = perceptron.describe(*string_bytes(forms), *string_bytes(lower))
    exact, folded = (np.asarray(pc.index_in(f, lexicon["form"]).fill_null(-1)) for f in (forms, lower))
    for column, name, rows in (
        (perceptron.TAGS, "tags", exact),
        (perceptron.COMMONEST, "commonest", exact),
        (perceptron.LOWER_TAGS, "tags", folded),
        (perceptron.ONLY_TAG, "only_tag", exact),
    ):
        described[:-1, column] = np.append(np.asarray(lexicon[name]), -1)[rows]  # -1 for an unknown form
    described[-1, perceptron.COMMONEST] = -2
    return described


@njit(cache=True)
def _distinct_pairs(forms: np.ndarray, tags: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Number the distinct (form, tag): each token's pair, and each pair's form and tag."""
    latest = np.full(size, -1, np.int32)  # heads a chain of the form's pairs
    pairs, earlier, pair_forms = np.empty_like(forms), np.empty_like(forms), np.empty_like(forms)
    pair_tags, count = np.empty_like(tags), 0
    for i, form in enumerate(forms):
        pair = latest[form]
        while pair >= 0 and pair_tags[pair] != tags[i]:
            pair = earlier[pair]
        if pair < 0:
            pair, count = count, count + 1
            earlier[pair], pair_forms[pair], pair_tags[pair] = latest[form], form, tags[i]
            latest[form] = pair
        pairs[i] = pair
    return pairs, pair_forms[:count], pair_tags[:count]
