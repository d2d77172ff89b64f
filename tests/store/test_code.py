import pytest

from sensecomp.errors import InputError
from sensecomp.store.code import code_digest, with_imports


def test_relative_imports_and_packages_are_followed(tmp_path):
    sources = {
        "mine.py": "def f():\n    import tools.a",
        "tools/__init__.py": "",
        "tools/a.py": "from . import b\nfrom .deep.c import g",
        "tools/b.py": "import top",
        "tools/deep/c.py": "from ..d import h",
        "tools/d.py": "import json",
        "top.py": "",
    }
    (tmp_path / "tools/deep").mkdir(parents=True)
    for name, source in (sources | {"unused.py": ""}).items():
        (tmp_path / name).write_text(source)
    assert with_imports([tmp_path / "mine.py"]) == sorted(tmp_path / name for name in sources)


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("def f():\n    return 1", '"""About."""\ndef f():\n    """One."""\n    return (1)  # one', True),
        ("x = 'a'", 'x = "a"', True),
        ("x = 1", "x = 1.0", False),
        ("x = 0", "x = False", False),
        ("x = None", "x = []", False),
        ("x = 'a'", "x = 'b'", False),
        ("x[1:]", "x[:1]", False),
        ("def f(*, a=1, b): pass", "def f(*, a, b=1): pass", False),
        ("if a:\n    b\nc", "if a:\n    b\n    c", False),
    ],
)
def test_only_the_meaning_counts(tmp_path, first, second, same):
    digests = []
    for source in (first, second):
        (tmp_path / "a.py").write_text(source)
        digests.append(code_digest([tmp_path / "a.py"]))
    assert (digests[0] == digests[1]) == same


def test_a_syntax_error_is_placed(tmp_path):
    (tmp_path / "a.py").write_text("x = 1\ndef")
    with pytest.raises(InputError, match=r"a\.py, line 2"):
        code_digest([tmp_path / "a.py"])
