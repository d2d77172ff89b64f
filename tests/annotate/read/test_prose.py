import random
import textwrap

import pytest

from reading import read

BOOK = "The farmer was _quite_ sure that the _old\ngrey mare_ knew the way.[Illustration: A mare]\n"


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("a diﬃcult har\xadvest with\u200bout rain", "a difficult harvest without rain"),
        ("the parlia-\nment and the commit\xad\ntee", "the parliament and the committee"),
        ("a well-\nknown Anglo-\nSaxon x-\nray", "a well-known Anglo-Saxon x-ray"),
        ("pre-\nand post-war, a thous-\nand", "pre- and post-war, a thousand"),
        ("the govern- ment and the Com- mittee", "the government and the Committee"),
        ("pre- and post-war, b- and c-type, in- or outside", "pre- and post-war, b- and c-type, in- or outside"),
        ("two reasons- there are no more", "two reasons- there are no more"),
        ("to-day and to-\nday", "to-day and to-day"),
        ("die Regie-\nrung, PARLIA-\nMENT", "die Regierung, PARLIAMENT"),
        ("itâ€™s a cafÃ© in SÃO PAULO", "it’s a café in SÃO PAULO"),
        ("snake_case_name and __init__", "snake_case_name and __init__"),
    ],
)
def test_words_are_whole(tmp_path, raw, expected):
    assert read(tmp_path, {"a.txt": raw}).text == [expected]


def test_a_sentence_runs_on_past_the_furniture_of_a_page(tmp_path):
    pages = ["Farm Report 2001\n\nThe crop was sold to the\nlocal coopera-\n\n1\n\n", "Farm Report 2001\n\ntive, which paid in\n1999.\n\nPage 2 of 3\n", "Farm Report 2001\nAll was well.\n- 3 -\n"]  # fmt: skip
    found = read(tmp_path, {"a.txt": "\f".join(pages) + "\f"})
    assert found.text == ["The crop was sold to the local cooperative, which paid in 1999.", "All was well."]
    assert found.lost["page_furniture"]["cases"] == 6 and found.files[0]["wrapped"]


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("*** START OF THE PROJECT GUTENBERG EBOOK THE MARE ***", "*** END OF THE PROJECT GUTENBERG EBOOK THE MARE ***"),
        ("***START OF THIS PROJECT GUTENBERG EBOOK THE MARE, A\nTALE***\n\n\nProduced by A. Reader and the\nProofreading Team", "End of Project Gutenberg's The Mare, by Anon\n\n*** END OF THIS PROJECT GUTENBERG EBOOK ***"),
        (r"\*\*\* START OF THE PROJECT GUTENBERG EBOOK 1 \*\*\*", r"\*\*\* END OF THE PROJECT GUTENBERG EBOOK 1 \*\*\*"),
        ("*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*\n\nThis etext was prepared by A. Reader", "End of the Project Gutenberg Etext of The Mare"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("books", [1, 2])
@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_only_the_book_is_read(tmp_path, start, end, books, name):
    raw = f"The Project Gutenberg eBook of The Mare\n\nTerms of use.\n\n{start}\n\n{BOOK}\n{end}\n\nThe licence.\n\n"
    found = read(tmp_path, {name: (raw * books).replace("\n", "\r\n")})
    assert found.text == ["The farmer was quite sure that the old grey mare knew the way."] * books
    assert found.lost["gutenberg_licences"]["words"] > 10


def test_a_text_about_project_gutenberg_is_kept(tmp_path):
    text = ["Produced by volunteers, Project Gutenberg is a library.", "It is old."]
    assert read(tmp_path, {"a.txt": "\n".join(text)}).text == text


@pytest.mark.parametrize("seed", range(5))
def test_hyphenation_is_undone(tmp_path, seed):
    rng = random.Random(seed)
    words = rng.choices(["harvest", "understand", "carpet", "something", "notable", "therein", "cupboard"], k=300)
    cuts = [rng.randint(2, len(word) - 2) if rng.random() < 0.2 else 0 for word in words]
    raw = " ".join(f"{word[:cut]}-|{word[cut:]}" if cut else word for word, cut in zip(words, cuts))
    raw = textwrap.fill(raw, 60, break_on_hyphens=False).replace("|", "\n")
    assert read(tmp_path, {"a.txt": raw}).text == [" ".join(words)]
