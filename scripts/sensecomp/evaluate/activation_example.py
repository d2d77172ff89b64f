"""The worked example of Reddy et al., section 3.2.1, on our corpus."""

import numpy as np

from sensecomp.count.relations import Relations
from sensecomp.count.space import Space
from sensecomp.evaluate.examples import ActivationExample
from sensecomp.numeric.similarity import cosine
from sensecomp.select import compound, dynamic
from sensecomp.select.phrase import Phrase


def activation_example(text: str, activations: list[float], space: Space, relations: Relations) -> ActivationExample:
    """How close a compound's head is to the compound, before and after activation."""
    vocabulary = space.corpus.vocabulary
    words = tuple(word for word in map(vocabulary.find, text.split()) if word is not None)
    if len(words) < 2 or not (occurrences := len(space.corpus.compound(words))):
        return {"compound": text, "occurrences": 0}
    phrase, activations = Phrase(words, (1,)), sorted({*activations, 100})
    whole = compound.select(phrase, space).vectors[0]
    after = [dynamic.select(phrase, space, relations, activation=share).vectors[1] for share in activations]
    exemplars, ranks = dynamic.rank_exemplars(phrase, 1, space, relations)
    return {
        "compound": text,
        "occurrences": occurrences,
        "before": float(cosine(space.vector(words[1]), whole)),
        "after": [{"share": share, "cosine": float(cosine(v, whole))} for share, v in zip(activations, after)],
        "collocations": list(map(vocabulary.name, relations.collocations(words[0]).words[:10])),
        "similar": list(map(vocabulary.name, relations.similar(words[0]).words[:10])),
        "exemplars": list(dict.fromkeys(map(exemplars.spell, np.argsort(ranks)[:12])))[:6],
    }
