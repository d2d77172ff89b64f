"""Corpora with fine tags or trees, read from CoNLL-U by the real steps, and the links that are found in them."""

import random

from sensecomp.annotate.clean import clean
from sensecomp.annotate.index import build_corpus
from sensecomp.annotate.own_tags import annotate
from sensecomp.annotate.paragraphs import read_shard
from sensecomp.annotate.sentences import save_shard
from sensecomp.corpus import Corpus
from sensecomp.count.grammar import find_grammars
from sensecomp.count.parser import choose_parser
from sensecomp.files.plain import read_json
from tiny import new_folder


def conllu(sentence):
    """A token is `lemma/TAG`, or `lemma/TAG/head/label`. Punctuation needs no tag, and a hyphen has no spaces."""
    tokens, lines = sentence.split(), []
    for place, (token, following) in enumerate(zip(tokens, [*tokens[1:], ""]), 1):
        form, tag, head, label = [*token.split("/"), "_", "_", "_"][:4]
        misc = "SpaceAfter=No" if "-" in (form, following) else "_"
        lines.append(f"{place}\t{form}\t{form}\t_\t{tag}\t_\t{head}\t{label}\t_\t{misc}\n")
    return "".join(lines) + "\n"


def tagged_corpus(parent, *shards):
    """Each shard is a list of sentences."""
    folders, cleaning = [new_folder(parent) for _ in shards], []
    for folder, sentences in zip(folders, shards):
        (folder / "text.conllu").write_text("".join(map(conllu, sentences)))
        clean([folder / "text.conllu"], folder, name="test", format="conllu")
        paragraphs = read_shard([folder], 0, 1)
        save_shard(paragraphs, annotate(paragraphs, None), folder)
        cleaning.append(read_json(folder / "cleaning.json"))
    build_corpus(folders, cleaning, out := new_folder(parent), max_repeats=None, stopwords=[])
    return Corpus(out)


def links_in(corpus, grammar="auto"):
    """As (head, relation, dependent), with the words as lemma-class."""
    parser, name = choose_parser(find_grammars(str(grammar)), corpus)[0], corpus.vocabulary.name
    return [
        (name(shard.words[head]), parser.name(relation), name(shard.words[dependent]))
        for shard in corpus.shards
        for _, head, dependent, relation in zip(*parser.links(shard, shard.sentences[:-1], shard.sentences[1:]))
    ]


def random_sentences(seed, count=150):
    """And their triples, each from both ends."""
    rng, sentences, triples = random.Random(seed), [], []
    for _ in range(count):
        a, b, c = (f"n{letter}" for letter in rng.choices("abcdefghij", range(1, 11), k=3))
        verb, adjective, marker = (rng.choice(words.split()) for words in ("va vb vc vd", "ja jb jc", "in with"))
        sentences.append(f"the/DT {adjective}/JJ {a}/NN {verb}/VBD the/DT {b}/NN {marker}/IN a/DT {c}/NN")
        for head, relation, inverse, dependent in [
            (f"{a}-n", "modifier", "modifier_of", f"{adjective}-j"),
            (f"{verb}-v", "subject", "subject_of", f"{a}-n"),
            (f"{verb}-v", "object", "object_of", f"{b}-n"),
            (f"{b}-n", f"pp_{marker}", f"pp_obj_{marker}", f"{c}-n"),
        ]:
            triples += [(head, relation, dependent), (dependent, inverse, head)]
    return sentences, triples
