"""How well an inducer counts a word's senses, and tells them apart in short sentences.

    python -m bench.senses results/open100m best-senses --half tuning --set window=10 --show

The words and the sentences beside this file are model-labelled. Choose settings on the half `tuning` alone.
"""

import time
from argparse import ArgumentParser
from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from sklearn.metrics import adjusted_rand_score

from sensecomp.corpus.occurrences import Occurrences
from sensecomp.evaluate.senses import BINS, confidences
from sensecomp.induce.confidence import TOSS_UP
from sensecomp.induce.describe import nearest_words
from sensecomp.induce.senses import cluster_word
from sensecomp.query.disambiguate import locate
from sensecomp.query.stored import StoredRun

WORDS, SENTENCES = (Path(__file__).with_name(f"model-labelled-{name}.tsv") for name in ("words", "sentences"))


def measure(run: StoredRun, name: str, settings: dict, words: pd.DataFrame, show: bool) -> pd.DataFrame:
    """A row for each of `words`, whose senses are induced afresh."""
    inventory, sentences = run.senses_of(name), pd.read_table(SENTENCES)
    text, places = locate(run, list(zip(sentences["sentence"], sentences["word"])))
    sentences["position"] = [place.position for place in places]
    rows = []
    for word, kind in zip(words["word"], words["senses"]):
        if not run.vocabulary.count(word):
            continue
        with inventory.one_thread():
            start = time.process_time()
            clustering = cluster_word(run.word(word), inventory.space, **inventory.inducer | settings)
            senses = clustering.senses().largest_first()
        row = {"word": word, "kind": kind, "found": len(senses.sizes), "seconds": time.process_time() - start}
        if len(own := sentences[sentences["word"] == word].dropna()):
            uses, gold = Occurrences([(text, own["position"].to_numpy(np.int32))]), own["sense"].factorize()[0]
            chances = clustering.chances(uses) if clustering.chances else None
            row["rand"] = adjusted_rand_score(gold, clustering.assign(uses) if chances is None else chances.argmax(1))
            if chances is not None:
                row["confidence"], row["right"] = confidences(chances, gold)
        rows.append(row)
        if show:
            print(f"{word} ({kind}): {row['seconds']:.1f} s, adjusted Rand index {row.get('rand', np.nan):.2f}")
            for size, nearest in zip(senses.sizes, nearest_words(run.word(word), senses, inventory.space)):
                print(f"  {size:7,} {' '.join(nearest)}")
    return pd.DataFrame(rows, columns=["word", "kind", "found", "seconds", "rand", "confidence", "right"])


def report(rows: pd.DataFrame) -> None:
    one, several = (rows[rows["kind"] == kind] for kind in ("one", "several"))
    for label, some, right in (
        ("Unambiguous nouns that get one sense", one, one["found"] == 1),
        ("Homonyms that get several", several, several["found"] > 1),
    ):
        print(f"{label}: {right.mean():.0%} of {len(some)}. Not: {' '.join(some['word'][~right])}")
    print(f"Senses of a homonym: {several['found'].mean():.1f}")
    print(f"Adjusted Rand index: {rows['rand'].mean():.3f} over {rows['rand'].count()} words")
    print(f"CPU seconds a word: median {rows['seconds'].median():.2f}, most {rows['seconds'].max():.2f}")
    if len(judged := rows[["confidence", "right"]].explode(["confidence", "right"]).dropna().astype(float)):
        bins = np.minimum(judged["confidence"] * BINS, BINS - 1).astype(int)
        error = (judged["confidence"] - judged["right"]).groupby(bins).sum().abs().sum() / len(judged)
        print(f"Calibration error: {error:.3f} over {len(judged)} choices between senses that were found")
        for toss_up, some in judged.groupby(judged["confidence"] < TOSS_UP):
            kind, mean = "Toss-ups" if toss_up else "Others", some.mean()
            print(f"  {kind}: {len(some)}, with a confidence of {mean['confidence']:.2f}; {mean['right']:.0%} right")


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("run", help="such as results/open100m")
    parser.add_argument("inducer", help="such as best-senses")
    parser.add_argument("--half", choices=["tuning", "held-out"], default="tuning")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="in place of the run's setting")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="of the words with no sentences, each Nth")
    parser.add_argument("--show", action="store_true", help="list each sense's size and nearest words")
    options = parser.parse_args()
    settings = {key: yaml.safe_load(value) for key, value in (setting.split("=", 1) for setting in options.set)}
    words = pd.read_table(WORDS).query("half == @options.half").reset_index()
    words = words[words["word"].isin(pd.read_table(SENTENCES)["word"]) | (words.index % options.every == 0)]
    report(measure(StoredRun(options.run), options.inducer, settings, words, options.show))


if __name__ == "__main__":
    main()
