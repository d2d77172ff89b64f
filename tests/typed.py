"""A phrase reader over a few tagged sentences, with the tagger that they teach."""

import pyarrow as pa
import spacy

from sensecomp.annotate.distil import distil
from sensecomp.annotate.phrases import PhraseReader
from sensecomp.annotate.teacher import export_rules
from sensecomp.annotate.tokens import SCHEMA
from tiny import make_corpus, new_folder

# A word is `lemma-class`, or `form/lemma-class` if it is inflected. Each sentence occurs so many times.
ENGLISH = {
    "the-x plant-n is/be-x near-x the-x tree-n": 200,
    "we-x plant-v a-x bush-n": 10,
    "the-x book-n is/be-x on-x the-x table-n": 200,
    "they-x book-v the-x room-n": 10,
    "the-x hot-j water-n and-x the-x milk-n are/be-x in-x the-x coffee-n": 30,
    "we-x turn-v off-x the-x light-n": 30,
    "they-x go-v to-x school-n": 30,
    "we-x saw/see-v the-x dogs/dog-n": 200,
    "the-x saw-n is/be-x sharp-j": 10,
    "they-x wedded/wed-v in-x the-x spring-n": 10,
    "the-x d-n is/be-x a-x letter-n": 30,
    "the-x oxen/ox-n are/be-x near-x the-x sir-n": 30,
    "the-x siren-n is/be-x hot-j": 3,
    "the-x table-n is/be-x lower/low-j": 60,
    "they-x lower-v the-x light-n": 10,
    "the-x u.s.-n is/be-x hot-j": 10,
    "we-x send-v an-x email-n": 30,
    "they-x can-x not-x smell-v the-x smell-n of-x the-x tin-n can-n": 30,
    "the-x smell-n has/have-x gone/go-v": 30,
    "they-x ate/eat-v and-x swim-v and-x felt/feel-v": 400,
    "the-x felt-n is/be-x hot-j": 5,
    "it-x is/be-x six-x o’clock-n": 10,
    "the-x class-n a-n drug-n": 10,
    "it-x is/be-x too-x hot-j for-x her-x": 60,
    "the-x start-n of-x the-x war-n": 100,
    "they-x start-v a-x war-n": 20,
    "they-x bite-v a-x bit-n": 60,
    # the tagger's slips
    "it-x bit-v": 5,
    "they-x ate-j and-x swam-v": 8,
    "too-n hot-n": 5,
    "book-n her-n": 5,
    "n’t-n ’s-v": 5,
}


def make_reader(parent, sentences=ENGLISH, language="en"):
    text = [sentence.split() for sentence, count in sentences.items() for _ in range(count)]
    rows = []
    for words in text:
        for i, word in enumerate(words):
            form, _, name = word.rpartition("/")
            tag = name[-1] + ("-inflected" if form else "")
            rows.append((form or name[:-2], tag, name, False, i < len(words) - 1, i == 0))
    tagger = distil(pa.table(list(zip(*rows)), schema=SCHEMA), export_rules(spacy.blank(language).tokenizer), 0)
    tagger.save(folder := new_folder(parent))
    corpus = make_corpus(parent, [[" ".join(word.rpartition("/")[2] for word in words) for words in text]])
    return PhraseReader(corpus, folder, min_count=5, spellings={})
