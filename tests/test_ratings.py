import numpy as np
import pytest

from sensecomp.errors import InputError
from sensecomp.evaluate.agreement import Agreement
from sensecomp.evaluate.ratings import Rating, pairs_of, read_ksp2013, read_ml2010, read_table, save_ratings

EXPECTED = [Rating("red-j car-n", "fast-j car-n", "", 6.5), Rating("tap-v", "knock-v", "", 2)]


def table(tmp_path, text):
    (tmp_path / "mine.csv").write_bytes(text.encode())
    return list(read_table(tmp_path / "mine.csv"))


@pytest.mark.parametrize(
    "text",
    [
        "phrase1\tphrase2\trating\nred-j car-n\tfast-j car-n\t6.5\ntap-v\tknock-v\t2\n",
        "\ufeffPhrase 1;PHRASE_2;Rating;\r\nRed-J  car-n;fast-j car-n;6,5;\r\n;;;\r\ntap-v;knock-v;2;",
        'My ratings, 2nd try\n\nrating, note, phrase2, phrase1\n"6.5", "a, b", fast-j car-n, red-j car-n\n2,,knock-v,tap-v\n',
    ],
)
def test_tables_as_people_save_them(tmp_path, text):
    assert table(tmp_path, text) == EXPECTED


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("a-n,b-n,high", "line 2: the rating 'high' is not a number"),
        ("a-n,b-n,1\na-n,b-n,nan", "line 3: the rating 'nan'"),
        ("a-n,b-n", "line 2: the rating ''"),
        ("a-n,b-n,6,5", "line 2 has more cells"),
        ('a-n,b-n,"1,234"', "decimals or thousands"),
        (",b-n,3", "line 2: write the phrase ''"),
    ],
)
def test_bad_rows_are_named(tmp_path, rows, message):
    with pytest.raises(InputError, match=rf"mine\.csv, .*{message}|{message}"):
        table(tmp_path, f"phrase1,phrase2,rating\n{rows}\n")


def test_unusable_tables_are_refused(tmp_path):
    with pytest.raises(InputError, match="no header"):
        table(tmp_path, "a-n,b-n,3\n")
    with pytest.raises(InputError, match="at least 3"):
        save_ratings(EXPECTED, tmp_path, tmp_path)
    with pytest.raises(InputError, match="is the same"):
        save_ratings([Rating(f"{word}-n", "z-n", "", 4) for word in "abc"], tmp_path, tmp_path)


def agreement(ratings):
    return Agreement(ratings)(np.ones((1, len(pairs_of(ratings)))))[0]


@pytest.mark.parametrize(
    ("part", "expected"), [("adjectivenouns", 0.587), ("compoundnouns", 0.548), ("verbobjects", 0.558)]
)
def test_ml2010(fetched, part, expected):
    ratings = list(read_ml2010(fetched("ml2010") / "data/mitchell-lapata.txt", part))
    assert (len(pairs_of(ratings)), len(ratings)) == (108, 108 * 18)
    assert agreement(ratings) == pytest.approx(expected, abs=0.0006)
    if part == "compoundnouns":  # Reddy et al., Table 2
        assert Rating("phone-n call-n", "committee-n meeting-n", "participant4", 2) in ratings
    if part == "verbobjects":  # Kartsaklis et al., section 6.2
        assert {"produce-v effect-n", "achieve-v result-n"} in map(set, pairs_of(ratings))


def test_ksp2013(fetched):
    ratings = list(read_ksp2013(fetched("ksp2013") / "code/evaluation/KS2013-CoNLL.txt"))
    assert (len(pairs_of(ratings)), len(ratings)) == (194, 8322)
    assert ("young-j woman-n file-v long-j nail-n", "young-j woman-n smooth-v long-j nail-n") in pairs_of(ratings)
    assert agreement(ratings) == pytest.approx(0.343, abs=0.0006)
