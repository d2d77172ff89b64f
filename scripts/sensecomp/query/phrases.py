"""Questions about phrases."""

from collections.abc import Iterator, Sequence
from itertools import chain, count

import numpy as np

from sensecomp.benchmarks.columns import PairTable
from sensecomp.compose import pairs
from sensecomp.corpus.vocabulary import Found
from sensecomp.count.space import Space
from sensecomp.errors import InputError
from sensecomp.induce.describe import describe
from sensecomp.model.model import Model
from sensecomp.numeric.similarity import cosine
from sensecomp.query.models import Names, find_models, model_and_phrase, phrase_reader, word_like_vector
from sensecomp.query.stored import Row, StoredRun, progress
from sensecomp.query.typed import Typed
from sensecomp.store.names import row_name

SHOWN = 8  # words that a prototype gains or loses
FEW = 5  # occurrences, below which a compound's own vector is little more than noise


def compare(run: StoredRun, first: str, second: str, model: Names = None) -> list[Row]:
    """A row for each model: by default, for all that apply, the run's default first."""
    both = list(map(phrase_reader(run, model), (first, second)))
    models = find_models(run, model or [run.defaults["phrases"], "all"], (first, second))
    if not model:  # fit is no similarity: it would find `eat an apple` much like `drive a car`
        models = [models[0], *(m for m in models[1:] if m.selector["method"] != "fit")]
    rows = [
        {"phrase1": first, "phrase2": second, **m.names, **_similarity(m, (first, second), both), **_used(run, both)}
        for m in progress(models, "models")
    ]
    return [row for row in rows if model or pairs.UNFIT not in row["status"]]


def compare_table(run: StoredRun, table: PairTable, model: Names = None) -> tuple[list[str], list[list]]:
    """The table's own columns, and after them a similarity for each model. One that can't be given is blank."""
    texts, read = [(pair.phrase1, pair.phrase2) for pair in table.pairs()], phrase_reader(run, model)
    models, body = find_models(run, model, list(chain(*texts))), []
    for (_, cells), pair in zip(progress(table.sheet.rows, "pairs"), texts):
        try:
            both = list(map(read, pair))
        except InputError as error:
            body.append([*cells, *[None] * (len(models) + 4), str(error)])
            continue
        found = [_similarity(model, pair, both) for model in models]
        notes = dict.fromkeys(note for row in found for note in row["status"].split("; ") if note != "ok")
        body.append(
            [*cells, *(row["similarity"] for row in found), *_used(run, both).values(), "; ".join(notes) or "ok"]
        )
    header = table.header()
    names = ["similarity"] if len(models) == 1 else [row_name(model.names) for model in models]
    for name in (*names, "words1", "words2", "rarest", "rarest_count", "status"):
        numbered = (f"{name}_{number}" for number in count(2))
        header.append(next(new for new in chain([name], numbered) if new not in header))
    return header, body


def neighbours(run: StoredRun, text: str, model: Names = None, top: int = 10) -> list[Row]:
    chosen, phrase = model_and_phrase(run, model, text)
    vector, notes, *_ = word_like_vector(chosen, phrase)
    about = {"model": row_name(chosen.names), **_used(run, [phrase]), "status": "; ".join(notes) or "ok"}
    similarities = _to_words(chosen.parts.space, vector[None], phrase.found)[0]
    return [
        {"word": run.vocabulary.name(word), "similarity": round(float(similarities[word]), 6), "phrase": text, **about}
        for word in _highest(similarities, top)
    ]


