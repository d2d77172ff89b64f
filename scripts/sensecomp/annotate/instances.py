"""Read texts with a target word as the corpus was read."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from sensecomp.annotate.paragraphs import wrap
from sensecomp.annotate.sentences import find_sentences
from sensecomp.annotate.tagger import Tagger
from sensecomp.arrays import offsets_of
from sensecomp.vocabulary import Vocabulary


def annotate_instances(
    texts: Sequence[Sequence[str]],
    targets: Sequence[str],
    places: Sequence[int],
    tagger: Tagger,
    vocabulary: Vocabulary,
) -> dict[str, np.ndarray]:
    """The arrays of a `Text`, and the targets' `positions` in it. A word that the corpus lacks gets an id past its end.

    Each text becomes a document of three sentences: what precedes the target's sentence, that, and what follows.
    The target is the word with its lemma, or failing that with its first letters, that is nearest to its `place`.
    """
    pieces = [list(wrap(part or ".")) for text in texts for part in text]
    annotation = tagger(pa.array([piece for part in pieces for piece in part], pa.large_string()))
    found = find_sentences(annotation)
    firsts = annotation.tokens.paragraphs[offsets_of(np.array([len(part) for part in pieces]))]
    sentences = found["sentences"][np.searchsorted(found["tokens"][:-1], firsts)]
    names = annotation.words.to_pylist()
    positions = []
    for target, place, start, end in zip(targets, places, sentences[1::3], sentences[2::3]):
        lemmas = [names[word][:-2] for word in found["words"][start:end]]
        fits = [(lemma != target[:-2], lemma[:3] != target[:3], abs(i - place), i) for i, lemma in enumerate(lemmas)]
        positions.append(start + min(fits)[-1])
    ids = np.array([len(vocabulary) if (word := vocabulary.find(name)) is None else word for name in names])
    arrays = {"words": ids[found["words"]], "sentences": sentences, "documents": sentences[::3], "positions": positions}
    return {name: np.array(values, np.int32) for name, values in arrays.items()}
