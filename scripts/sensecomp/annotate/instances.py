"""Read texts with a target word as the corpus was read."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from sensecomp.annotate.paragraphs import wrap
from sensecomp.annotate.sentences import PATTERNS, WORD, find_sentences
from sensecomp.annotate.tagger import Tagger
from sensecomp.corpus.text import Text
from sensecomp.corpus.vocabulary import Vocabulary
from sensecomp.numeric.arrays import offsets_of


class Annotated(NamedTuple):
    text: Text  # a word that the corpus lacks has an id past its end
    names: list[str]  # each word's lemma-class
    forms: list[str]  # and its lower-cased spelling


def annotate_texts(texts: Sequence[str], tagger: Tagger, vocabulary: Vocabulary) -> Annotated:
    """Each text becomes a document."""
    pieces = [list(wrap(" ".join(text.split()) or ".")) for text in texts]
    annotation = tagger(pa.array([piece for text in pieces for piece in text], pa.large_string()))
    found, tokens = find_sentences(annotation), annotation.tokens
    firsts = tokens.paragraphs[offsets_of(np.array([len(text) for text in pieces]))]
    documents = found.sentences[np.searchsorted(found.tokens[:-1], firsts)]
    ids = [
        len(vocabulary) if (word := vocabulary.find(name)) is None else word for name in annotation.words.to_pylist()
    ]
    words, sentences, documents = (
        np.array(a, np.int32) for a in (np.array(ids)[found.words], found.sentences, documents)
    )
    text = Text(words, sentences, documents, found.marks, tagger.tags, found.written.to_pylist())
    forms = pc.utf8_lower(tokens.forms).take(tokens.ids)
    spoken = forms.filter(pc.match_substring_regex(forms, PATTERNS[WORD]))
    return Annotated(text, annotation.words.take(found.words).to_pylist(), spoken.to_pylist())


def annotate_instances(
    texts: Sequence[Sequence[str]],
    targets: Sequence[str],
    places: Sequence[int],
    tagger: Tagger,
    vocabulary: Vocabulary,
) -> tuple[Text, np.ndarray]:
    """The texts, and the targets' positions in them.

    Each text becomes a document of three sentences: what precedes the target's sentence, that, and what follows.
    The target is the word with its lemma, or failing that with its first letters, that is nearest to its `place`.
    """
    text, names, _ = annotate_texts([part for parts in texts for part in parts], tagger, vocabulary)
    sentences = text.documents
    positions = []
    for target, place, start, end in zip(targets, places, sentences[1::3], sentences[2::3]):
        lemmas = [name[:-2] for name in names[start:end]]
        fits = [(lemma != target[:-2], lemma[:3] != target[:3], abs(i - place), i) for i, lemma in enumerate(lemmas)]
        positions.append(start + min(fits)[-1])
    spans = pairwise(np.searchsorted(text.sentences, sentences))
    written = [" ".join(sentence.rstrip(" ") for sentence in text.written[first:last]) for first, last in spans]
    return replace(text, sentences=sentences, documents=sentences[::3], written=written), np.array(positions, np.int32)
