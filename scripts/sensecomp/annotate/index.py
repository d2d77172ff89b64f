"""Join the tagged shards into one corpus: thin repeated sentences, number the words and index them."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from numba import njit

from sensecomp.annotate.sentences import mark_type
from sensecomp.annotate.spellings import spelling_variants
from sensecomp.annotate.trees import relabelled
from sensecomp.corpus.text import TAG_SHIFT
from sensecomp.errors import InputError
from sensecomp.files.plain import read_json, write_json
from sensecomp.numeric.arrays import append_rows, intern, offsets_of

TEXT_BLOCK = 2048  # sentences that are compressed together


class Loss(TypedDict):
    cases: int
    words: int


class Cleaning(TypedDict):
    """What the index uses of a source's cleaning.json. It copies the rest to corpus.json."""

    documents: int
    lost: dict[str, Loss]  # by cause


def build_corpus(
    shards: Sequence[Path],
    cleaning: Sequence[Cleaning],
    out: Path,
    *,
    max_repeats: int | None,
    stopwords: list[str],
    merge_spellings: bool = False,
) -> None:
    """Write what `Corpus` reads. `cleaning` has each source's report, to which the thinning is added."""
    names, to_global = _united(shards, "words")
    tags, tags_to_global = _united(shards, "tags")
    labels, labels_to_global = _united(shards, "labels")
    kept = _thin([np.asarray(_read(shard, "sentences", "template")["template"]) for shard in shards], max_repeats)

    counts = np.zeros(len(names), np.int64)
    for shard, mapping, keep in zip(shards, to_global, kept):
        words = np.asarray(pc.list_flatten(_read(shard, "sentences", "words")["words"].filter(keep)))
        counts[mapping] += np.bincount(words, minlength=len(mapping))
    variants = usual = np.zeros(0, int)
    if merge_spellings:
        variants, usual = spelling_variants(names, counts)
        np.add.at(counts, usual, counts[variants])
        counts[variants] = 0
    renumber, content = _write_vocabulary(names, counts, stopwords, out)
    renumber[variants] = renumber[usual]

    source_ends = np.cumsum([source["documents"] for source in cleaning])
    lost_sentences, lost_words = np.zeros(len(cleaning), np.int64), np.zeros(len(cleaning), np.int64)
    sizes = [read_json(shard / "shard.json") for shard in shards]
    has_turns = any(size["turns"] > size["documents"] for size in sizes)
    documents = turns = tokens = blocks = 0
    layout = []
    options = {"compression": "zstd", "use_dictionary": False, "write_statistics": False}
    with pq.ParquetWriter(out / "text.parquet", pa.schema([("text", pa.large_string())]), **options) as text:
        for shard, size, mapping, tag_mapping, label_mapping, keep in zip(
            shards, sizes, to_global, tags_to_global, labels_to_global, kept
        ):
            sentences = pq.ParquetFile(shard / "sentences.parquet").read(use_threads=False)
            sources = np.searchsorted(source_ends, documents + np.asarray(sentences["document"])[~keep], "right")
            np.add.at(lost_sentences, sources, 1)
            dropped = pc.ascii_split_whitespace(pc.ascii_trim_whitespace(sentences["text"].filter(~keep)))
            np.add.at(lost_words, sources, np.asarray(pc.list_value_length(dropped)))
            sentences = sentences.filter(keep)
            arrays = _shard_arrays(sentences, renumber[mapping], documents)
            if len(labels) > 1:
                arrays["trees"] = relabelled(sentences, label_mapping)
            if has_turns:
                arrays["turns"] = turns + np.asarray(sentences["turn"])
            spans = {name: append_rows(out / f"{name}.npy", values.astype(np.int32)) for name, values in arrays.items()}
            marks = (tag_mapping[:, None] << TAG_SHIFT | np.arange(1 << TAG_SHIFT)).astype(mark_type(len(tags)))
            spans["marks"] = append_rows(out / "marks.npy", marks.ravel()[pc.list_flatten(sentences["marks"])])
            layout.append({"arrays": spans, "text": blocks})
            for first in range(0, len(sentences), TEXT_BLOCK):
                text.write_table(sentences.select(["text"]).slice(first, TEXT_BLOCK))
                blocks += 1
            documents, turns, tokens = documents + size["documents"], turns + size["turns"], tokens + size["tokens"]
    write_json(out / "shards.json", layout)
    write_json(out / "tags.json", tags.to_pylist())
    if len(labels) > 1:
        write_json(out / "labels.json", labels.to_pylist())
    for source, cases, length in zip(cleaning, lost_sentences.tolist(), lost_words.tolist()):
        if cases:
            source["lost"]["repeated_sentences"] = Loss(cases=cases, words=length)
    summary = {"tokens": tokens, "words": int(counts.sum()), "content_words": content, "sources": cleaning}
    respelt = dict(zip(names.take(variants).to_pylist(), names.take(usual).to_pylist()))
    write_json(out / "corpus.json", summary | {"variants": respelt})


