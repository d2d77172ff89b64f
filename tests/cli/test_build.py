import json
import random
import shutil
import subprocess

import pytest

from sensecomp.files.plain import read_json, read_tsv
from sensecomp.query.stored import StoredRun
from workflow import SENSECOMP

pytestmark = pytest.mark.xdist_group("conda")


def build(folder, *arguments, succeeds=True):
    done = subprocess.run([SENSECOMP, "build", *arguments], cwd=folder, capture_output=True, text=True)
    assert (done.returncode == 0) == succeeds and "Traceback" not in done.stderr, done.stderr
    return done


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A project with a German corpus that is mostly tagged, and what its first build printed."""
    texts = tmp_path_factory.mktemp("project") / "reden"
    texts.mkdir()
    rng, nouns = random.Random(0), ["Geld", "Kredit", "Zins", "Konto", "Park", "Baum"]
    sentences = ("".join(f"{n}\t{w}\t{w}\tNOUN" + "\t_" * 6 + "\n" for n, w in enumerate(rng.sample(nouns, 4), 1)) for _ in range(100))  # fmt: skip
    (texts / "a.conllu").write_text("\n".join(sentences))
    (texts / "b.txt").write_text("Geld für den Kre-\ndit und\nden Park.\n", "cp1252")
    (texts / "c.tsv").write_text("file\tyear\nb.txt\t1900\n")
    (texts / "d.pdf").write_bytes(b"%PDF\0")
    return texts.parent, build(texts.parent, "reden", "--model", "blank:de").stdout


@pytest.fixture
def copy(built, tmp_path):
    return shutil.copytree(built[0], tmp_path / "copy")


def test_it_says_what_it_read(built):
    assert built[1].splitlines()[:-1] == [
        "Read as conllu: 1 file, 400 words",
        "Read as text: 1 file, 7 words",
        "Taken as hard-wrapped (if not, use --format lines): reden/b.txt",
        "Decoded as windows-1252 (if not, use --encoding): reden/b.txt",
        "Mended broken words: 1",
        "Passed over reden/c.tsv: it has no field 'text'. Set --field to one of file, year",
        "Passed over reden/d.pdf: it is a document that must first be saved as text",
    ]


def test_a_copy_keeps_its_options_and_its_work_and_names_files_as_they_are_now(copy):
    corpus = read_json(copy / "results/reden/manifest.json")["corpus"]
    (copy / "reden/b.txt").rename(copy / "reden/brief.txt")
    assert "Config key" not in build(copy, "reden", "--encoding", "klingon", succeeds=False).stderr
    (copy / "reden/meta.csv").write_text("file,year\nBrief,1900\nb.txt,1800\n")
    done = build(copy, "reden", "--json", "--metadata", "reden/meta.csv")
    assert StoredRun(copy / "results/reden").documents.table.to_pylist() == [
        {"document": "a.conllu", "file": "a.conllu", "year": None},
        {"document": "brief.txt", "file": "brief.txt", "year": "1900"},
    ]
    assert json.loads(done.stdout)["fields"]["unmatched_rows"] == ["b.txt"]
    assert "Keeping --model blank:de" in done.stderr
    assert read_json(copy / "results/reden/manifest.json")["corpus"] == corpus
    assert [file["file"] for file in json.loads(done.stdout)["files"] if file["hard_wrapped"]] == ["reden/brief.txt"]
    assert read_tsv(copy / "results/reden/files.tsv")[1]["file"] == "reden/brief.txt"


def test_other_text_of_the_same_name_does_not_replace_the_run(copy):
    shutil.copytree(copy / "reden", copy / "more/reden")
    assert "add --run results/reden" in build(copy, "more/reden", succeeds=False).stderr