def explain(run: StoredRun, text: str, model: Names = None, top: int = 5) -> list[Row]:
    """For each word: the exemplars behind its vector in this phrase, and the words that it moves to and from."""
    chosen, phrase = model_and_phrase(run, model, text)
    for asked, word, _ in phrase.found:
        if word is not None and chosen.parts.space.lacks(word) and not chosen.parts.space.vector(word).any():
            raise InputError(f"{asked} is not in the file of vectors of {chosen.name}. Choose another model.")
    found, selection = phrase.found, phrase.select(chosen)
    after, notes = selection.vectors, [note for note in selection.notes if note not in {word.note for word in found}]
    words = [word for _, word, _ in found if word is not None]
    before = np.array(list(map(chosen.parts.space.vector, words)))
    was, now = np.split(_to_words(chosen.parts.space, np.vstack([before, after]), found), 2)
    rows = []
    for i, word in enumerate(words):
        seen, senses = run.count(word), phrase.inventory if i in phrase.senses else chosen.parts.senses
        activated, sentences, number = seen, [], selection.senses[i]
        if i in selection.exemplars:
            exemplars, ranks = selection.exemplars[i]
            activated = len(exemplars)
            sentences = list(dict.fromkeys(map(exemplars.spell, np.argsort(ranks)[: 2 * top])))[:top]
        elif senses and number is not None:
            sense = describe(word, senses(word), run.corpus, number + 1, top)["senses"][-1]
            activated, sentences = sense["size"], sense["examples"]
        shift = now[i] - was[i]
        shift[np.abs(shift) <= 1e-4] = 0  # rounding error
        near = np.union1d(_highest(was[i], 100), _highest(now[i], 100)).astype(int)
        rows.append(
            {
                "word": run.vocabulary.name(word),
                "count": seen,
                "activated": activated,
                "sense": None if number is None else number + 1,
                "cosine_with_own": round(float(cosine(before[i], after[i])), 6),
                "towards": [run.vocabulary.name(near[k]) for k in _highest(shift[near], SHOWN)],
                "away_from": [run.vocabulary.name(near[k]) for k in _highest(-shift[near], SHOWN)],
                "exemplars": sentences,
                "model": row_name(chosen.names),
                "status": "; ".join(filter(None, [found[i].note, *notes])) or "ok",
            }
        )
    return rows


def compositionality(run: StoredRun, phrases: Sequence[str], model: Names = None) -> Iterator[Row]:
    """The cosine of each compound's own vector, counted from its occurrences, with the composed one."""
    chosen = find_models(run, model or run.defaults["compounds"])[0]
    for text in progress(phrases, "compounds"):
        row: Row = {"phrase": text, "score": None, "occurrences": None, **_used(run, [Typed([], {})])}
        try:
            phrase = Typed(run.words(text), {})
            whole = [run.word(reading.name) for reading in run.reader.read(text)[0]]
            if len(whole) < 2:
                raise InputError("not a compound: it has one word")
            occurrences = run.corpus.compound(whole)
            row |= {"occurrences": len(occurrences), **_used(run, [phrase])}
            if not (own := chosen.parts.space.prototype(occurrences)).any():
                raise InputError("compound without context" if len(occurrences) else "unseen compound")
            vector, notes, *_ = word_like_vector(chosen, phrase)
            if len(occurrences) < FEW:
                notes.append("rare compound")
            yield row | {"score": round(float(cosine(own, vector)), 6), "status": "; ".join(notes) or "ok"}
        except InputError as error:
            yield row | {"status": str(error)}


def _similarity(model: Model, pair: Sequence[str], both: Sequence[Typed]) -> Row:
    a, b = (phrase.compose(model) for phrase in both)
    row = pairs.compare(pair, a, b)
    lacking = any(note.startswith(("zero vector", "missing word")) for note in a.notes + b.notes)
    return {"similarity": None if lacking else float(row["similarity"]), "status": row["status"]}


def _used(run: StoredRun, phrases: Sequence[Typed]) -> Row:
    names = ["words"] if len(phrases) == 1 else ["words1", "words2"]
    spelt = {name: phrase.spell(run) for name, phrase in zip(names, phrases)}
    return spelt | run.rarest(word for phrase in phrases for _, word, _ in phrase.found)


def _to_words(space: Space, vectors: np.ndarray, own: Sequence[Found]) -> np.ndarray:
    """The cosine of each vector with each stored word; 0 with the phrase's own."""
    cosines = space.cosines(vectors)
    cosines[:, [word for _, word, _ in own if word is not None and word < len(space.vectors)]] = 0
    return cosines


def _highest(values: np.ndarray, top: int) -> list[int]:
    return [int(i) for i in np.argsort(-values, kind="stable")[:top] if values[i] > 0]
