import random
import tarfile
from collections import Counter

import numpy as np
import openpyxl
import pytest
import zstandard

from sensecomp.benchmarks.ratings import Rating, pairs_of, read_ksp2013, read_ml2010, read_ratings, read_table, without
from sensecomp.errors import InputError
from sensecomp.evaluate.agreement import Agreement
from sensecomp.files.packaged import packaged
from sensecomp.store.names import split_classes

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
        ("a-n,b-n,1\na-n,b-n,inf", "line 3: the rating 'inf'"),
        ('"a,b,1\nc,d,2\ne",f,3', "line 2 has a quote that isn't closed"),
        ('a,b,1\n"c,d,2\ne,f,3', "line 3 has a quote that isn't closed"),
        ("a-n,b-n,6,5", "line 2 has more cells"),
        ('a-n,b-n,"1,234"', "decimals or thousands"),
        (",b-n,3", "line 2 lacks a phrase"),
    ],
)
def test_bad_rows_are_named(tmp_path, rows, message):
    with pytest.raises(InputError, match=rf"mine\.csv, .*{message}|{message}"):
        table(tmp_path, f"phrase1,phrase2,rating\n{rows}\n")


@pytest.mark.parametrize("header", ["w1,w2,score\n", ""])
def test_nan_is_a_blank_rating_but_a_word(tmp_path, capsys, header):
    assert table(tmp_path, f"{header}oak,elm,NaN\nnan,gran,2\ncup,mug,nan\nfog,tax,1\n") == [
        Rating("nan", "gran", "", 2),
        Rating("fog", "tax", "", 1),
    ]
    assert "Blank ratings skipped: 2." in capsys.readouterr().err


def test_a_quote_in_a_tsv_file_is_text(tmp_path):
    ratings = table(tmp_path, 'phrase1\tphrase2\trating\n"good" food\tb\t1\n"c\td\t2\n')
    assert [rating.phrase1 for rating in ratings] == ['"good" food', '"c']


def test_unusable_tables_are_refused(tmp_path):
    with pytest.raises(InputError, match="no two columns of phrases"):
        table(tmp_path, "bank\nriver\n")
    for rows, message in [("a,b,1\nc,d,2", "at least 3"), ("a,z,4\nb,z,4\nc,z,4", "is the same")]:
        (tmp_path / "mine.csv").write_text(f"phrase1,phrase2,rating\n{rows}")
        with pytest.raises(InputError, match=message):
            read_ratings(tmp_path / "mine.csv")


def test_a_workbook_with_a_title_and_a_sheet_of_notes(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet("Data")
    for row in [["My ratings"], [], [None, "Phrase 1", "Phrase 2", "Rating"], *([None, a, b, r] for a, b, _, r in EXPECTED), []]:  # fmt: skip
        sheet.append(row)
    book.save(tmp_path / "mine.xlsx")
    assert list(read_table(tmp_path / "mine.xlsx")) == EXPECTED
    book.copy_worksheet(sheet)
    book.save(tmp_path / "mine.xlsx")
    with pytest.raises(InputError, match="has 2 sheets"):
        list(read_table(tmp_path / "mine.xlsx"))


def test_blank_ratings_are_skipped_and_counted(tmp_path, capsys):
    ratings = table(tmp_path, "word1,word2,score\na,b,1\nc,d,\ne,f\ng,h,NA\ni,j,2\n")
    assert [rating.phrase1 for rating in ratings] == ["a", "i"]
    assert capsys.readouterr() == (
        "",
        "mine.csv: Took phrase1 from 'word1', phrase2 from 'word2', rating from 'score'. "
        "Ratings read: 2. Blank ratings skipped: 3.\n",
    )


def test_cells_that_were_guarded_against_spreadsheets(tmp_path):
    assert table(tmp_path, """phrase1,phrase2,rating\n'-ing form,'em,"'-1,5"\n""") == [
        Rating("-ing form", "'em", "", -1.5)
    ]


def test_a_mutated_table_is_read_or_refused(tmp_path):
    rng, text = random.Random(0), 'phrase1,phrase2,rater,rating\n"red car",bus,a,6.5\ntap,knock,a,2\n'
    for _ in range(500):
        at = rng.randrange(len(text))
        try:
            ratings = table(tmp_path, text[:at] + rng.choice('",;\t\n\r\0e-٣') + text[at + rng.randrange(4) :])
        except InputError as error:
            assert "mine.csv" in str(error)
        else:
            assert all(rating.phrase1 and rating.phrase2 and np.isfinite(rating.rating) for rating in ratings)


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


@pytest.mark.parametrize(("name", "pairs", "ratings"), [("ml2008", 120, 3600), ("gs2011", 199, 2500), ("men", 3000, 3000), ("bird", 3345, 3345), ("simlex", 999, 999), ("simverb-dev", 500, 500), ("spa-verb", 10371, 10371)])  # fmt: skip
def test_the_development_sets(fetched, name, pairs, ratings):
    entry = packaged("resources/benchmarks.yaml")[name]
    found = read_ratings(fetched(name) / entry["file"], entry["format"])
    assert (len(pairs_of(found)), len(found)) == (pairs, ratings)


@pytest.mark.parametrize(
    ("name", "file", "count", "classes"),
    [
        ("simlex", "SimLex-999/SimLex-999.txt", 999, {"n": 666, "v": 222, "j": 111}),
        ("simverb-dev", "simverb/data/SimVerb-500-dev.txt", 500, {"v": 500}),
    ],
)
def test_published_files_as_shipped(mirror, tmp_path, name, file, count, classes):
    with (
        zstandard.open(mirror / f"benchmarks/{name}.tar.zst") as stream,
        tarfile.open(fileobj=stream, mode="r|") as tar,
    ):
        tar.extractall(tmp_path, filter="data")
    ratings = read_ratings(tmp_path / "evaluation_data" / file)
    assert len(ratings) == count and all(0 <= rating.rating <= 10 for rating in ratings)
    assert Counter(split_classes(rating.phrase2)[1] for rating in ratings) == classes


def test_men_as_a_users_table(fetched):
    file = fetched("men") / packaged("resources/benchmarks.yaml")["men"]["file"]
    assert read_ratings(file) == read_ratings(file, "men")


def test_a_development_pair_that_a_test_has_is_dropped():
    ratings = [Rating("tax charges", "interest rate", "", 1), Rating("tax charge", "tax rate", "", 1)]
    assert without(ratings, [Rating("interest-n rate-n", "tax-n charge-n", "a", 2)]) == ratings[1:]


def test_a_pair_of_verbs_that_a_test_compares_is_dropped():
    words = [Rating("use-v", "exercise-v", "", 1), Rating("use-v", "buy-v", "", 2)]
    assert without(words, [Rating("exercise-v influence-n", "use-v power-n", "", 1)]) == words[1:]
