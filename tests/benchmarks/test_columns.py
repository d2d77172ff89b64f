import pytest

from sensecomp.benchmarks.columns import PairTable
from sensecomp.benchmarks.ratings import Rating, read_table
from sensecomp.errors import InputError


def read(tmp_path, text, columns=None):
    (tmp_path / "mine.csv").write_text(text)
    return read_table(tmp_path / "mine.csv", columns)


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("word1\tword2\tPOS\tSimLex999\tconc(w1)\tSimAssoc333\tSD(SimLex)\ndry\twet\tA\t2\t3.1\t1\t0.4\n", "dry [j]", "wet [j]"),
        ("dry\twet\tV\t2\tANTONYMS\n", "dry [v]", "wet [v]"),
        ("dry V wet ADJ 2\n", "dry [v]", "wet [j]"),
        ("w1,pos1,w2,pos2,score\ndry,VB,wet,noun,2\n", "dry [v]", "wet [n]"),
        ("w1,w2,Part of speech,score\ndry,wet,V-A,2\n", "dry [v]", "wet [j]"),
        ("w1,w2,pos,score\ndry run,test,a-n,2\n", "dry run [jn]", "test"),
        ("w1,w2,pos,score\ndry-j,wet,V,2\n", "dry-j", "wet [v]"),
        ("w1,w2,pos,score\ndry,wet,,2\n", "dry", "wet"),
        ("w1,w2,pos,score\ndry,wet,17,2\n", "dry", "wet"),
        ("w1,w2,category,score\ndry,wet,weather,2\n", "dry", "wet"),
    ],
)  # fmt: skip
def test_classes(tmp_path, text, first, second):
    assert read(tmp_path, text) == [Rating(first, second, "", 2)]


@pytest.mark.parametrize(
    ("text", "message", "columns"),
    [
        ("w1,w2,similarity,relatedness\noak,elm,1,2\n", "'similarity' .*'relatedness' .*--column rating=", {"rating": "Relatedness"}),
        ("w1,w2,assoc,mean_frequency\noak,elm,2,1\n", "'assoc' .*'mean_frequency' .*--column rating=", {"rating": "assoc"}),
        ("w1,w2,mean_rt,sim_z\noak,elm,1,2\n", "'mean_rt' .*'sim_z' ", {"rating": "sim_z"}),
        ("w1,w2,dissimilarity\noak,elm,2\n", "reverse the sign.*'dissimilarity' .*--column rating=", {"rating": 3}),
        ("w1,w2,distance score,length\noak,elm,2,1\n", "'distance score' .*'length' ", {"rating": 3}),
        ("oak,elm,1,2\n", r"column 3 \(1, …\), column 4 \(2, …\)", {"rating": 4}),
        ("w1,w2,1,2\noak,elm,1,2\n", "'1' .*'2' .*columns.rating", {"rating": 2}),
        ("cue,kind,target,alike\noak,tree,elm,2\n", "'cue' .*'kind' .*'target' .*--column phrase1=", {"phrase1": "cue", "phrase2": "target"}),
        ("word1,word2,word3,score\noak,ash,elm,2\n", "could be the phrases", {"phrase1": 1, "phrase2": "column 3"}),
        ("w1,w2,pos,score\noak,elm,left,2\n", "line 2: 'left' is not a word class.*--column class=none", {"class": "none"}),
        ("w1,w2,rating,rating\noak,elm,1,2\n", "column 3 .*column 4 ", {"rating": "4"}),
    ],
)  # fmt: skip
def test_an_ambiguous_table_names_the_candidates_and_the_option_settles_it(tmp_path, text, message, columns):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)
    assert read(tmp_path, text, columns) == [Rating("oak", "elm", "", 2)]


@pytest.mark.parametrize(
    ("columns", "message"),
    [({"rating": "gold"}, "no column gold"), ({"rating": 9}, "no column 9"), ({"score": 3}, "role 'score'"), ({"phrase1": 1, "phrase2": 1}, "two roles"), ({"rating": None}, "needs ratings")],
)  # fmt: skip
def test_bad_choices(tmp_path, columns, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, "w1,w2,score\noak,elm,2\n", columns)


@pytest.mark.parametrize("text", ["1,oak,elm,5\n2,cup,mug,9\n", "id,w1,w2,alike\n17,oak,elm,5\n4,cup,mug,9\n"])
def test_numbers_of_rows_are_no_ratings(tmp_path, text):
    assert [rating.rating for rating in read(tmp_path, text)] == [5, 9]


def test_a_similarity_is_taken_before_a_mean_or_a_distance(tmp_path):
    assert read(tmp_path, "w1,w2,mean_rt,dissimilarity,similarity\noak,elm,600,8,2\n")[0].rating == 2


def test_the_letter_a_outlasts_lower_casing(tmp_path):
    rating = read(tmp_path, "w1,w2,score\nClass A drug,Plant A Tree,2\n")[0]
    assert rating[:2] == ("class a-n drug", "plant a tree")


def test_our_own_similarities_are_no_ratings(tmp_path):
    ours, cells = "similarity,words1,words2,rarest,rarest_count,status", "0.5,oak-n,elm-n,elm-n,30,ok"
    assert read(tmp_path, f"w1,w2,Human (mean),{ours}\noak,elm,2,{cells}\n")[0].rating == 2
    with pytest.raises(InputError, match="no column of ratings"):
        read(tmp_path, f"w1,w2,{ours}\noak,elm,{cells}\n")


def test_a_table_without_a_header_is_given_one(tmp_path):
    (tmp_path / "pairs").write_text("dry\twet\tV\t2\tANTONYMS\n")
    assert PairTable.read(tmp_path / "pairs").header() == ["phrase1", "phrase2", "class", "rating", "column 5"]
