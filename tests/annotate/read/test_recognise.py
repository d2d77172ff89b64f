import io
import tarfile

import pytest

from reading import read

SENTENCES = ["The cows came home.", "A hen laid an egg.", "It rained all day."]
LEIPZIG = {
    "eng_farm-sentences.txt": "".join(f"{i}\t{text}\n" for i, text in enumerate(SENTENCES, 1)),
    "eng_farm-words.txt": "1\t!\t9\n2\tvery\t8\n3\tnames\t7\n4\tNew York\t2\n",
    "eng_farm-sources.txt": "1\thttp://a.org/1\t2020-01-01\n2\thttp://a.org/2\t2020-01-02\n",
    "eng_farm-co_s.txt": "1\t2\t3\t4.5\n",
    "eng_farm-inv_so.txt": "1\t1\n2\t2\n",
    "eng_farm-meta.txt": "1\tSENTENCES\t3\n1\tbuild date\t2020-01-01\n1\tWORD_TOKENS\t13\n",
    "eng_farm-import.sql": "CREATE TABLE words;",
}


@pytest.mark.parametrize("format", ["auto", "leipzig"])
def test_a_leipzig_download_as_delivered(tmp_path, format):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w:gz") as archive:
        for name, text in LEIPZIG.items():
            (entry := tarfile.TarInfo(f"eng_farm/{name}")).size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
    found = read(tmp_path, {"eng_farm.tar.gz": buffer.getvalue()}, format)
    assert found.text == SENTENCES
    assert [file["member"] for file in found.files if not file["passed_over"]] == ["/eng_farm/eng_farm-sentences.txt"]


@pytest.mark.parametrize("format", ["auto", "text"])
@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("metadata.tsv", "file\tauthor\tyear\n" + "a.txt\tnobody\t1900\n" * 9),
        ("metadata.txt", "file\tauthor\tyear\n" + "a.txt\tnobody\t1900\n" * 9),
        ("metadata.tsv", "file\ttitle\na.txt\tA Tale of a Farm\n"),
        (
            "metadata.txt",
            "file\tauthor\ttitle\tyear\n" + "a.txt\tAnn Hay\tA Tale of a Farm\t1900\nb.txt\tBo Rye\tThe Fair\t\n" * 4,
        ),
        ("metadata.csv", "file,title\na.txt,A Tale of a Farm\n"),
        ("metadata.json", '{\n "a.txt": {"year": 1900}\n}'),
        ("vectors.txt", "2 3\ncow-n 0.0 1.5e-3 -2.0\nhen-n#1 1.0 0.0 0.0\n"),
        ("empty.txt", "\n"),
    ],
)
def test_what_lies_beside_the_texts_is_passed_over(tmp_path, name, data, format):
    found = read(tmp_path, {"a.txt": SENTENCES[0], name: data}, format)
    assert found.text == SENTENCES[:1] and found.files[1]["passed_over"]


@pytest.mark.parametrize(
    "start",
    [
        "1\tThe farm\n2\tThe fair\n\n",
        "".join(f"{i}\tThe farm\n" for i in range(30)),
        "".join(f"{i}\tFarm\t{i}\n" for i in range(9)),
        "ANN\tIs it raining again?\nBOB\tYes it is.\n",
        "[1] A farm\n",
    ],
)
def test_prose_that_starts_like_something_else(tmp_path, start):
    found = read(tmp_path, {"a.txt": start + "\n".join(SENTENCES)})
    assert found.files[0]["format"] == "text" and found.text[-1].endswith(SENTENCES[-1])


def test_tabs_that_indent_make_no_table(tmp_path):
    assert read(tmp_path, {"a.txt": "".join(f"\t\t{line}\n" for line in SENTENCES)}).text == SENTENCES


def test_a_tsv_without_quoting_keeps_its_quotes(tmp_path):
    text = ['"Go," she said.', '"And so on', "The end."]
    assert read(tmp_path, {"a.tsv": "id\ttext\n" + "".join(f"1\t{line}\n" for line in text)}).text == text
