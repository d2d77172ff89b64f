"""The precision and recall of a run's grammar, with its own tagger, against a Universal Dependencies treebank.

    python -m bench.relations en_ewt-ud-dev.conllu.gz results/open100m

The tagger gets each sentence as plain text. A link is right if the tree has that relation between the same two
spellings. The even documents are for development, and the odd ones are the test.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from bench.typed_phrases import Token, read_documents
from sensecomp.annotate.instances import annotate_texts
from sensecomp.annotate.tagger import Tagger
from sensecomp.count.parser import Parser
from sensecomp.query.stored import StoredRun

NOUNS, VERBS, ADJECTIVES = {"NOUN", "PROPN"}, {"VERB"}, {"ADJ"}
# A tree's label: our relation, and the classes of the head and of the dependent
GOLD = {
    "obj": ("object", VERBS, NOUNS),
    "nsubj:pass": ("passive_subject", VERBS, NOUNS),
    "nsubj": ("subject", VERBS, NOUNS),
    "obl:agent": ("subject", VERBS, NOUNS),
    "amod": ("modifier", NOUNS, ADJECTIVES | VERBS),
    "compound": ("compound", NOUNS, NOUNS),
    "name": ("name", NOUNS, NOUNS),
    "advmod": ("adverb", VERBS | ADJECTIVES, {"ADV"}),
    "compound:prt": ("particle", VERBS, {"ADP", "ADV"}),
    "conj": ("and/or", NOUNS | VERBS | ADJECTIVES, NOUNS | VERBS | ADJECTIVES),
    "obl": ("pp", VERBS | ADJECTIVES, NOUNS),
    "nmod": ("pp", NOUNS, NOUNS),
}
Link = tuple[str, int, str, str, str]  # the relation, the sentence, and the head, the dependent and the preposition


def gold_links(sentences: Sequence[list[Token]]) -> Iterator[Link]:
    for number, sentence in enumerate(sentences):
        prepositions = {token.head: token.lemma for token in reversed(sentence) if token.relation == "case"}
        # The trees head a person's name by its first word, and we by its last.
        lasts = {token.head: token for token in sentence if token.relation == "flat"}
        for token in sentence:
            head, dependent = lasts.get(token.head, sentence[token.head - 1]), lasts.get(token.place, token)
            label = token.relation
            if label == "flat" or (label == "compound" and head.pos == token.pos == "PROPN"):
                label, dependent = "name", sentence[token.head - 1] if head is token else token
            relation, heads, dependents = GOLD.get(label, ("", set(), set()))
            marker = prepositions.get(token.place, "") if relation == "pp" else ""
            if head.pos in heads and token.pos in dependents and (marker or relation != "pp"):
                yield relation, number, head.form.lower(), dependent.form.lower(), marker


def found_links(sentences: Sequence[list[Token]], tagger: Tagger, parser: Parser) -> Iterator[Link]:
    written = ["".join(token.form + token.space for token in sentence) for sentence in sentences]
    annotated = annotate_texts(written, tagger, parser.vocabulary)
    text, forms = annotated.text, annotated.forms
    for _, head, dependent, relation in zip(*parser.links(text, text.sentences[:-1], text.sentences[1:])):
        name = parser.name(relation)
        name, marker = ("pp", name.removeprefix("pp_")) if parser.has_marker(relation) else (name, "")
        yield name, int(np.searchsorted(text.documents, head, "right")) - 1, forms[head], forms[dependent], marker


def print_scores(gold: Counter[Link], found: Counter[Link]) -> None:
    print("| Relation | In the trees | Precision | Recall |\n|---|--:|--:|--:|")
    wanted, given, right = (Counter(link[0] for link in links.elements()) for links in (gold, found, gold & found))
    for name in dict.fromkeys(relation for relation, _, _ in GOLD.values()):
        precision, recall = (f"{right[name] / of[name]:.1%}" if of[name] else "" for of in (given, wanted))
        print(f"| `{name}` | {wanted[name]} | {precision} | {recall} |")


def main() -> None:
    arguments = ArgumentParser(description=__doc__)
    arguments.add_argument("treebank", type=Path)
    arguments.add_argument("run")
    arguments.add_argument("--development", action="store_true")
    options = arguments.parse_args()
    documents, run = read_documents(options.treebank)[0 if options.development else 1 :: 2], StoredRun(options.run)
    sentences = [sentence for document in documents for sentence in document]
    found = found_links(sentences, run.reader.tagger, run.triples.parser)
    print_scores(Counter(gold_links(sentences)), Counter(found))


if __name__ == "__main__":
    main()
