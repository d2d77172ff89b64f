"""Sense-labelled instances: the files of SemEval, Senseval-2, SemCor and DWUG, in one shape."""

import csv
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from lxml import etree

from sensecomp.files.decoding import read_lines

FOLDS = 5
SEMCOR_USES = (40, 100)  # the fewest that a word must have, and the most that are taken
SEMCOR_CLASSES = {"NOUN": "n", "VERB": "v"}
BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LCB-": "{", "-RCB-": "}", "``": '"', "''": '"'}


class Instance(NamedTuple):
    id: str
    target: str  # lemma-class
    sense: str
    text: tuple[str, str, str]  # what comes before the target's sentence, that sentence, and what follows
    place: int  # about how many of the sentence's words precede the target
    tested: list[bool]  # in each split, whether it is scored; if not, it maps clusters to senses
    later: bool = False  # whether it is of the second of two periods
    change: float | None = None  # how far its word's senses differ between them

    def record(self) -> dict[str, Any]:
        """All that scoring needs."""
        return {name: value for name, value in self._asdict().items() if name not in ("text", "place")}


def deal(word: str, instances: int, seed: int) -> list[list[bool]]:
    """With no official split, a word's instances are dealt into seeded folds: `tested` for each."""
    folds = np.random.default_rng([seed, *word.encode()]).permutation(instances) % FOLDS
    return (folds[:, None] == np.arange(FOLDS)).tolist()


def read_key(path: Path) -> dict[tuple[str, str], str]:
    """A key, or a system's answers: the label of each (word, instance)."""
    return {(row[0], row[1]): row[2] for row in map(str.split, read_lines(path)) if row}


def read_semeval2010(texts: Path, keys: Path, *, classes: str) -> Iterator[Instance]:
    """The target is somewhere in `<TargetSentence>`, unmarked. The five 80/20 splits are the official ones."""
    evaluation = keys / "data/semeval-datasets/s10/evaluation"
    gold = read_key(evaluation / "unsup_eval/keys/all.key")
    tests = [read_key(path) for path in sorted(evaluation.glob("sup_eval/80_20/all/test.*.key"))]
    for path in sorted(texts.rglob("*.xml")):
        for element in etree.parse(path).getroot():
            key, sentence = (element.tag.rpartition(".")[0], element.tag), element.find("TargetSentence")
            if key[0][-1] in classes:
                text = _tidy(element.text), _tidy(sentence.text), _tidy(sentence.tail)
                yield Instance(key[1], _target(key[0]), gold[key], text, 0, [key in test for test in tests])


def read_semeval2007(source: Path, *, classes: str, seed: int) -> Iterator[Instance]:
    gold = read_key(source / "semeval-2007/key/english-lexical-sample.test.key")
    path = source / "semeval-2007/test/lexical-sample/english-lexical-sample.test.xml"
    return _lexical_sample(path, classes, seed, lambda word, instance: gold[word, instance.get("id")])


def read_senseval2(source: Path, *, classes: str, seed: int) -> Iterator[Instance]:
    for path in sorted(source.glob("lib/nltk_data/corpora/senseval/*.pos")):
        yield from _lexical_sample(path, classes, seed, lambda _, instance: instance.find("answer").get("senseid"))


