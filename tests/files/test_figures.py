import pytest
from matplotlib.figure import Figure

from sensecomp.errors import InputError
from sensecomp.files.figures import save_figure


@pytest.mark.parametrize(("name", "start"), [("a.png", b"\x89PNG"), ("a.PDF", b"%PDF"), ("a.svg", b"<?xml")])
def test_only_our_own_figure_is_replaced(tmp_path, name, start):
    Figure().savefig(out := tmp_path / name)
    theirs = out.read_bytes()
    with pytest.raises(InputError, match="left alone"):
        save_figure(Figure((1, 1)), out)
    assert out.read_bytes() == theirs
    save_figure(Figure((1, 1)), out, force=True)
    first = out.read_bytes()
    save_figure(Figure((2, 2)), out)
    assert out.read_bytes().startswith(start) and out.read_bytes() not in (first, theirs)
    out.chmod(0o444)
    with pytest.raises(InputError, match="read-only"):
        save_figure(Figure(), out)


def test_a_pdf_that_was_annotated_since_is_left_alone(tmp_path):
    save_figure(Figure(), out := tmp_path / "a.pdf")
    out.write_bytes(out.read_bytes() + b"9 0 obj << /Type /Annot >> endobj\n%%EOF\n")
    with pytest.raises(InputError, match="left alone"):
        save_figure(Figure(), out)


def test_an_unknown_ending_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"End its name with \.png"):
        save_figure(Figure(), tmp_path / "a.csv")
