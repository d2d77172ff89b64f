import pytest

from sensecomp.config.methods import all_methods
from sensecomp.errors import InputError


def test_our_own_methods_are_found_with_their_settings_and_needs():
    found = all_methods({"plugins": {}})
    assert found["compose"]["dilation"].settings == {"stretch": False}
    assert found["select"]["dynamic"].takes == ["phrase", "space", "relations"]
    assert found["induce"]["hierarchical"].needs.bytes_per_pair > found["induce"]["graph"].needs.bytes_per_pair > 0


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def other(): pass", "with a function induce, select or compose"),
        ("def select(phrase, corpus): pass", r"select\(phrase, \[space\]"),
        *((f"NEEDS = {needs}\ndef compose(vectors): pass", "line 1: write NEEDS") for needs in
          ("{'memory': 1}", "{'threads': 0}", "{'threads': 1.5}", "{'memory_mb': '4G'}", "{'threads': count()}", "4")),
        ("NEEDS = {'environment': 'gone.yaml'}\ndef compose(vectors): pass", "there is no file .*gone.yaml"),
    ],
)  # fmt: skip
def test_a_bad_plugin_is_explained(tmp_path, source, message):
    (tmp_path / "mine.py").write_text(source)
    with pytest.raises(InputError, match=message):
        all_methods({"plugins": {"mine": str(tmp_path / "mine.py")}})
