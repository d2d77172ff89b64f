import pytest

from sensecomp.errors import InputError
from sensecomp.model.methods import find_method


def test_a_plugin_never_gets_another_plugins_module(tmp_path):
    for name in "ab":
        (tmp_path / name).mkdir()
        (tmp_path / name / "its_own.py").write_text(f"NAME = {name!r}")
        (tmp_path / name / "mine.py").write_text("import its_own\ndef compose(vectors): return its_own.NAME")
    assert find_method("compose", {"file": str(tmp_path / "a/mine.py"), "parameters": {}})(None) == "a"
    with pytest.raises(InputError, match="share a name"):
        find_method("compose", {"file": str(tmp_path / "b/mine.py"), "parameters": {}})
