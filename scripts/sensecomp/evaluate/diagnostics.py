"""Where the verb's sense alone (M1) loses its score: in the senses, in their selection, or in rare words.

The oracles see the ratings. They are diagnostics, and not models.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from scipy.stats import rankdata

from sensecomp.benchmarks.ratings import Rating, pairs_of
from sensecomp.evaluate.phrases import score_predictions
from sensecomp.evaluate.spearman import scales
from sensecomp.induce.senses import Inventory
from sensecomp.model.selected import Selected
from sensecomp.numeric.similarity import cosine, unit

SHUFFLES = 10
ORACLES = {"oracle-first-verb": [0], "oracle-both-verbs": [0, 1]}  # the sides of a pair whose sense each may choose


def diagnose(
    ratings: list[Rating],
    selected: Mapping[str, Selected],
    predictions: Sequence[dict[str, str]],
    senses: Inventory,
    *,
    dataset: str,
    model: str,
    beside: Sequence[str],
    resamples: int,
    seed: int,
) -> tuple[list[dict[str, Any]], list[np.ndarray]]:
    """Rows as in scores.tsv. `selected` has M1's choice for each phrase, and `predictions` the experiment's rows."""
    space, vocabulary, every = senses.space, senses.space.corpus.vocabulary, pairs_of(ratings)
    verbs = {text: (vocabulary.find(e.words[i]), e.senses[i]) for text, e in selected.items() for i in e.selected[:1]}
    pairs = [pair for pair in every if pair[0] in verbs and pair[1] in verbs]
    if len(pairs) < 6:
        return [], []
    ratings = [rating for rating in ratings if rating[0] in verbs and rating[1] in verbs]
    words, chosen = ({text: verbs[text][k] or 0 for pair in pairs for text in pair} for k in (0, 1))
    centroids = {word: senses(word).largest() for word in set(words.values())}
    counted = {
        word: space.prototypes(space.corpus.occurrences(word), senses(word).labels).toarray() for word in centroids
    }

    def tables(vectors: Mapping[int, np.ndarray]) -> list[np.ndarray]:
        return [cosine(vectors[words[a]], vectors[words[b]]) for a, b in pairs]

    def under(cosines: list[np.ndarray], choice: Mapping[str, int]) -> np.ndarray:
        return np.array([table[choice[a], choice[b]] for table, (a, b) in zip(cosines, pairs)])

    def oracle(cosines: list[np.ndarray], target: np.ndarray, sides: Sequence[int]) -> np.ndarray:
        """Each phrase in turn takes the sense that most raises the rank correlation, until none does: a local best."""
        choice, goal, changed = dict(chosen), unit(rankdata(target), "correlation"), True
        while changed:
            changed = False
            for text in dict.fromkeys(pair[side] for pair in pairs for side in sides):
                options = [under(cosines, choice | {text: sense}) for sense in range(len(centroids[words[text]]))]
                fits = unit(rankdata(options, axis=1), "correlation") @ goal
                if fits.max() > fits[choice[text]] + 1e-9:
                    choice[text], changed = int(fits.argmax()), True
        return under(cosines, choice)

    means, own = scales(ratings)["spearman_mean"][1], tables(centroids)
    similarities = {
        model: under(own, chosen),
        "largest-sense": under(own, dict.fromkeys(chosen, 0)),
        "no-senses": under(tables({word: space.vector(word)[None] for word in centroids}), dict.fromkeys(chosen, 0)),
        "first-order-senses": under(tables(counted), chosen),
        **{name: oracle(own, means, sides) for name, sides in ORACLES.items()},
    }
    for other in beside:
        if len(theirs := [float(row["similarity"]) for row in predictions if row["model"] == other]) == len(every):
            similarities[other] = np.array([value for pair, value in zip(every, theirs) if pair in pairs])

    def scored(found: Mapping[str, np.ndarray], some: list[Rating], setting: str) -> list[tuple[dict, np.ndarray]]:
        names = {
            "experiment": "diagnostic",
            "dataset": dataset,
            "setting": setting,
            "composition": "none",
            "status": "ok",
        }
        places = list(map(pairs.index, pairs_of(some)))
        rows = [
            names | {"model": model, "similarity": str(values[i])} for model, values in found.items() for i in places
        ]
        both = zip(*score_predictions(rows, some, resamples=resamples, seed=seed))
        return [
            (row, values) for row, values in both if row["metric"] == "spearman_individual" and row["model"] != "human"
        ]

    results = scored(similarities, ratings, "")
    # How much of an oracle's score is mere freedom: it is fitted to, and scored on, ratings dealt to the wrong pairs.
    rng, controls = np.random.default_rng(seed), []
    for order in (rng.permutation(len(pairs)) for _ in range(SHUFFLES)):
        fitted = {
            f"{name}-shuffled": oracle(own, means[order], sides)[np.argsort(order)] for name, sides in ORACLES.items()
        }
        controls.append(scored(fitted, ratings, ""))
    results += [(same[0][0], np.mean([values for _, values in same], axis=0)) for same in zip(*controls)]
    models = {name: values for name, values in similarities.items() if name not in ORACLES}
    rarest = {pair: min(vocabulary.counts[words[text]] for text in pair) for pair in pairs}
    median = int(np.median(list(rarest.values())))
    for name, frequent in ((f"over {median}", True), (f"up to {median}", False)):
        if len(pairs_of(some := [rating for rating in ratings if (rarest[rating[:2]] > median) == frequent])) >= 3:
            results += scored(models, some, f"rarer_verb={name}")
    return [row for row, _ in results], [values for _, values in results]
