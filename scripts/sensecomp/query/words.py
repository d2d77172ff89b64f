"""Questions about a word's senses, which are numbered from 1, the largest first."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import numpy as np

from sensecomp.annotate.phrases import LEFT_OUT
from sensecomp.corpus.occurrences import Occurrences, commonest
from sensecomp.errors import InputError
from sensecomp.files.figures import check_figure, save_figure
from sensecomp.induce.describe import describe
from sensecomp.induce.senses import seeded
from sensecomp.query.stored import Row, StoredRun, progress
from sensecomp.store.names import has_class, plain, with_classes


def senses(run: StoredRun, words: Sequence[str], model: str | None = None, top: int = 10) -> Iterator[Row]:
    """A row for each of a word's `top` largest senses, or one that says why it has none."""
    inventory = run.senses_of(model)
    for text in progress(words, "words"):
        row = {"word": text, **dict.fromkeys(["count", "sense", "share", "contexts", "top_words", "examples"])}
        try:
            word = run.word(text)
        except InputError as error:
            yield row | {"status": str(error)}
            continue
        found, count = describe(word, inventory(word), run.corpus, top, 3), int(run.vocabulary.counts[word])
        notes = []
        if found["count"] > top:
            notes.append(f"the largest {top} of {found['count']} senses")
        if found["contexts"] < inventory.inducer.get("min_contexts", 2):
            notes.append("too rare to have senses")
        for number, sense in enumerate(found["senses"], 1):
            yield {
                "word": found["word"],
                "count": count,
                "sense": number,
                "share": round(sense["size"] / found["contexts"], 4),
                "contexts": sense["size"],
                "top_words": sense["words"],
                "examples": sense["examples"],
                "status": "; ".join(notes) or "ok",
            }


def concordance(run: StoredRun, text: str, model: str | None = None, lines: int | None = 20) -> Iterator[Row]:
    """Up to `lines` sentences of each sense, drawn at random."""
    word = run.word(text)
    name, labels, occurrences = (
        run.vocabulary.name(word),
        run.senses_of(model)(word).labels,
        run.corpus.occurrences(word),
    )
    order = seeded(0, name).permutation(len(labels))
    for sense in range(labels.max() + 1):
        for index in np.sort(order[labels[order] == sense][:lines]):
            yield {"word": name, "sense": sense + 1, "sentence": occurrences.spell(index)}


def tree_inducer(run: StoredRun) -> str:
    """The first of the run's inducers that makes a tree."""
    for name, stored in run.manifest["inventories"].items():
        if stored["inducer"]["method"] == "hierarchical":
            return name
    raise InputError("This run has no inducer that makes a tree. Add one with `method: hierarchical` to its config.")


def dendrogram(run: StoredRun, text: str, out: Path, model: str | None = None, force: bool = False) -> None:
    """The tree that the hierarchical inducer cuts, with each sense's top words."""
    from sensecomp.induce.hierarchical import trees
    from sensecomp.report.dendrogram import sense_tree

    check_figure(out, force)
    inventory, word = run.senses_of(model or tree_inducer(run)), run.word(text)
    inducer, name, found = inventory.inducer, run.vocabulary.name(word), inventory(word)
    if inducer["method"] != "hierarchical":
        raise InputError(f"{model} makes no tree. Use --model {tree_inducer(run)}.")
    if found.sizes.sum() < inducer["min_contexts"]:
        raise InputError(f"{name} has {found.sizes.sum()} contexts, and a tree needs {inducer['min_contexts']}.")
    sample, (tree,) = trees(word, inventory.space, inducer, [inducer["linkage"]])
    figure = sense_tree(tree, found.labels[sample], describe(word, found, run.corpus, len(found.sizes), 0))
    save_figure(figure, out, force)


def disambiguate(run: StoredRun, cases: Sequence[tuple[str, str]], model: str | None = None) -> list[Row]:
    """The sense of each (sentence, word), at the word's first occurrence there."""
    from sensecomp.annotate.instances import annotate_texts
    from sensecomp.annotate.targets import find_target

    inventory = run.senses_of(model)
    sentences = [" ".join(unicodedata.normalize("NFC", sentence).split()) for sentence, _ in cases]
    text, names, forms = annotate_texts(sentences, run.reader.tagger, run.vocabulary)
    rows: list[Row] = []
    places, notes = [], {}
    for (sentence, asked), spelt, start, end in zip(cases, sentences, text.documents, text.documents[1:]):
        rows.append({"sentence": sentence, "word": asked, **dict.fromkeys(["count", "sense", "share", "top_words"])})
        try:
            tokens = find_target(run.reader, asked, spelt, names[start:end], forms[start:end])
            first, last = start + tokens[0], start + tokens[-1]
            word, notes[len(rows) - 1] = _target(run, asked, names[first : last + 1])
            if not notes[len(rows) - 1]:
                text.words[first:last] = len(run.vocabulary)  # a word's own parts are no context
            places.append((word, len(rows) - 1, last))
        except InputError as error:
            rows[-1]["status"] = str(error)
    for word, group in progress([(w, [*g]) for w, g in groupby(sorted(places), lambda place: place[0])], "words"):
        occurrences = Occurrences([(text, np.array([place for _, _, place in group], np.int32))])
        chosen, cues = (
            inventory.assign(word, occurrences),
            occurrences.contexts(commonest(run.vocabulary.content_words)),
        )
        found = describe(word, inventory(word), run.corpus, chosen.max() + 1, 0)
        for (_, row, _), sense, cued in zip(group, chosen.tolist(), np.diff(cues.indptr)):
            rows[row] |= {"word": found["word"], "count": int(run.vocabulary.counts[word])}
            if cued or found["count"] == 1:
                share = round(found["senses"][sense]["size"] / found["contexts"], 4)
                rows[row] |= {"sense": sense + 1, "share": share, "top_words": found["senses"][sense]["words"]}
                rows[row]["status"] = notes[row] or "ok"
            else:
                rows[row]["status"] = "no other word of the sentence is a known content word"
    return rows


def disambiguate_one(run: StoredRun, sentence: str, word: str, model: str | None = None) -> Row:
    if not (row := disambiguate(run, [(sentence, word)], model)[0])["sense"]:
        raise InputError(row["status"])
    return row


def _target(run: StoredRun, asked: str, tokens: Sequence[str]) -> tuple[int, str]:
    """The word that stands for these tokens, and a note if it is not quite what was asked for.

    It has the class that it is typed with, or else the one that the tagger gives it.
    """
    asked = asked.strip().lower()
    if len(tokens) == 1 and not has_class(asked) and (word := run.reader.resolve(tokens[0]).word) is not None:
        return word, ""
    if len(tokens) == 1 and run.vocabulary.count(asked):
        return run.word(asked), ""
    found = run.reader(asked)
    if has_class(asked) and found[0].word is None:  # `e-mail-n`, in a corpus that spells it otherwise
        found = run.reader(with_classes(plain(asked), asked[-1]))
    word = run.word(found[-1].asked)
    if len(found) > 1 or LEFT_OUT in found[0].note:
        return word, f"partial word: {asked} read as {found[-1].asked}"
    return word, ""
