"""Tokenised and annotated text, as arrays."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from sensecomp.numeric.arrays import intern, offsets_of, string_bytes

CLASSES = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "j", "ADV": "r"}  # all the rest are x
NAMES = ("PROPN", "NUM")  # masked when repeated sentences are counted

# One row for each token
SCHEMA = pa.schema(
    [
        ("form", pa.string()),
        ("tag", pa.string()),
        ("word", pa.string()),
        ("name", pa.bool_()),
        ("space", pa.bool_()),
        ("starts_paragraph", pa.bool_()),
    ]
)


def word_name(lemma: str, pos: str) -> str:
    """A word is a lower-cased lemma with a class, such as `bank-n`."""
    return f"{lemma.lower()}-{CLASSES.get(pos, 'x')}"


@dataclass
class Tokens:
    forms: pa.Array  # the distinct spellings
    ids: np.ndarray  # (tokens,) index into forms
    spaces: np.ndarray  # (tokens,) whether a space follows within the paragraph
    paragraphs: np.ndarray  # (paragraphs + 1,) offsets into tokens

    def byte_offsets(self) -> np.ndarray:
        """Where each token starts in the paragraphs' text, laid end to end: (tokens + 1,)."""
        lengths = np.diff(string_bytes(self.forms)[1]).astype(np.int32)
        return offsets_of(lengths[self.ids] + self.spaces)


@dataclass
class Annotation:
    tokens: Tokens
    words: pa.Array  # the distinct words
    ids: np.ndarray  # (tokens,) index into words
    tags: pa.Array  # the distinct fine tags
    tag_ids: np.ndarray  # (tokens,) index into tags
    names: np.ndarray  # (tokens,) whether it is a proper noun or a number
    whole: np.ndarray | None = None  # (paragraphs,) which are known to be one sentence each
    arcs: pa.Array | None = None  # (tokens,) as `trees.arc` writes them, if any of the text came with trees


def as_annotation(tagged: pa.Table) -> Annotation:
    """From a table of `SCHEMA`."""
    paragraphs = np.append(np.flatnonzero(np.asarray(tagged["starts_paragraph"])), len(tagged))
    tokens = Tokens(*intern(tagged["form"].combine_chunks()), np.array(tagged["space"]), paragraphs)
    words, tags = (intern(tagged[column].combine_chunks()) for column in ("word", "tag"))
    return Annotation(tokens, *words, *tags, np.array(tagged["name"]))
