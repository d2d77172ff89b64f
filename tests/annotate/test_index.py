import pytest

from sensecomp.errors import InputError
from sensecomp.files.plain import read_json
from tiny import make_corpus


def test_content_words_come_first_by_frequency(tmp_path):
    vocabulary = make_corpus(
        tmp_path, [["the-x the-x the-x be-v be-v zoo-n zoo-n ant-n éa-n 12-n"]], stopwords=["be"]
    ).vocabulary
    assert vocabulary.names.to_pylist() == ["zoo-n", "ant-n", "éa-n", "the-x", "be-v", "12-n"]
    assert vocabulary.content_words == 3
    assert [vocabulary.find(name) for name in [*vocabulary.names.to_pylist(), "a-n", "žž-n"]] == [*range(6), None, None]


@pytest.mark.parametrize("shards", [1, 3])
def test_templates_are_thinned_across_shards(tmp_path, shards):
    names = ["Aa-n", "Bb-n Cc-n", "Dd-n", "Ee-n", "Ff-n"]
    documents = [
        [f"{name} be-v a-x commune-n of-x {i}9-x", f"it-x have-v {'abcde'[i]}-n"] for i, name in enumerate(names)
    ]
    corpus = make_corpus(tmp_path, documents, shards, max_repeats=2)
    assert [corpus.vocabulary.count(name) for name in ("commune-n", "have-v", "cc-n", "dd-n")] == [2, 5, 1, 0]
    report = read_json(corpus.folder / "corpus.json")
    assert report["sources"][0]["lost"]["repeated_sentences"] == {"cases": 3, "words": 18}
    assert make_corpus(tmp_path, documents, shards).vocabulary.count("commune-n") == 5


def test_a_corpus_without_content_words_is_refused(tmp_path):
    with pytest.raises(InputError, match="no nouns"):
        make_corpus(tmp_path, [["the-x !-x"]])


def test_merged_spellings_are_one_word(tmp_path):
    documents = [["colour-n red-j color-n"], ["color-n tour-n tor-n"]]
    corpus = make_corpus(tmp_path, documents, shards=2, merge_spellings=True)
    word = corpus.vocabulary.find("colour-n")
    assert (corpus.vocabulary.name(word), corpus.vocabulary.counts[word], len(corpus.vocabulary)) == ("color-n", 3, 4)
    assert [positions.tolist() for _, positions in corpus.occurrences(word).parts] == [[0, 2], [0]]
