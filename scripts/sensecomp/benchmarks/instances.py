"""Sense-labelled instances: the files of SemEval-2010, SemEval-2007 and Senseval-2, in one shape."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from lxml import etree

from sensecomp.files.decoding import read_lines

FOLDS = 5
BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LCB-": "{", "-RCB-": "}", "``": '"', "''": '"'}


class Instance(NamedTuple):
    id: str
    target: str  # lemma-class
    sense: str
    text: tuple[str, str, str]  # what comes before the target's sentence, that sentence, and what follows
    place: int  # about how many of the sentence's words precede the target
    tested: list[bool]  # in each split, whether it is scored; if not, it maps clusters to senses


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


READERS: dict[str, Callable[..., Iterator[Instance]]] = {
    "semeval2010": read_semeval2010,
    "semeval2007": read_semeval2007,
    "senseval2": read_senseval2,
}


def _lexical_sample(path: Path, classes: str, seed: int, sense_of: Callable[..., str]) -> Iterator[Instance]:
    """The target is marked by `<head>`. With no official split, each word's instances are dealt into seeded folds."""
    for lexelt in etree.parse(path).iter("lexelt"):
        word, instances = lexelt.get("item"), lexelt.findall("instance")
        if _target(word)[-1] not in classes:
            continue
        folds = np.random.default_rng([seed, *word.encode()]).permutation(len(instances)) % FOLDS
        for instance, fold in zip(instances, folds.tolist()):
            head = instance.find("context//head")
            head.text = "¦" + (head.text or "")
            left, right = _tidy("".join(instance.find("context").itertext())).split("¦", 1)
            *before, start = re.split(r"(?<= [.?!]) ", left)
            end, *after = re.split(r"(?<= [.?!]) ", right)
            text = " ".join(before), _tidy(start + end), " ".join(after)
            place, tested = len(re.findall(r"\w+", start)), [fold == k for k in range(FOLDS)]
            yield Instance(instance.get("id"), _target(word), sense_of(word, instance), text, place, tested)


def _target(item: str) -> str:
    """`bank.n` or `hard-a` as `lemma-class`."""
    return f"{item[:-2]}-{item[-1].replace('a', 'j')}"


def _tidy(text: str | None) -> str:
    return " ".join(BRACKETS.get(token, token) for token in (text or "").split())
