"""Small corpora, built by the real annotation steps from text that is already `lemma-class`."""

import random
import tempfile
from pathlib import Path

import pyarrow as pa

from sensecomp.annotate.index import build_corpus
from sensecomp.annotate.sentences import save_shard
from sensecomp.annotate.tokens import SCHEMA, as_annotation
from sensecomp.corpus import Corpus
from sensecomp.count.block import build_space
from sensecomp.count.grammar import find_grammars
from sensecomp.count.relations import Relations, build_relations
from sensecomp.count.space import Space
from sensecomp.files.packaged import packaged
from sensecomp.induce.senses import Inventory


def new_folder(parent):
    return Path(tempfile.mkdtemp(dir=parent))


def make_corpus(parent, documents, shards=1, max_repeats=None, stopwords=(), each_a_turn=False, **more):
    """`documents` are lists of sentences. A capitalised word is a name."""
    folders = []
    for shard in range(shards):
        mine = documents[shard * len(documents) // shards : (shard + 1) * len(documents) // shards]
        rows = [
            (word[:-2], "", word.lower(), word[0].isupper(), i < len(sentence.split()) - 1, i == 0)
            for document in mine
            for sentence in document
            for i, word in enumerate(sentence.split())
        ]
        text = [" ".join(word[:-2] for word in sentence.split()) for document in mine for sentence in document]
        first = [i == 0 for document in mine for i in range(len(document))]
        turns = [i == 0 or each_a_turn for document in mine for i in range(len(document))]
        paragraphs = pa.table(
            {"text": pa.array(text, pa.large_string()), "starts_document": pa.array(first, pa.bool_())}
            | {"continues": pa.array([False] * len(first), pa.bool_()), "starts_turn": pa.array(turns, pa.bool_())}
        )
        folders.append(new_folder(parent))
        tagged = pa.table(list(zip(*rows)), schema=SCHEMA) if rows else SCHEMA.empty_table()
        save_shard(paragraphs, as_annotation(tagged), folders[-1])
    out, cleaning = new_folder(parent), [{"source": "tiny", "documents": len(documents), "lost": {}}]
    build_corpus(folders, cleaning, out, max_repeats=max_repeats, stopwords=list(stopwords), **more)
    return Corpus(out)


def make_space(parent, corpus, dimensions=1000, words=1000, window=None, weighting="ratio", **more):
    build_space(
        corpus,
        out := new_folder(parent),
        dimensions=dimensions,
        words=words,
        window=window,
        weighting=weighting,
        **more,
    )
    return Space(corpus, out)


def make_relations(parent, corpus, top=5, grammar="auto", **changes):
    settings = packaged("config/config.yaml")["relations"] | {"top": top, "grammars": find_grammars(grammar)} | changes
    del settings["grammar"]
    build_relations(corpus, out := new_folder(parent), **settings)
    return Relations(corpus, out)


def make_inventory(space, inducer, seed=0, **changes):
    settings = packaged("config/config.yaml")["inducers"][inducer] | changes | {"seed": seed}
    return Inventory(space, settings)


def random_documents(seed, documents=30, words=25):
    """Zipfian text with function words, in which each document leans to one half of the vocabulary."""
    rng = random.Random(seed)
    names = [f"w{chr(97 + i % 26)}{chr(97 + i // 26)}-{'nnvjrx'[i % 6]}" for i in range(words)]
    return [
        [" ".join(rng.choices(names, weights, k=rng.randint(1, 12))) for _ in range(rng.randint(1, 12))]
        for number in range(documents)
        for weights in [[(1 if i == 0 or i % 2 == number % 2 else 0.1) / (i + 3) for i in range(words)]]
    ]


def sentences_of(documents):
    return [sentence.split() for document in documents for sentence in document]
