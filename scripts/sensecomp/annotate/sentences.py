"""Find the sentences of annotated text, drop its punctuation, and store it as a shard."""

import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from numba import njit

from sensecomp.annotate.tokens import Annotation
from sensecomp.annotate.trees import word_trees
from sensecomp.corpus.text import (
    AFTER_COMMA,
    AFTER_HYPHEN,
    AFTER_PUNCTUATION,
    BEFORE_PUNCTUATION,
    BEFORE_WORD,
    INNER_SPACE,
    NAME,
    TAG_SHIFT,
)
from sensecomp.files.plain import write_json
from sensecomp.numeric.arrays import bytes_strings, string_bytes

LONGEST = 250  # tokens; a longer sentence is cut, since its cost is quadratic

# What a form can be, as bit flags
WORD, STOP, CLOSER, UPPER, LOWER, DIGIT, SHORT, COMMA = (1 << bit for bit in range(8))
PATTERNS = {
    WORD: r"[\pL\pN]",
    STOP: r"^[.!?…]+$",
    CLOSER: r"""^["'”’»)\]]+$""",
    UPPER: r"^\p{Lu}",
    LOWER: r"^\p{Ll}",
    DIGIT: r"^\pN",
    SHORT: r"^\pL{1,3}$",
    COMMA: r"^,$",
}


class Sentences(NamedTuple):
    """The sentences that have any words."""

    words: np.ndarray  # (words,) index into annotation.words, without punctuation
    marks: np.ndarray  # (words,) as in `Text`, with an index into annotation.tags
    sentences: np.ndarray  # (sentences + 1,) offsets into the words
    tokens: np.ndarray  # (sentences + 1,) offsets into the tokens
    templates: np.ndarray  # (sentences,) equal for sentences that differ only in names and numbers
    written: pa.Array  # (sentences,) as in `Text`


def find_sentences(annotation: Annotation) -> Sentences:
    tokens = annotation.tokens
    flags = np.zeros(len(tokens.forms), np.uint8)
    for flag, pattern in PATTERNS.items():
        flags[np.asarray(pc.match_substring_regex(tokens.forms, pattern))] |= flag
    flags = flags[tokens.ids]
    if annotation.whole is not None:
        flags[np.repeat(annotation.whole, np.diff(tokens.paragraphs))] &= 255 - STOP
    starts = _starts(flags, tokens.spaces, tokens.paragraphs)
    hashes = np.array([zlib.crc32(word) for word in annotation.words.cast(pa.binary()).to_pylist()], np.int64)
    nouns = np.asarray(pc.ends_with(annotation.words, "-n"))
    words, marks, sentences, firsts, templates = _collect(
        starts, flags, tokens.spaces, annotation.ids, annotation.tag_ids, annotation.names, nouns, hashes
    )
    written = bytes_strings(*_write(*string_bytes(tokens.forms), tokens.ids, tokens.spaces, flags, starts, firsts))
    return Sentences(words, marks.astype(mark_type(len(annotation.tags))), sentences, firsts, templates, written)


def mark_type(tags: int) -> np.dtype:
    return np.min_scalar_type(max((tags << TAG_SHIFT) - 1, 0))


def save_shard(paragraphs: pa.Table, annotation: Annotation, out: Path) -> None:
    """Write the shard's own words, tags and trees' labels, and `sentences.parquet`, which indexes into them."""
    found = find_sentences(annotation)
    starts = np.asarray(paragraphs["starts_document"])
    fresh = starts & ~np.asarray(paragraphs["continues"])
    firsts = annotation.tokens.paragraphs[:-1]
    pieces, documents, turns = firsts[starts], firsts[fresh], firsts[np.asarray(paragraphs["starts_turn"])]
    sentences = {
        "piece": np.searchsorted(pieces, found.tokens[:-1], "right").astype(np.int32) - 1,
        "document": np.searchsorted(documents, found.tokens[:-1], "right").astype(np.int32) - 1,  # -1: the last shard's
        "turn": np.searchsorted(turns, found.tokens[:-1], "right").astype(np.int32) - 1,
        "template": found.templates,
        "words": pa.LargeListArray.from_arrays(found.sentences, found.words),
        "marks": pa.LargeListArray.from_arrays(found.sentences, found.marks),
        "text": found.written,
    }
    labels = [""]
    if annotation.arcs is not None:
        is_word = np.asarray(pc.match_substring_regex(annotation.tokens.forms, PATTERNS[WORD]))[annotation.tokens.ids]
        labels, trees = word_trees(annotation.arcs, is_word)
        sentences["trees"] = pa.LargeListArray.from_arrays(found.sentences, trees)
    pq.write_table(pa.table({"label": labels}), out / "labels.parquet")
    write_json(out / "shard.json", {"documents": len(documents), "turns": len(turns), "tokens": len(annotation.ids)})
    pq.write_table(pa.table({"tag": annotation.tags.cast(pa.string())}), out / "tags.parquet")
    pq.write_table(pa.table({"word": annotation.words}), out / "words.parquet", use_dictionary=False)
    pq.write_table(
        pa.table(sentences), out / "sentences.parquet", compression="zstd", use_dictionary=False, write_statistics=False
    )


