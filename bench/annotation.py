"""From clean text to lemmas and classes."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from bench.measure import Folders
from sensecomp.annotate.distil import compare_annotations
from sensecomp.annotate.own_tags import token_table
from sensecomp.annotate.paragraphs import read_shard
from sensecomp.annotate.read.formats import read_documents
from sensecomp.annotate.sentences import find_sentences
from sensecomp.annotate.tagger import Tagger
from sensecomp.annotate.teacher import load_spacy, tag_with_spacy
from sensecomp.annotate.tokens import SCHEMA, as_annotation, word_name

STAGE, PEER, MODEL = "Text to lemmas and classes", "spaCy", "en_core_web_sm"
SHARE = 19  # as much text as one of open100m's shards, but from all its sources


def _paragraphs(folders: Folders) -> pa.Array:
    parts = [read_shard(folders["texts"], part, 25 * SHARE)["text"] for part in range(0, 25 * SHARE, SHARE)]
    return pa.concat_arrays([part.combine_chunks() for part in parts])


def ours(folders: Folders) -> Callable[[], Any]:
    paragraphs = _paragraphs(folders)

    def work() -> Any:
        annotation = Tagger.load(folders["tagger"][0])(paragraphs)  # loaded each time, so that no cache is warm
        find_sentences(annotation)
        return annotation

    return work


def peer(folders: Folders) -> Callable[[], Any]:
    paragraphs, nlp = _paragraphs(folders).to_pylist(), load_spacy(MODEL)
    columns = ["ORTH", "LEMMA", "POS", "SPACY"]

    def work() -> Any:
        """Only spaCy's own work is timed. `check` spells its arrays out."""
        return [doc.to_array(columns) for doc in nlp.pipe(paragraphs, batch_size=64)], nlp.vocab.strings

    return work


def check(our_answer: Any, arrays: Any) -> dict[str, Any]:
    docs, strings = arrays
    tokens = np.vstack(docs)
    distinct, ids = np.unique(np.ascontiguousarray(tokens[:, :3]).view("V24"), return_inverse=True)
    rows = [
        (strings[form], "", word_name(strings[lemma], strings[pos]), False)
        for form, lemma, pos in distinct.view(np.uint64).reshape(-1, 3).tolist()
    ]
    columns = [pa.array(column).take(ids.ravel()) for column in zip(*rows)]
    starts = np.concatenate([np.arange(len(doc)) == 0 for doc in docs])
    their_answer = pa.table([*columns, tokens[:, 3] > 0, starts], schema=SCHEMA)
    agreement = compare_annotations(our_answer, as_annotation(their_answer))
    assert agreement["lemma_and_class"] >= 0.985, agreement
    same = f"{agreement['lemma_and_class']:.2%} of (lemma, class)"
    return {"input": f"{len(their_answer) / 1e6:.1f}M tokens", "same": same, "tokens": len(their_answer)}


def treebank_accuracy(treebank: Path, tagger: Path) -> dict[str, float]:
    """Each tagger's accuracy on the gold classes of a CoNLL-U file, from its raw text."""
    documents = list(read_documents(treebank, "conllu", "utf-8", ""))
    paragraphs = [sentence for document in documents for sentence in document.text.split("\n")]
    gold = as_annotation(token_table(pa.chunked_array([document.tokens for document in documents])))
    annotations = {
        "ours": Tagger.load(tagger)(pa.array(paragraphs, pa.large_string())),
        "spacy": as_annotation(tag_with_spacy(load_spacy(MODEL), paragraphs)),
    }
    accuracy = {name: compare_annotations(found, gold)["class"] for name, found in annotations.items()}
    assert accuracy["ours"] >= accuracy["spacy"] - 0.01, accuracy
    return accuracy
