"""A word's sense in a user's sentences."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

import numpy as np

from sensecomp.annotate.phrases import LEFT_OUT
from sensecomp.corpus.documents import OWN
from sensecomp.corpus.occurrences import Occurrences, commonest
from sensecomp.corpus.text import Text
from sensecomp.errors import InputError
from sensecomp.files.sheets import Sheet
from sensecomp.induce import confidence
from sensecomp.induce.describe import describe
from sensecomp.query.cache import OnDemand
from sensecomp.query.stored import Row, StoredRun, progress
from sensecomp.query.targets import find_word, thin_evidence
from sensecomp.store.names import has_class, plain, with_classes

COLUMNS = ("count", "sense", "share", "confidence", "runner_up", "top_words")
NAME = "used as a name"


class Place(NamedTuple):
    """Where a word is in a sentence."""

    word: int | None  # None if the corpus lacks it
    position: int | None  # in the text of all the sentences; None if its own lacks it
    note: str  # why either is None, or how the word differs from what was asked for


def locate(run: StoredRun, cases: Sequence[tuple[str, str]]) -> tuple[Text, list[Place]]:
    """The sentences, annotated, and the first occurrence of the word in each (sentence, word)."""
    from sensecomp.annotate.instances import annotate_texts
    from sensecomp.annotate.targets import find_target

    sentences = [" ".join(unicodedata.normalize("NFC", sentence).split()) for sentence, _ in cases]
    text, names, forms = annotate_texts(sentences, run.reader.tagger, run.vocabulary)
    places = []
    for (_, asked), spelt, start, end in zip(cases, sentences, text.documents, text.documents[1:]):
        last = None
        try:
            tokens = find_target(run.reader, asked, spelt, names[start:end], forms[start:end])
            first, last = start + tokens[0], start + tokens[-1]
            if (word := _expression(run, asked, len(tokens))) is not None:
                places.append(Place(word, first, ""))
                continue
            word, note = _target(run, asked, names[first : last + 1])
            if not note:
                text.words[first:last] = len(run.vocabulary)  # a word's own parts are no context
            places.append(Place(word, last, note))
        except InputError as error:
            places.append(Place(None, last, str(error)))
    return text, places


def disambiguate(
    run: StoredRun, cases: Sequence[tuple[str, str]], model: str | None = None, senses: int | None = None
) -> list[Row]:
    """The sense of each (sentence, word), at the word's first occurrence there."""
    inventory, (text, places) = run.senses_of(model, senses), locate(run, cases)
    rows: list[Row] = [
        {"sentence": sentence, "word": asked, **dict.fromkeys(COLUMNS), "status": place.note}
        for (sentence, asked), place in zip(cases, places)
    ]
    known = sorted((place.word, i) for i, place in enumerate(places) if place.word is not None)
    for word, group in progress([(w, [i for _, i in g]) for w, g in groupby(known, lambda pair: pair[0])], "words"):
        uses = Occurrences(
            [(text, np.array([places[i].position for i in group], np.int32))], run.corpus.occurrences(word).length
        )
        for i, (answer, note) in zip(group, _choose(inventory, word, uses)):
            rows[i] |= answer | {"status": "; ".join(filter(None, [note, places[i].note])) or "ok"}
    return rows


def disambiguate_table(
    run: StoredRun, sheet: Sheet, word: str | None, model: str | None = None, senses: int | None = None
) -> tuple[list[str], list[list]]:
    """The table's other columns come first. One that has the name of a column of ours gets `OWN` before it."""
    words = [word] * len(sheet.rows) if word else sheet.column("word")
    answers = disambiguate(run, list(zip(sheet.column("sentence"), words)), model, senses)
    ours, read = ["sentence", "word", *COLUMNS, "status"], ["sentence"] if word else ["sentence", "word"]
    kept = [i for i, name in enumerate(sheet.names) if name not in read]
    theirs = [OWN + name if name.lower() in ours else name for name in (sheet.header[i] for i in kept)]
    body = [[*(row.cells[i] for i in kept), *map(answer.get, ours)] for row, answer in zip(sheet.rows, answers)]
    return [*theirs, *ours], body


def disambiguate_one(
    run: StoredRun, sentence: str, word: str, model: str | None = None, senses: int | None = None
) -> Row:
    row = disambiguate(run, [(sentence, word)], model, senses)[0]
    if not row["sense"] and not row["status"].startswith(NAME):
        raise InputError(row["status"])
    return row


def _choose(inventory: OnDemand, word: int, uses: Occurrences) -> Iterator[tuple[Row, str]]:
    """For each use, its columns, and what stands in the way of `ok`."""
    corpus, senses, chances = inventory.space.corpus, inventory(word), inventory.chances(word, uses)
    chosen = inventory.assign(word, uses) if chances is None else chances.argmax(axis=1)
    found = describe(word, senses, corpus, int(chosen.max()) + 1, 0)
    about, doubt = {"word": found["word"], "count": len(senses.labels)}, thin_evidence(senses, inventory)
    names = uses.are_names() & (senses.names is not None)
    cues = np.diff(uses.contexts(commonest(corpus.vocabulary.content_words)).indptr)
    for sense, name, cued, sure, runner_up in zip(
        chosen.tolist(), names, cues, *confidence.columns(chances, len(uses))
    ):
        if name:
            yield about, f"{NAME}; if it is none, it has sense {sense + 1}"
        elif not cued and found["count"] > 1:
            yield about, "no other word of the sentence is a known content word"
        else:
            described = found["senses"][sense]
            answer = {"sense": sense + 1, "share": round(described["size"] / found["contexts"], 4)}
            answer |= {"confidence": sure, "runner_up": runner_up, "top_words": described["words"]}
            is_toss_up = sure is not None and sure < confidence.TOSS_UP
            yield about | answer, f"a toss-up with sense {runner_up}" if is_toss_up else doubt


def _expression(run: StoredRun, asked: str, tokens: int) -> int | None:
    """The expression of so many words, if the corpus has it."""
    with suppress(InputError):
        if tokens > 1 and run.corpus.occurrences(word := find_word(run, asked)).length == tokens:
            return word
    return None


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