@njit(cache=True)
def _starts(flags: np.ndarray, spaces: np.ndarray, paragraphs: np.ndarray) -> np.ndarray:
    """Which tokens start a sentence: the first after a stop, its closing marks and a space.

    The tokeniser leaves known abbreviations their full stop. Others show in what follows: a small letter in text
    that uses capitals (`et al. found`), or a number after a short word (`Fig. 2`).
    """
    starts = np.zeros(len(flags), np.bool_)
    for p in range(len(paragraphs) - 1):
        start, stopped, capitals = paragraphs[p], False, False
        starts[start] = True
        for i in range(start, paragraphs[p + 1]):
            if i > start and spaces[i - 1]:
                abbreviated = flags[i] & DIGIT and i - 2 >= start and flags[i - 2] & SHORT and not spaces[i - 2]
                runs_on = flags[i] & LOWER and capitals
                if stopped and not abbreviated and not runs_on and not flags[i] & STOP:
                    starts[i], start, capitals = True, i, False
                stopped = False
            if i - start >= LONGEST:
                starts[i], start = True, i
            stopped = bool(flags[i] & STOP) or (stopped and bool(flags[i] & CLOSER))
            capitals = capitals or bool(flags[i] & UPPER)
    return starts


@njit(cache=True)
def _collect(
    starts: np.ndarray,
    flags: np.ndarray,
    spaces: np.ndarray,
    ids: np.ndarray,
    tags: np.ndarray,
    names: np.ndarray,
    nouns: np.ndarray,
    hashes: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    words, marks = np.empty(len(ids), np.int32), np.empty(len(ids), np.int32)
    sentences, tokens = np.empty(starts.sum() + 1, np.int64), np.empty(starts.sum() + 1, np.int64)
    templates = np.zeros(starts.sum(), np.int64)
    size, count, first, fresh, was_name = 0, 0, 0, True, False
    for i in range(len(ids)):
        if starts[i]:
            first, fresh, was_name = i, True, False
        if flags[i] & WORD:
            name = names[i] or bool(flags[i] & DIGIT) or (bool(flags[i] & UPPER) and not fresh)
            if fresh:
                sentences[count], tokens[count], count, fresh = size, first, count + 1, False
            if not (name and was_name):  # a run of names and numbers is one mask
                mixed = (templates[count - 1] + (-1 if name else hashes[ids[i]])) * 0x2545F4914F6CDD1D
                templates[count - 1] = mixed ^ (mixed >> 29)
            marks[size] = tags[i] << TAG_SHIFT | (NAME if names[i] and nouns[ids[i]] else 0)
            if i > first and not flags[i - 1] & WORD:
                marks[size] |= AFTER_PUNCTUATION
                if flags[i - 1] & COMMA:
                    marks[size] |= AFTER_COMMA
                elif i - 2 >= first and flags[i - 2] & WORD and not spaces[i - 2] and not spaces[i - 1]:
                    marks[size] |= AFTER_HYPHEN
            words[size], size, was_name = ids[i], size + 1, name
    sentences[count], tokens[count] = size, len(ids)
    return words[:size], marks[:size], sentences[: count + 1], tokens[: count + 1], templates[:count]


@njit(cache=True)
def _write(
    data: np.ndarray,
    bounds: np.ndarray,
    ids: np.ndarray,
    spaces: np.ndarray,
    flags: np.ndarray,
    starts: np.ndarray,
    firsts: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """The bytes and offsets of the sentences that start at the tokens `firsts`. `data` and `bounds` are the forms'."""
    data = np.where(data == ord(" "), np.uint8(INNER_SPACE), data)
    room = 0
    for form in ids:
        room += bounds[form + 1] - bounds[form] + 2
    text, offsets, size = np.empty(room, np.uint8), np.zeros(len(firsts), np.int64), 0
    for sentence in range(len(firsts) - 1):
        for i in range(firsts[sentence], firsts[sentence + 1]):
            if starts[i] and i > firsts[sentence]:  # a sentence with no words, such as `* * *`
                break
            if not flags[i] & WORD:
                text[size], size = BEFORE_PUNCTUATION, size + 1
            elif not starts[i] and not spaces[i - 1]:
                text[size], size = BEFORE_WORD, size + 1
            for k in range(bounds[ids[i]], bounds[ids[i] + 1]):
                text[size], size = data[k], size + 1
            text[size], size = ord(" "), size + spaces[i]
        offsets[sentence + 1] = size
    return text[:size], offsets
