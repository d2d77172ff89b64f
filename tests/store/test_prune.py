"""On stores of empty steps, with runs that name them."""

import errno
import os
import pty
import shutil
import subprocess
from pathlib import Path

import pytest

from sensecomp.files.plain import write_json
from sensecomp.store.manifest import record_plan
from sensecomp.store.prune import plan_pruning, prune
from sensecomp.store.users import sign_in, sign_in_from_afar
from workflow import SENSECOMP


def add_step(store, name):
    (store / "count" / name).mkdir(parents=True)
    (store / "count" / name / "step.json").write_text("{}")
    return name


def add_run(results, name, word=None):
    """With one step of its own, which is called `word`."""
    record_plan(results / name, [], [add_step(results / "store", f"{word or name}-0123abcd")])
    (results / "store/requests" / name).mkdir(parents=True, exist_ok=True)
    sign_in(results / name)
    return results / name


def add_older_run(results, name):
    """As version 0.2 stored it."""
    step = add_step(results / "store", f"{name}-0123456789ab")
    (results / name).mkdir()
    for file in ("manifest.json", ".planned.json"):
        write_json(results / name / file, {"format": 1, "opted_in": [], "steps": [f"../store/count/{step}"]})
    (results / "store/logs").mkdir(exist_ok=True)
    (results / f"store/logs/collect-{name}.log").touch()
    return results / name


def linked(folder, results):
    folder.mkdir(parents=True)
    (folder / "store").symlink_to(results / "store")
    return folder


def left_by_pruning(results, force=False):
    prune(plan_pruning(results, force))
    return {path.name.split("-")[0] for path in (results / "store/count").iterdir()}


@pytest.fixture
def results(tmp_path):
    """With a run `own`, and a step that no run uses."""
    folder = tmp_path / "home/work/project/results"
    add_step(folder / "store", "unused-0123abcd")
    add_run(folder, "own")
    return folder


@pytest.fixture
def far(tmp_path, results):
    """The results/ of a project that links to the store, and lies where no search looks."""
    return linked(tmp_path / "far/away/results", results)


def test_a_deleted_run_and_an_earlier_plan_lose_their_steps(results, far):
    for place, name in ((results, "a"), (far, "b")):
        shutil.rmtree(add_run(place, name))
    add_run(far, "c", "before")
    add_run(far, "c", "after")
    assert left_by_pruning(results) == {"own", "after"}
    assert len(list(results.glob("store/runs/*"))) == 2


def test_projects_that_share_a_store_keep_each_others_runs(results, far):
    add_run(far, "own", "theirs")
    add_older_run(results, "older")
    assert left_by_pruning(far) == left_by_pruning(results) == {"own", "theirs", "older"}


def test_a_moved_run_keeps_its_steps_until_it_is_deleted(results, tmp_path):
    add_run(results, "a", "moved").rename(tmp_path / "aside")
    assert left_by_pruning(results, force=True) == {"own", "moved"}
    add_run(results, "a", "successor")
    assert left_by_pruning(results, force=True) == {"own", "moved", "successor"}
    shutil.rmtree(tmp_path / "aside")
    assert left_by_pruning(results) == {"own", "successor"}


def test_a_moved_project_keeps_its_steps(results, far):
    add_run(far, "a")
    far.parent.rename(far.parent.with_name("renamed"))
    assert left_by_pruning(results, force=True) == {"own", "a"}


def test_a_project_on_a_disk_that_is_not_there_is_spared_unless_forced(results, far, monkeypatch):
    def across_disks(*_):
        raise OSError(errno.EXDEV, "Invalid cross-device link")

    monkeypatch.setattr(Path, "hardlink_to", across_disks)
    add_run(far, "a")
    assert left_by_pruning(results, force=True) == {"own", "a"}
    shutil.rmtree(far)
    assert plan_pruning(results).spared == [str(far / "a")] and left_by_pruning(results) == {"own", "a"}
    assert left_by_pruning(results, force=True) == {"own"} and not plan_pruning(results).spared


@pytest.mark.parametrize("place", ["archive/2026", "results/old", "../neighbour/results"])
@pytest.mark.parametrize("add", [add_run, add_older_run])
def test_a_copy_in_or_beside_the_project_is_found(results, place, add):
    shutil.copytree(add(results, "a"), linked(results.parent / place, results) / "copy")
    shutil.rmtree(results / "a")
    assert left_by_pruning(results, force=True) == {"own", "a"}


def test_an_older_run_out_of_sight_is_spared_and_signs_in_when_queried(results, far):
    run = add_older_run(far, "a")
    shutil.rmtree(add_older_run(results, "deleted"))
    assert plan_pruning(results).spared == ["a", "deleted"] and left_by_pruning(results) == {"own", "a", "deleted"}
    sign_in_from_afar(run)
    assert plan_pruning(results).spared == ["deleted"] and left_by_pruning(results, force=True) == {"own", "a"}


def test_an_older_run_that_was_made_again_frees_its_old_steps(results):
    (add_older_run(results, "a") / "manifest.json").unlink()
    add_run(results, "a", "new")
    assert left_by_pruning(results) == {"own", "new"}


def test_a_copied_project_has_a_store_of_its_own(results, far):
    add_run(far, "a")
    copy = shutil.copytree(results.parent, results.parent.with_name("copy")) / "results"
    (copy.parent / "site").mkdir()
    (copy.parent / "site/manifest.json").write_text("another program's")
    assert left_by_pruning(copy) == {"own"} and left_by_pruning(results) == {"own", "a"}


@pytest.mark.parametrize(
    ("typed", "options", "removes"),
    [(b"y\n", [], True), (b"\n", [], False), (b"\x04", [], False), (b"", ["--yes"], True), (b"", ["-n"], False)],
)
def test_at_a_terminal_it_lists_and_asks(results, typed, options, removes):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, typed)
    command = [SENSECOMP, "prune", *options]
    done = subprocess.run(command, cwd=results.parent, stdin=terminal, capture_output=True, text=True, timeout=60)
    os.close(keyboard)
    os.close(terminal)
    assert done.returncode == 0 and "count/unused-0123abcd" in done.stdout
    assert ("[y/N]" in done.stderr) == bool(typed)
    assert (results / "store/count/unused-0123abcd").exists() != removes


def test_without_a_terminal_it_does_not_ask(results):
    printed = subprocess.check_output([SENSECOMP, "prune"], cwd=results.parent, stdin=subprocess.DEVNULL, text=True)
    assert printed == "results/store/count/unused-0123abcd\nRemoved 1 steps, 0 MB.\n"


def test_a_runs_name_is_not_taken_for_a_choice(results):
    add_run(results, "run-20270104", "dated")
    add_older_run(results, "old-20261231")
    pruning = plan_pruning(results)
    assert not [path for path in (*pruning.steps, *pruning.records) if "-202" in path.name]