def _read(shard: Path, name: str, *columns: str) -> pa.Table:
    return pq.ParquetFile(shard / f"{name}.parquet").read(columns, use_threads=False)


def _united(shards: Sequence[Path], name: str) -> tuple[pa.Array, list[np.ndarray]]:
    """The distinct words, tags or labels of all shards, and where each shard's own are among them."""
    local = [pq.ParquetFile(shard / f"{name}.parquet").read(use_threads=False)[0].combine_chunks() for shard in shards]
    distinct, ids = intern(pa.concat_arrays(local))
    return distinct, np.split(ids, offsets_of(np.array([len(own) for own in local]))[1:-1])


def _thin(templates: list[np.ndarray], max_repeats: int | None) -> list[np.ndarray]:
    """For each shard, which sentences are among the first `max_repeats` of their template."""
    joined = np.concatenate(templates)
    keep = np.ones(len(joined), bool)
    if max_repeats:
        order = np.argsort(joined, kind="stable")
        joined = joined[order]
        # Once sorted, a sentence is one too many if the sentence `max_repeats` places before it has its template.
        excess = joined[max_repeats:] == joined[:-max_repeats]
        keep[order[max_repeats:][excess]] = False
    return np.split(keep, np.cumsum([len(shard) for shard in templates])[:-1])


def _write_vocabulary(names: pa.Array, counts: np.ndarray, stopwords: list[str], out: Path) -> tuple[np.ndarray, int]:
    """Order the words as `Vocabulary` describes. Gives each word's new id, and the number of content words."""
    stopped = pc.is_in(pc.utf8_slice_codeunits(names, 0, -2), pa.array(stopwords, pa.string()))
    content = np.asarray(pc.match_substring_regex(names, r"\pL.*-[nvjr]$")) & ~np.asarray(stopped) & (counts > 0)
    if not content.any():
        raise InputError("The corpus has no nouns, verbs, adjectives or adverbs. Check corpus.paths and corpus.format.")
    alphabetical = np.asarray(pc.sort_indices(names))
    alphabetical = alphabetical[counts[alphabetical] > 0]
    order = alphabetical[np.lexsort((-counts[alphabetical], ~content[alphabetical]))]
    renumber = np.full(len(names), -1, np.int32)
    renumber[order] = np.arange(len(order))
    table = pa.table({"word": names.take(order), "count": counts[order], "alphabetical": renumber[alphabetical]})
    pq.write_table(table, out / "vocabulary.parquet", compression="zstd", use_dictionary=False)
    return renumber, int(content.sum())


def _shard_arrays(sentences: pa.Table, renumber: np.ndarray, first_document: int) -> dict[str, np.ndarray]:
    renumber, merged = np.unique(renumber, return_inverse=True)  # sorted, and with one entry for a word's spellings
    local = merged.astype(np.int32)[np.asarray(pc.list_flatten(sentences["words"]))]
    bounds = offsets_of(np.asarray(pc.list_value_length(sentences["words"])))
    firsts = np.flatnonzero(np.diff(np.asarray(sentences["piece"]), prepend=-1))
    counts = np.bincount(local, minlength=len(renumber))
    present = np.flatnonzero(counts)
    starts = offsets_of(counts[present])
    cursors = np.zeros(len(renumber), np.int64)
    cursors[present] = starts[:-1]
    return {
        "words": renumber[local],
        "sentences": bounds,
        "documents": np.append(bounds[firsts], bounds[-1]),
        "numbers": first_document + np.asarray(sentences["document"])[firsts],
        "indexed": renumber[present],
        "starts": starts,
        "positions": _positions(local, cursors),
    }


@njit(cache=True)
def _positions(words: np.ndarray, cursors: np.ndarray) -> np.ndarray:
    """A counting sort of the positions by word; `cursors` says where each word's run starts."""
    positions = np.empty(len(words), np.int32)
    for position, word in enumerate(words):
        positions[cursors[word]] = position
        cursors[word] += 1
    return positions
