"""The tutorial and the page on models, followed as a reader would."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

import sensecomp
from sensecomp.files.plain import read_tsv
from workflow import ROOT, SENSECOMP, steps


def follow(page, folder):
    """Save each block that the page names, and run each other one of commands or Python. Gives what they printed."""
    printed, path = "", f"{Path(SENSECOMP).parent}{os.pathsep}{os.environ['PATH']}"
    for before, language, block in re.findall(
        r"(?s)(.*?)```(\w+)\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8")
    ):
        if name := re.search(r"Save this as `(.+?)`", before):
            (folder / name[1]).write_text(block)
        elif language in ("sh", "python"):
            command = ["sh", "-ec", block] if language == "sh" else [sys.executable, "-c", block]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True, env=os.environ | {"PATH": path})
            assert not done.returncode, block + done.stderr[-3000:]
            printed += done.stdout
    return printed


@pytest.fixture(scope="module")
def tutorial(planted_run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tutorial")
    shutil.copytree(planted_run[0] / "texts", folder / "texts")
    more = "They borrowed money. The loans were costly. The jury accused the thief. We arrested the robber. "
    more += "The boat reached the river and crossed the water. "
    (folder / "texts/more.txt").write_text("\n\n".join(f"{more}It was {year}." for year in range(1900, 1990)))
    rows = (f"{i:03}.txt,{'wikipedia' if i % 2 else 'eltec'},{1800 + 2 * i}\n" for i in range(100))
    (folder / "metadata.csv").write_text("file,source,date\n" + "".join(rows))
    return folder, follow("tutorial.md", folder)


def test_the_tutorial(tutorial):
    folder, printed = tutorial
    assert "Built results/texts from" in printed and "last_word" in printed
    assert all((folder / name).stat().st_size for name in ("bank.png", "periods.png", "bank.html"))
    assert "\teltec\t" in printed and "p_corrected" in printed
    book = openpyxl.load_workbook(folder / "study.xlsx")
    assert book.sheetnames == ["senses", "pairs"]
    similarities = [row[3] for row in list(book["pairs"].values)[1:]]
    assert min(similarities[::2]) > max(similarities[1::2])
    scores = read_tsv(folder / "results/study/scores.tsv")
    assert {"best", "single", "dynamic", "M3", "compound"} <= {row["model"] for row in scores}
    assert "mine, on mine" in (folder / "results/study/report.html").read_text()
    asked = [line.split(",")[2] for line in (folder / "scores.csv").read_text().splitlines()[1:]]
    assert asked == [row["model"] for row in scores]
    assert len(steps(folder, "index")) == 1, "the run reused the build"


def test_plugins_and_what_editing_one_reruns(tutorial):
    folder = tutorial[0]
    assert "floor=-0.1" in follow("models.md", folder)
    rows = {
        (row["model"], row["setting"], row["composition"]) for row in read_tsv(folder / "results/plugins/scores.tsv")
    }
    assert {("pulled", "", "add"), ("pulled", "floor=0", "peak"), ("simple", "", "mult")} < rows

    def ask(*arguments):
        return subprocess.check_output([SENSECOMP, *arguments], cwd=folder, text=True)

    def planned_after(file, old, new):
        text = (folder / file).read_text()
        (folder / file).write_text(text.replace(old, new))
        planned = dict(re.findall(r"(?m)^(\w+) +(\d+)$", ask("run", "-n", "--configfile", "plugins.yaml")))
        senses = ask("senses", "bat", "--model", "simple", "--run", "results/plugins", "--json").count("share")
        (folder / file).write_text(text)
        return {
            rule: count for rule, count in planned.items() if rule in ("induce", "select", "compose", "count")
        }, senses

    assert planned_after("peak.py", "max", "min") == ({"compose": "1"}, 3)
    assert planned_after("pull.py", "1 - pull", "1") == ({"select": "1", "compose": "1"}, 3)
    assert planned_after("commonest.py", "[:most]", "[:2]") == ({"induce": "5", "select": "1", "compose": "1"}, 2)


def test_a_plugin_that_is_edited_while_python_runs_asks_for_a_restart(tutorial):
    folder = tutorial[0]
    run, plugin = sensecomp.load(folder / "results/plugins"), folder / "commonest.py"
    assert len(run.senses("wing", "simple")) == 3
    text = plugin.read_text()
    plugin.write_text(text.replace("[:most]", "[:2]"))
    for opened in (run, sensecomp.load(folder / "results/plugins")):
        with pytest.raises(sensecomp.InputError, match=r"commonest\.py has changed .* Start Python again"):
            opened.senses("moth", "simple")
    plugin.write_text(text)


@pytest.mark.slow
def test_a_plugin_with_an_environment_of_its_own(tutorial):
    folder = tutorial[0]
    (folder / "needs.yaml").write_text("dependencies: [toolz]")
    (folder / "needy.py").write_text("import toolz\n\ndef compose(vectors):\n    return toolz.last(vectors)\n")
    config = ["plugins={needy: {file: needy.py, environment: needs.yaml}}", "models={static: {composition: needy}}"]
    subprocess.run(
        [SENSECOMP, "run", "--configfile", "study.yaml", "--config", "name=needy", *config], cwd=folder, check=True
    )
    assert "needy" in {row["composition"] for row in read_tsv(folder / "results/needy/scores.tsv")}
