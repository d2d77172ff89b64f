"""Where a model of the verb's sense alone loses its score: in the senses, in their selection, or in rare words.

The oracles see the ratings. They are diagnostics, and not models.
"""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from scipy.stats import rankdata

from sensecomp.benchmarks.ratings import FEWEST_PAIRS, Rating, pairs_of
from sensecomp.evaluate.bootstrap import with_intervals
from sensecomp.evaluate.evidence import score_status
from sensecomp.evaluate.phrases import score_predictions
from sensecomp.evaluate.spearman import scales
from sensecomp.induce.senses import Inventory
from sensecomp.model.selected import Selected
from sensecomp.numeric.similarity import cosine, unit
from sensecomp.store.names import HUMAN, INDIVIDUAL, MEAN, row_name

SHUFFLES = 10
ORACLES = {"oracle-first-verb": [0], "oracle-both-verbs": [0, 1]}  # the sides of a pair whose sense each may choose


class SenseCosines:
    """For each pair, the cosine of every sense of one verb with every sense of the other."""

    def __init__(self, pairs: list[tuple[str, str]], verbs: Mapping[str, int], vectors: Mapping[int, np.ndarray]):
        self.pairs = pairs
        self.senses = {text: len(vectors[verb]) for text, verb in verbs.items()}
        self.tables = [cosine(vectors[verbs[a]], vectors[verbs[b]]) for a, b in pairs]

    def under(self, choice: Mapping[str, int]) -> np.ndarray:
        """Each pair's similarity, given each phrase's sense."""
        return np.array([table[choice[a], choice[b]] for table, (a, b) in zip(self.tables, self.pairs)])

    def oracle(self, start: Mapping[str, int], target: np.ndarray, sides: Sequence[int]) -> np.ndarray:
        """Each phrase in turn takes the sense that most raises the rank correlation, until none does: a local best."""
        choice, goal, changed = dict(start), unit(rankdata(target), "correlation"), True
        while changed:
            changed = False
            for text in dict.fromkeys(pair[side] for pair in self.pairs for side in sides):
                options = [self.under(choice | {text: sense}) for sense in range(self.senses[text])]
                fits = unit(rankdata(options, axis=1), "correlation") @ goal
                if fits.max() > fits[choice[text]] + 1e-9:
                    choice[text], changed = int(fits.argmax()), True
        return self.under(choice)


def diagnose(
    ratings: list[Rating],
    selected: Mapping[str, Selected],
    predictions: pd.DataFrame,
    senses: Inventory,
    *,
    dataset: str,
    model: str,
    beside: list[str],
    resamples: int,
    seed: int,
) -> pd.DataFrame:
    """A table of scores. `selected` has the model's choice for each phrase, and `predictions` the experiment's rows."""
    space, vocabulary, every = senses.space, senses.space.corpus.vocabulary, pairs_of(ratings)
    verbs, chosen = {}, {}
    for text, entry in selected.items():
        if entry.selected:
            place = entry.selected[0]
            verbs[text], chosen[text] = vocabulary.find(entry.words[place]) or 0, entry.senses[place] or 0
    pairs = [(a, b) for a, b in every if a in verbs and b in verbs]
    own_rows = predictions[predictions["model"] == model].head(len(every))  # under its first setting
    if len(pairs) < 2 * FEWEST_PAIRS or score_status(own_rows["status"], "pairs") != "ok":
        return with_intervals(pd.DataFrame(), [])

    words, largest = set(verbs.values()), dict.fromkeys(chosen, 0)
    own = SenseCosines(pairs, verbs, {word: senses(word).largest() for word in words})
    pooled = SenseCosines(pairs, verbs, {word: space.vector(word)[None] for word in words})
    counted = {word: space.prototypes(space.corpus.occurrences(word), senses(word).labels).toarray() for word in words}
    means = scales(_of_pairs(ratings, pairs))[MEAN].to_numpy()
    columns = {
        model: own.under(chosen),
        "largest-sense": own.under(largest),
        "no-senses": pooled.under(largest),
        "first-order-senses": SenseCosines(pairs, verbs, counted).under(chosen),
        **{name: own.oracle(chosen, means, sides) for name, sides in ORACLES.items()},
    }
    similarities = pd.DataFrame(columns, pd.MultiIndex.from_tuples(pairs))
    index = pd.MultiIndex.from_tuples(every)
    own_status, statuses = own_rows["status"].set_axis(index), {}
    for other in beside:
        rows = predictions[predictions["model"] == other].groupby(["setting", "composition"], sort=False)
        for _, theirs in rows:
            name = other if len(rows) == 1 else row_name(theirs.iloc[0])
            similarities[name] = theirs["similarity"].astype(float).set_axis(index)
            statuses[name] = theirs["status"].set_axis(index)

    def scored(table: pd.DataFrame, setting: str = "") -> pd.DataFrame:
        """Each column of a table that has a row for each pair."""
        rows = table.melt(var_name="model", value_name="similarity")
        rows["status"] = np.concatenate([statuses.get(name, own_status).loc[table.index] for name in table])
        rows = rows.assign(experiment="diagnostic", dataset=dataset, setting=setting, composition="none")
        scores = score_predictions(rows, _of_pairs(ratings, list(table.index)), resamples=resamples, seed=seed)
        return scores[(scores["metric"] == INDIVIDUAL) & (scores["model"] != HUMAN)]

    # How much of an oracle's score is mere freedom: it is fitted to, and scored on, ratings dealt to the wrong pairs.
    rng, shuffled = np.random.default_rng(seed), []
    for _ in range(SHUFFLES):
        order = rng.permutation(len(pairs))
        fitted = {name: own.oracle(chosen, means[order], sides)[np.argsort(order)] for name, sides in ORACLES.items()}
        shuffled.append(scored(pd.DataFrame(fitted, similarities.index).add_suffix("-shuffled")))
    mean = np.mean([scores["resampled"].tolist() for scores in shuffled], axis=0)
    results = [scored(similarities), with_intervals(shuffled[0], list(mean))]

    rarer = np.array([min(vocabulary.counts[verbs[text]] for text in pair) for pair in pairs])
    median = int(np.median(rarer))
    for name, half in {f"over {median}": rarer > median, f"up to {median}": rarer <= median}.items():
        if half.sum() >= FEWEST_PAIRS:
            results.append(scored(similarities[half].drop(columns=list(ORACLES)), f"rarer_verb={name}"))
    return pd.concat(results, ignore_index=True)


def _of_pairs(ratings: list[Rating], pairs: list[tuple[str, str]]) -> list[Rating]:
    kept = set(pairs)
    return [rating for rating in ratings if (rating.phrase1, rating.phrase2) in kept]
