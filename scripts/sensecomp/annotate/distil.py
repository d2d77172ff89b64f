"""Train the fast tagger on a tagged sample, and measure how well they agree."""

from math import ceil

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from sensecomp.annotate import perceptron
from sensecomp.annotate.affixes import TokeniserRules
from sensecomp.annotate.lemmas import Example, Lemmatiser
from sensecomp.annotate.tagger import Tagger, describe_forms, pack_tags
from sensecomp.annotate.tokens import Annotation, as_annotation
from sensecomp.errors import InputError
from sensecomp.numeric.arrays import bytes_strings, intern, string_bytes

MOST_TAGS = 1000
EPOCHS = 5
HELD_OUT = 20  # one paragraph in this many is kept from the tagger, to test it
KNOWN = 5  # a rarer form stays out of the lexicon, so that training sees unknown words
CERTAIN_COUNT, CERTAIN_SHARE = 20, 0.995  # a form seen this often, with this share of one tag, always gets it


def hold_out(tagged: pa.Table) -> tuple[pa.Table, pa.Table]:
    """Split shuffled, distinct paragraphs into those to learn from and those to test on."""
    held = np.cumsum(np.asarray(tagged["starts_paragraph"])) % HELD_OUT == 0
    return tagged.filter(~held), tagged.filter(held)


def distil(tagged: pa.Table, tokeniser_rules: TokeniserRules, seed: int) -> Tagger:
    """Learn from a table of `tokens.SCHEMA`."""
    taught = as_annotation(tagged)
    tokens, tags, gold = taught.tokens, taught.tags, taught.tag_ids
    if len(tags) > MOST_TAGS:
        raise InputError(f"The corpus has {len(tags):,} tags, and {MOST_TAGS} is the limit. Use coarser ones.")
    counts = np.zeros((len(tokens.forms), len(tags) + 2), np.int32)  # so that there are always three commonest
    np.add.at(counts, (tokens.ids, gold), 1)
    lexicon = _lexicon(tokens.forms, counts)

    rng = np.random.default_rng(seed)
    order = np.concatenate([rng.permutation(len(tokens.paragraphs) - 1) for _ in range(EPOCHS)])
    width = 64 * ceil(len(tags) / 64)  # whole cache lines
    weights = perceptron.train(describe_forms(tokens.forms, lexicon), tokens.ids, tokens.paragraphs, gold, order, width)
    weights[:, len(tags) :] = -127  # the padding never wins

    def tokens_like(pattern: str) -> int:
        return int(counts[np.asarray(pc.match_substring_regex(tokens.forms, pattern))].sum())

    if tokens_like(r"\pL-\pL") > tokens_like("^-$"):  # the corpus keeps `well-known` whole, so the tokeniser must
        tokeniser_rules["patterns"].pop("infix_finditer", None)
    name_tags = np.bincount(gold, taught.names) > np.bincount(gold) / 2
    lemmatiser = Lemmatiser.learn(_commonest_words(tagged, gold), len(tags))
    return Tagger(tokeniser_rules, tags.to_pylist(), name_tags.tolist(), lexicon, weights, lemmatiser)


def _lexicon(forms: pa.Array, counts: np.ndarray) -> pa.Table:
    known = counts.sum(1) >= KNOWN
    counts = counts[known]
    top = np.argsort(-counts, axis=1, kind="stable")[:, :3]
    total = counts.sum(1)
    shares = np.take_along_axis(counts, top, 1) / total[:, None]
    usual = pack_tags(np.where(shares >= 0.05, top, -1), dominant=shares[:, 0] > 0.8)
    certain = (total >= CERTAIN_COUNT) & (shares[:, 0] >= CERTAIN_SHARE)
    columns = {"tags": usual, "commonest": top[:, 0], "only_tag": np.where(certain, top[:, 0], -1)}
    return pa.table({"form": forms.filter(known), **{name: c.astype(np.int32) for name, c in columns.items()}})


def _commonest_words(tagged: pa.Table, tags: np.ndarray) -> list[Example]:
    """Each distinct lower-cased form and tag, with the word that it most often stands for."""
    forms, form_ids = intern(pc.utf8_lower(tagged["form"]).combine_chunks())
    words, word_ids = intern(tagged["word"].combine_chunks())
    shape = len(forms), int(tags.max()) + 1, len(words)
    triples, counts = np.unique(np.ravel_multi_index((form_ids, tags, word_ids), shape), return_counts=True)
    form, tag, word = np.unravel_index(triples[np.argsort(counts, kind="stable")], shape)
    commonest = dict(zip(zip(forms.take(form).to_pylist(), tag.tolist()), words.take(word).to_pylist()))
    return [Example(*pair, name) for pair, name in commonest.items()]


def agreement(tagger: Tagger, tagged: pa.Table) -> dict[str, float]:
    """Annotate the raw text of `tagged` again, and compare."""
    if not len(tagged):
        return {"tokens": 0}
    theirs = as_annotation(tagged)
    spelt = pc.binary_join_element_wise(tagged["form"], pc.if_else(tagged["space"], " ", ""), "")
    data, offsets = string_bytes(spelt.combine_chunks())
    return compare_annotations(tagger(bytes_strings(data, offsets[theirs.tokens.paragraphs])), theirs)


def compare_annotations(ours: Annotation, theirs: Annotation) -> dict[str, float]:
    """The share of their tokens on which we agree. A token that is cut differently counts as a miss."""
    our_offsets, offsets = ours.tokens.byte_offsets(), theirs.tokens.byte_offsets()
    match = np.minimum(np.searchsorted(our_offsets, offsets[:-1]), len(ours.ids) - 1)
    aligned = (our_offsets[match] == offsets[:-1]) & (our_offsets[match + 1] == offsets[1:])
    (our_words, our_classes), (words, classes) = _spelt_out(ours), _spelt_out(theirs)
    same_word = aligned & (our_words[match] == words)
    return {
        "tokens": len(words),
        "tokenisation": aligned.mean(),
        "class": (aligned & (our_classes[match] == classes)).mean(),
        "lemma_and_class": same_word.mean(),
        "lemma_and_class_of_open_classes": same_word[classes != "x"].sum() / max((classes != "x").sum(), 1),
    }


def _spelt_out(annotation: Annotation) -> tuple[np.ndarray, np.ndarray]:
    words = annotation.words.to_pylist()
    return np.array(words, object)[annotation.ids], np.array([word[-1] for word in words])[annotation.ids]