def read_semcor(source: Path, keys: Path, dwug: Path, *, classes: str, seed: int) -> Iterator[Instance]:
    """SemCor with a dictionary's senses, less the lemmas of the two tests."""
    tests = {word[:-2] for word, _ in read_key(keys / "data/semeval-datasets/s10/evaluation/unsup_eval/keys/all.key")}
    tests |= {folder.name[:-3] for folder in (dwug / "dwug_en/data").iterdir()}
    uses = defaultdict(list)
    for path in sorted(source.glob("semcor/*.xml")):
        sentences, labelled = [""], []
        for token in etree.parse(path).iter("word"):
            if token.get("break_level") in ("SENTENCE_BREAK", "PARAGRAPH_BREAK"):
                sentences.append("")
            if token.get("sense") and SEMCOR_CLASSES.get(token.get("pos"), "?") in classes:
                labelled.append((token, len(sentences) - 1, len(re.findall(r"\w+", sentences[-1]))))
            sentences[-1] += token.get("text") if token.get("break_level") == "NO_BREAK" else " " + token.get("text")
        for token, i, place in labelled:
            text = _tidy("".join(sentences[:i][-2:])), _tidy(sentences[i]), _tidy("".join(sentences[i + 1 : i + 3]))
            target = f"{token.get('lemma').lower()}-{SEMCOR_CLASSES[token.get('pos')]}"
            sense = token.get("sense").rpartition("/")[2]
            uses[target].append(Instance(f"{path.stem}.{i}.{place}", target, sense, text, place, []))
    for target, found in sorted(uses.items()):
        if len(found) >= SEMCOR_USES[0] and target[:-2] not in tests:
            order = np.random.default_rng([seed, 1, *target.encode()]).permutation(len(found))
            taken = [found[i] for i in np.sort(order[: SEMCOR_USES[1]])]
            yield from (use._replace(tested=tested) for use, tested in zip(taken, deal(target, len(taken), seed)))


def read_dwug(source: Path, *, classes: str, seed: int) -> Iterator[Instance]:
    """Uses from two periods, less those that the annotators' judgements put in no cluster."""

    def rows(path: str) -> list[dict[str, str]]:
        return list(csv.DictReader(read_lines(source / "dwug_en" / path), delimiter="\t", quoting=csv.QUOTE_NONE))

    for word in rows("stats/opt/stats_groupings.csv"):
        lemma, change = word["lemma"], float(word["change_graded"])
        if (target := f"{lemma[:-3]}-{lemma[-2]}")[-1] not in classes:
            continue
        senses = {row["identifier"]: row["cluster"] for row in rows(f"clusters/opt/{lemma}.csv")}
        uses = [use for use in rows(f"data/{lemma}/uses.csv") if senses[use["identifier"]] != "-1"]
        for use, tested in zip(uses, deal(target, len(uses), seed)):
            name, context = use["identifier"], use["context"]
            start, end = map(int, use["indexes_target_sentence"].split(":"))
            place = len(re.findall(r"\w+", context[start : int(use["indexes_target_token"].split(":")[0])]))
            text = _tidy(context[:start]), _tidy(context[start:end]), _tidy(context[end:])
            yield Instance(name, target, senses[name], text, place, tested, use["grouping"] == "2", change)


READERS: dict[str, Callable[..., Iterator[Instance]]] = {
    "semeval2010": read_semeval2010,
    "semeval2007": read_semeval2007,
    "senseval2": read_senseval2,
    "semcor": read_semcor,
    "dwug": read_dwug,
}


def _lexical_sample(path: Path, classes: str, seed: int, sense_of: Callable[..., str]) -> Iterator[Instance]:
    """The target is marked by `<head>`."""
    for lexelt in etree.parse(path).iter("lexelt"):
        word, instances = lexelt.get("item"), lexelt.findall("instance")
        if _target(word)[-1] not in classes:
            continue
        for instance, tested in zip(instances, deal(word, len(instances), seed)):
            head = instance.find("context//head")
            head.text = "¦" + (head.text or "")
            left, right = _tidy("".join(instance.find("context").itertext())).split("¦", 1)
            *before, start = re.split(r"(?<= [.?!]) ", left)
            end, *after = re.split(r"(?<= [.?!]) ", right)
            text = " ".join(before), _tidy(start + end), " ".join(after)
            place = len(re.findall(r"\w+", start))
            yield Instance(instance.get("id"), _target(word), sense_of(word, instance), text, place, tested)


def _target(item: str) -> str:
    """`bank.n` or `hard-a` as `lemma-class`."""
    return f"{item[:-2]}-{item[-1].replace('a', 'j')}"


def _tidy(text: str | None) -> str:
    return " ".join(BRACKETS.get(token, token) for token in (text or "").split())
