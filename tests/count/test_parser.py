import random
import re
from itertools import chain

import pytest

from parsed import links_in, tagged_corpus
from sensecomp.count.grammar import find_grammars
from sensecomp.count.parser import choose_parser
from sensecomp.errors import InputError
from workflow import ROOT

GERMAN = "der/ART alt/ADJA hund/NN beißen/VVFIN der/ART mann/NN"
TREE = "«/_/5/punct der/ART/3/det mann/NN/5/obj ,/_/5/punct beißen/VVFIN/0/root in/APPR/7/case wald/NN/5/obl"


def write_grammar(folder, words, patterns):
    relations = "".join(f"{name} = {name}_of\n" for name in dict.fromkeys(name for name, _ in patterns))
    lines = "".join(f"{name} = {pattern}\n" for name, pattern in patterns)
    (folder / "mine.txt").write_text(f"[relations]\n{relations}[words]\n{words}\n[patterns]\n{lines}")
    return folder / "mine.txt"


def slow_head(symbols, at, items):
    """By regular expressions, from the dependent outwards."""
    middle, head = next(i for i, item in enumerate(items) if item.startswith("2:")), None
    for side, text, step in ((items[middle::-1], symbols[at::-1], -1), (items[middle:], symbols[at:], 1)):
        parts = (re.fullmatch(r"(\d:)?(!?)([a-c|]+)(.?)", item).groups() for item in side)
        groups = (f"({'?P<head>' * (role == '1:')}[{'^' * len(no)}{kinds}]{more})" for role, no, kinds, more in parts)
        if not (found := re.match("".join(groups), text)):
            return None
        if "head" in found.groupdict():
            head = at + step * found.start("head")
    return head


@pytest.mark.parametrize("seed", range(8))
def test_patterns_match_as_regular_expressions_do(tmp_path, seed):
    rng, patterns = random.Random(seed), []
    for number in range(4):
        items = [
            rng.choice(["a", "b", "a|c", "!b", "!a|b"]) + rng.choice(["", *"?**+"]) for _ in range(rng.randint(1, 4))
        ]
        for role in "12":
            items.insert(rng.randint(0, len(items)), f"{role}:{rng.choice(['a', 'b|c', 'a|b'])}")
        patterns.append((f"r{number}", items))
    sentences = [rng.choices("abc,", [3, 3, 3, 1], k=rng.randint(1, 12)) for _ in range(60)]
    sentences = ["#" + re.sub(",+", ",", "".join(sentence)).rstrip(",") + "a#" for sentence in sentences]
    written, expected = [], []
    for s, symbols in enumerate(sentences):
        written.append(" ".join("," if c == "," else f"w{s}.{i}/N{c}" for i, c in enumerate(symbols) if c != "#"))
        for at in range(len(symbols)):
            heads = ((name, slow_head(symbols, at, items)) for name, items in patterns)
            expected += [(f"w{s}.{head}-n", name, f"w{s}.{at}-n") for name, head in heads if head][:1]
    corpus = tagged_corpus(tmp_path, [sentence.replace("/N", "/NN") for sentence in written])
    grammar = write_grammar(tmp_path, "a = NNa\nb = NNb\nc = NNc", [(name, " ".join(p)) for name, p in patterns])
    assert expected and links_in(corpus, grammar) == expected


@pytest.mark.parametrize(
    "tags",
    [
        "DT JJ NN NN VBD VBN IN NNS IN NNP",
        "DT JJ NN NN VBD VVN IN NNS IN NP",
        "AT0 AJ0 NN1 NN1 VBD VVN PRP NN2 PRF NP0",
    ],
    ids=["Penn", "TreeTagger", "CLAWS5"],
)
def test_the_english_grammar_reads_a_passive_in_each_tagset(tmp_path, tags):
    words = zip(["the", "old", "river", "bank", "be", "wash", "by", "flood", "of", "wales"], tags.split())
    assert set(links_in(tagged_corpus(tmp_path, [" ".join(map("/".join, words))]))) == {
        ("bank-n", "modifier", "old-j"),
        ("bank-n", "compound", "river-n"),
        ("wash-v", "passive_subject", "bank-n"),
        ("wash-v", "subject", "flood-n"),
        ("flood-n", "pp_of", "wales-n"),
    }


