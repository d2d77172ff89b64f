"""Annotate stored paragraphs: by their own tags where they came with them, and by a tagger elsewhere."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from sensecomp.annotate.tokens import SCHEMA, Annotation, Tokens, as_annotation
from sensecomp.numeric.arrays import intern, offsets_of


def token_table(sentences: pa.ChunkedArray) -> pa.Table:
    """The column `tokens` of some paragraphs, as a table of `tokens.SCHEMA`."""
    return _read_tokens(sentences)[0]


def _read_tokens(sentences: pa.ChunkedArray) -> tuple[pa.Table, pa.Array]:
    """With their arcs."""
    split = pc.split_pattern(sentences.combine_chunks(), "\n")
    distinct, ids = intern(split.flatten())
    cells = pc.split_pattern(distinct, "\t")
    columns = [pc.list_element(cells, i).cast(kind).take(ids) for i, kind in zip((0, 1, 2, 3, 5), SCHEMA.types)]
    starts = np.zeros(len(ids), bool)
    starts[np.asarray(split.offsets)[:-1]] = True
    return pa.table([*columns, starts], schema=SCHEMA), pc.list_element(cells, 4).cast(pa.string()).take(ids)


def annotate(paragraphs: pa.Table, tagger: Callable[[pa.Array], Annotation]) -> Annotation:
    tagged = np.asarray(paragraphs["tokens"].is_valid())
    if not tagged.any():
        return tagger(paragraphs["text"].combine_chunks())
    starts = np.flatnonzero(np.diff(tagged, prepend=not tagged[0]))
    runs = (paragraphs.slice(start, size) for start, size in zip(starts, np.diff(starts, append=len(tagged))))
    parts, arcs = [], []
    for run, own in zip(runs, tagged[starts]):
        table, own_arcs = _read_tokens(run["tokens"]) if own else (None, None)
        parts.append(as_annotation(table) if own else tagger(run["text"].combine_chunks()))
        arcs.append(own_arcs if own else pa.repeat("", len(parts[-1].ids)))
    return replace(_joined(parts), whole=tagged, arcs=pa.concat_arrays(arcs))


def _joined(parts: Sequence[Annotation]) -> Annotation:
    def renumbered(columns: list[tuple[pa.Array, np.ndarray]]) -> tuple[pa.Array, np.ndarray]:
        distinct, new = intern(pa.concat_arrays([strings.cast(pa.string()) for strings, _ in columns]))
        firsts = offsets_of(np.array([len(strings) for strings, _ in columns]))
        return distinct, np.concatenate([new[first + ids] for first, (_, ids) in zip(firsts, columns)])

    tokens = Tokens(
        *renumbered([(part.tokens.forms, part.tokens.ids) for part in parts]),
        np.concatenate([part.tokens.spaces for part in parts]),
        offsets_of(np.concatenate([np.diff(part.tokens.paragraphs) for part in parts])),
    )
    words = renumbered([(part.words, part.ids) for part in parts])
    tags = renumbered([(part.tags, part.tag_ids) for part in parts])
    return Annotation(tokens, *words, *tags, np.concatenate([part.names for part in parts]))
