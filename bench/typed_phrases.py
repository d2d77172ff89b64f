"""How many typed phrases a run reads rightly, by the gold classes of a Universal Dependencies treebank.

    python bench/typed_phrases.py en_ewt-ud-dev.conllu.gz results/open100m

A phrase is two words that a relation of `KINDS` joins, with their function words, spelt and ordered as in the sentence.
A seeded third of the documents is for development. The test phrases are drawn from the rest.
"""

import gzip
import random
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean
from typing import NamedTuple

SEED = 0
SIZE = 1000
CLASSES = {"NOUN": "n", "VERB": "v", "ADJ": "j"}
# (relation, the first word's class, the second's)
KINDS = {
    ("obj", "VERB", "NOUN"): "verb + object",
    ("amod", "ADJ", "NOUN"): "adjective + noun",
    ("compound", "NOUN", "NOUN"): "compound",
    ("nsubj", "NOUN", "VERB"): "subject + verb",
}
STOP_LIST = Path(__file__).parent.parent / "resources/stopwords.txt"


class Token(NamedTuple):
    place: int
    form: str
    lemma: str
    pos: str
    head: int
    relation: str
    space: str  # that follows it


class Phrase(NamedTuple):
    kind: str
    text: str
    gold: tuple[str, ...]  # its two content words, as lemma-class


def read_documents(path: Path) -> list[list[list[Token]]]:
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    documents: list[list[list[Token]]] = []
    for block in data.decode().strip().split("\n\n"):
        if "# newdoc" in block or not documents:
            documents.append([])
        rows = [line.split("\t") for line in block.splitlines()]
        words = [row for row in rows if row[0].isdecimal()]
        joined = {row[0].split("-")[0] for row in rows if "SpaceAfter=No" in row[-1] or "-" in row[0]}
        documents[-1].append(
            [Token(int(w[0]), w[1], w[2].lower(), w[3], int(w[6]), w[7], "" if w[0] in joined else " ") for w in words]
        )
    return documents


def is_function_word(token: Token) -> bool:
    """Determiners, possessive pronouns, auxiliaries, particles, `not` and the infinitive's `to`."""
    if token.relation in ("det", "det:predet", "aux", "compound:prt"):
        return True
    return (token.relation, token.pos) in (("nmod:poss", "PRON"), ("mark", "PART"), ("advmod", "PART"))


def phrases_in(sentence: list[Token], stopped: set[str]) -> Iterator[Phrase]:
    for token in sentence:
        if not token.head:
            continue
        first, second = pair = sorted([token, sentence[token.head - 1]])
        kind = KINDS.get((token.relation, first.pos, second.pos))
        if kind and all(word.form.isalpha() and word.lemma not in stopped for word in pair):
            attached = [t for t in sentence if t.head in (first.place, second.place) and is_function_word(t)]
            text = " ".join(word.form for word in sorted(pair + attached))
            yield Phrase(kind, text, tuple(f"{word.lemma}-{CLASSES[word.pos]}" for word in pair))


def draw(treebank: Path, part: str) -> list[Phrase]:
    """All the distinct development phrases, or `SIZE` test phrases that aren't among them."""
    lines = STOP_LIST.read_text("utf-8").splitlines()
    stopped = {word for line in lines if not line.startswith("#") for word in line.split()}
    documents, rng = read_documents(treebank), random.Random(SEED)
    rng.shuffle(documents)
    third = len(documents) // 3
    development, test = (
        {p.text.lower(): p for document in some for sentence in document for p in phrases_in(sentence, stopped)}
        for some in (documents[:third], documents[third:])
    )
    if part == "development":
        return list(development.values())
    unseen = [phrase for text, phrase in test.items() if text not in development]
    return rng.sample(unseen, min(SIZE, len(unseen)))


def report(phrases: list[Phrase], read: Callable[[str], list[str]], show_errors: bool) -> None:
    """A phrase is right if just its two content words are kept, each in its class; and then with its lemma too."""
    scored = []
    for phrase in phrases:
        names = tuple(read(phrase.text))
        classes_right = [name[-1] for name in names] == [name[-1] for name in phrase.gold]
        scored.append((phrase.kind, classes_right, names == phrase.gold))
        if show_errors and names != phrase.gold:
            print(f"{phrase.text}: {' '.join(names)}, not {' '.join(phrase.gold)}")
    print("kind\tphrases\tclasses\tclasses and lemmas")
    for kind in [*KINDS.values(), "all"]:
        if rows := [row for row in scored if kind in (row[0], "all")]:
            classes, lemmas = mean(right for _, right, _ in rows), mean(right for _, _, right in rows)
            print(f"{kind}\t{len(rows)}\t{classes:.1%}\t{lemmas:.1%}")


def main() -> None:
    from sensecomp.query.stored import StoredRun

    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("treebank", type=Path, help="a CoNLL-U file, perhaps gzipped")
    parser.add_argument("run", help="such as results/open100m")
    parser.add_argument("--part", choices=["development", "test"], default="test")
    parser.add_argument("--errors", action="store_true", help="list the phrases that are misread")
    options = parser.parse_args()
    reader = StoredRun(options.run).reader
    report(draw(options.treebank, options.part), lambda text: [word.asked for word in reader(text)], options.errors)


if __name__ == "__main__":
    main()