def test_a_hyphen_joins_and_a_comma_parts(tmp_path):
    sentences = ["we/PRP make/VBD a/DT long/JJ - term/NN plan/NN", "if/IN you/PRP eat/VBP , dog/NNS bark/VBP"]
    assert set(links_in(tagged_corpus(tmp_path, sentences))) == {
        ("plan-n", "compound", "term-n"),
        ("make-v", "object", "plan-n"),
        ("bark-v", "subject", "dog-n"),
    }


def test_trees_are_used_where_there_are_any_and_patterns_elsewhere(tmp_path):
    plain, other = "we/PRP eat/VBD rice/NN", "alt/ADJA/2/amod hund/NN/3/nsubj %/_/0/root"
    corpus = tagged_corpus(tmp_path, [plain], [TREE, plain], [other])
    from_tree = [("beißen-v", "object", "mann-n"), ("beißen-v", "pp_in", "wald-n")]
    eaten = [("eat-v", "object", "rice-n")]
    assert links_in(corpus) == list(chain(eaten, from_tree, eaten, [("hund-n", "modifier", "alt-j")]))
    assert choose_parser(find_grammars("auto"), corpus)[1] == ""


@pytest.mark.parametrize(
    "tree",
    [
        "ann/NNP/3/nmod:poss 's/POS/1/case dog/NN/4/nsubj:cop sleep/VBD/0/root in/IN/6/case box/NN/4/obl of/IN/8/case oak/NN/6/nmod:of",
        "ann/NNP/3/poss 's/POS/1/case dog/NN/4/nsubj sleep/VBD/0/ROOT in/IN/4/prep box/NN/5/pobj of/IN/6/prep oak/NN/7/pobj",
    ],
    ids=["subtypes", "spaCy"],
)
def test_trees_of_either_style_give_the_same_links(tmp_path, tree):
    expected = [("sleep-v", "subject", "dog-n"), ("sleep-v", "pp_in", "box-n"), ("box-n", "pp_of", "oak-n")]
    assert links_in(tagged_corpus(tmp_path, [tree])) == expected


def test_a_relation_is_named_by_its_markers_lemma_whatever_its_class(tmp_path):
    corpus = tagged_corpus(tmp_path, ["pet/NNS/0/root include/VBG/3/case dog/NNS/1/nmod"])
    assert links_in(corpus) == [("pet-n", "pp_include", "dog-n")]


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_letter_case_in_a_grammar_changes_nothing(tmp_path, case):
    corpus = tagged_corpus(tmp_path, [TREE, "we/PRP eat/VBD old/JJ rice/NN and/CC bean/NNS in/IN spain/NNP"])
    for name in ("english", "any"):
        (tmp_path / "mine.txt").write_text(case((ROOT / f"resources/grammars/{name}.txt").read_text("utf-8")), "utf-8")
        assert links_in(corpus, tmp_path / "mine.txt") == links_in(corpus, name) != []


def test_the_manuals_german_grammar_works(tmp_path):
    (tmp_path / "german.txt").write_text(
        (ROOT / "docs/grammar.md").read_text("utf-8").split("```ini")[1].split("```")[0]
    )
    corpus = tagged_corpus(tmp_path, ["der/ART hund/NN in/APPR der/ART dunkel/ADJA wald/NN bellen/VVFIN"])
    expected = [("wald-n", "modifier", "dunkel-j"), ("hund-n", "pp_in", "wald-n")]
    assert links_in(corpus, tmp_path / "german.txt") == expected


def test_trees_with_unknown_labels_give_way_to_patterns_with_a_warning(tmp_path):
    corpus = tagged_corpus(tmp_path, ["we/PRP/2/SBJ eat/VBD/0/ROOT rice/NN/2/OBJ"])
    assert links_in(corpus) == [("eat-v", "object", "rice-n")]
    assert re.search("trees are not used.*'SBJ'", choose_parser(find_grammars("auto"), corpus)[1])


def test_unknown_tags_give_only_neighbours_with_a_warning_or_an_error_if_the_grammar_was_named(tmp_path):
    corpus = tagged_corpus(tmp_path, [GERMAN])
    assert {relation for _, relation, _ in links_in(corpus)} == {"preceded_by"}
    assert re.search(
        "english.txt doesn't know .*'ART'.*relations.grammar", choose_parser(find_grammars("auto"), corpus)[1]
    )
    with pytest.raises(InputError, match=r"english.txt doesn't know .*'ART'.*relations.grammar"):
        links_in(corpus, "english")
    own = write_grammar(tmp_path, "n = -n\nv = VV*\nother = *", [("objekt", "1:v other* 2:n")])
    assert links_in(corpus, own) == [("beißen-v", "objekt", "mann-n")]
