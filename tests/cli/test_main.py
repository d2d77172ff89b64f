import subprocess
import tomllib

import pytest

from workflow import ROOT, SENSECOMP

CUT = b'{"format": 2, "corp'


def test_the_version_is_the_packages():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert subprocess.check_output([SENSECOMP, "--version"], text=True) == f"sensecomp {version}\n"


@pytest.mark.parametrize("arguments", [["senses"], ["compare", "tea"], ["build"], ["export", "--out"], ["run"]])
def test_a_byte_that_is_not_utf8_is_shown(tmp_path, arguments):
    done = subprocess.run([SENSECOMP, *arguments, b"caf\xe9"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1 and done.stderr.startswith("The argument 'caf\\xe9' has a byte that isn't UTF-8")


@pytest.mark.parametrize(
    ("arguments", "content"),
    [
        *((["senses", "bank"], content) for content in (b"", CUT, b'{"a": "\xc3', b"[]", b"{}")),
        *((arguments, CUT) for arguments in (["prune"], ["build", "texts"], ["run", "-n"])),
    ],
)
def test_a_damaged_manifest_is_named(tmp_path, arguments, content):
    name = "open100m" if arguments[0] == "run" else "texts"
    for folder in ("texts", "results/store", f"results/{name}"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / f"results/{name}/manifest.json").write_bytes(content)
    done = subprocess.run([SENSECOMP, *arguments], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert f"results/{name}/manifest.json is cut short or damaged" in done.stderr
