"""The workflow outside the checkout."""

import os
import shutil
import subprocess
import sys

import pytest
import yaml
from platformdirs import user_cache_path

from planted import CONFIG, write_project
from sensecomp.cli.conda import provide_conda
from sensecomp.fetch.sources import fetch
from sensecomp.files.packaged import packaged
from sensecomp.files.plain import read_json
from workflow import ROOT, SENSECOMP, results, run_workflow, steps


def test_init_writes_the_commented_defaults_once_and_run_reads_them(tmp_path):
    subprocess.run([SENSECOMP, "init"], cwd=tmp_path, check=True)
    text = (tmp_path / "sensecomp.yaml").read_text()
    assert yaml.safe_load(text) == packaged("config/config.yaml") and "# p1" in text
    (tmp_path / "sensecomp.yaml").write_text(text.replace("name: open100m #", "name: mine #", 1))
    again = subprocess.run([SENSECOMP, "init"], cwd=tmp_path, capture_output=True, text=True)
    assert again.returncode and "exists already" in again.stderr
    assert "results/mine/scores.tsv" in subprocess.check_output([SENSECOMP, "run", "-n"], cwd=tmp_path, text=True)


def test_another_workflow_can_use_ours_as_a_module(planted_run, tmp_path):
    write_project(tmp_path)
    shutil.copytree(planted_run[0] / "results/store", tmp_path / "results/store")
    (tmp_path / "Snakefile").write_text(
        f"module sensecomp:\n    snakefile: {str(ROOT / 'Snakefile')!r}\n    config: {CONFIG!r}\n\n"
        "use rule * from sensecomp as sense_*\n\n"
        "rule count:\n    input: rules.sense_collect.output.scores\n    output: 'lines.txt'\n    shell: 'wc -l < {input} > {output}'\n"
    )
    path = f"{provide_conda().parent}{os.pathsep}{os.environ['PATH']}"
    options = ["--cores", "2", "--sdm", "conda", "--conda-prefix", user_cache_path("sensecomp") / "envs"]
    subprocess.run(
        [sys.executable, "-m", "snakemake", "count", *options],
        cwd=tmp_path,
        check=True,
        env=os.environ | {"PATH": path},
    )
    assert int((tmp_path / "lines.txt").read_text()) == 63
    assert results(tmp_path) == results(planted_run[0])


def test_a_built_mirror_serves_its_source(mirror, tmp_path):
    write_project(tmp_path)
    run_workflow(tmp_path, "mirror/benchmarks/ksp2013.tar.zst", SENSECOMP_MIRROR=str(mirror))
    source = packaged("resources/sources.yaml")["ksp2013"] | {"url": (tmp_path / "gone").as_uri()}
    fetch("ksp2013", source, tmp_path / "mirror", tmp_path / "out")
    assert (tmp_path / "out/code/evaluation/KS2013-CoNLL.txt").stat().st_size == source["bytes"]


@pytest.mark.slow
@pytest.mark.parametrize("way", ["wheel", "git"])
def test_installed_in_a_clean_environment(planted_run, tmp_path, way):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    pip = [tmp_path / "venv/bin/pip", "--quiet"]
    if way == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
    subprocess.run(
        [*pip, "install", next(tmp_path.glob("*.whl")) if way == "wheel" else f"git+{ROOT.as_uri()}"], check=True
    )
    write_project(folder := tmp_path / "a folder")
    (folder / "config.yaml").rename(folder / "sensecomp.yaml")
    subprocess.run([tmp_path / "venv/bin/sensecomp", "run"], cwd=folder, check=True)
    assert results(folder) == results(planted_run[0])
    assert all("venv" in read_json(step / "step.json")["library"] for step in steps(folder))
    assert not list(tmp_path.glob("venv/lib/*/site-packages/**/sensecomp/bench"))
