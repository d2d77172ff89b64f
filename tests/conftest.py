import os
from pathlib import Path

import pytest

from planted import write_project
from workflow import run_workflow


@pytest.hookimpl(tryfirst=True)  # before -m selects by the marks
def pytest_collection_modifyitems(items):
    for item in items:
        if "mirror" in item.fixturenames:
            item.add_marker(pytest.mark.mirror)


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
def planted_run(tmp_path_factory):
    """A folder in which the whole workflow has run on the planted corpus, and what it printed."""
    folder = tmp_path_factory.mktemp("planted") / "my project"
    write_project(folder)
    return folder, run_workflow(folder).stdout
