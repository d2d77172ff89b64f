import json
import os
import subprocess
from pathlib import Path

import pytest

from planted import write_project
from sensecomp.cli.conda import provide_conda
from workflow import ROOT, run_workflow


@pytest.hookimpl(tryfirst=True)  # before -m selects by the marks, and xdist by the groups
def pytest_collection_modifyitems(items):
    for item in items:
        if "mirror" in item.fixturenames:
            item.add_marker(pytest.mark.mirror)
        # Two condas must not make one environment at once, so one worker takes all the tests that may make any.
        needs_conda = {"planted_run", "gensim"} & {*item.fixturenames} or item.path.parent.name == "end_to_end"
        if not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group("conda" if needs_conda else item.path.stem))


@pytest.fixture(scope="session")
def mirror():
    folder = os.environ.get("SENSECOMP_MIRROR")
    if not folder:
        pytest.skip("needs the data mirror: set SENSECOMP_MIRROR")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def fetched(mirror, tmp_path_factory):
    """A function that unpacks a source of the manifest from the mirror."""
    from sensecomp.fetch.sources import fetch
    from sensecomp.files.packaged import packaged

    folder = tmp_path_factory.mktemp("sources")

    def unpack(name):
        if not (folder / name).exists():
            fetch(name, packaged("resources/sources.yaml")[name], mirror, folder / name)
        return folder / name

    return unpack


@pytest.fixture(scope="session")
def gensim(tmp_path_factory):
    """A function that calls one of gensim_server.py's."""
    prefix = tmp_path_factory.mktemp("gensim") / "environment"
    subprocess.run(
        [provide_conda(), "env", "create", "-q", "-p", prefix, "-f", ROOT / "envs/word2vec.yaml"], check=True
    )
    command = [prefix / "bin/python", "-I", ROOT / "tests/gensim_server.py"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:

        def call(name, path, **options):
            print(json.dumps([name, str(path), options]), file=server.stdin, flush=True)
            return json.loads(server.stdout.readline())

        yield call


@pytest.fixture(scope="session")
def planted_run(tmp_path_factory):
    """A folder in which the whole workflow has run on the planted corpus, and what it printed."""
    folder = tmp_path_factory.mktemp("planted") / "my project"
    write_project(folder)
    return folder, run_workflow(folder).stdout
