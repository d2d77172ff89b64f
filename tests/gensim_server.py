"""gensim has no build on PyPI for the tests' Python, so it answers from the workflow's environment: a call on each line."""

import json
import sys

from gensim.models import KeyedVectors


def load(path, **options):
    model = KeyedVectors.load_word2vec_format(path, **options)
    return dict(zip(model.index_to_key, model.vectors.tolist()))


def save(path, words, vectors, **options):
    model = KeyedVectors(len(vectors[0]))
    model.add_vectors(words, vectors)
    model.save_word2vec_format(path, **options)


for line in sys.stdin:
    name, path, options = json.loads(line)
    print(json.dumps({"load": load, "save": save}[name](path, **options)), flush=True)
