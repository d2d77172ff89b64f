from sensecomp.cli.output import BOLD, PLAIN, print_concordance, print_table


def test_a_shared_value_stands_above_and_lists_below(capsys):
    header = ["word", "share", "note", "status", "top_words", "examples"]
    print_table(header, [["a", 0.5, None, "ok", ["x", "y"], ["One\x1b."]], ["a", 0.25, None, "ok", [], []]])
    assert capsys.readouterr().out == "word: a\nshare\n0.500\n    top words: x y\n    “One .”\n0.250\n"


def test_a_single_row_keeps_its_columns(capsys):
    print_table(["word", "count"], [["bank", 3]])
    assert capsys.readouterr().out == "word  count\nbank  3\n"


def test_a_concordance_is_aligned_and_fits_the_terminal(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "70")
    header = ["document", "file", "year", "left", "match", "right", "sense"]
    rows = [["a" * 40, "f", "1850", "far " * 50, "banks", " on" * 50, 1], ["b", "f", None, "\x1b\t", "Bank", ".", None]]
    print_concordance(header, iter(rows))
    _, long, short = capsys.readouterr().out.splitlines()
    assert long.index(BOLD) == short.index(BOLD) and short.count("\x1b") == 2
    assert len(long.replace(BOLD, "").replace(PLAIN, "")) == 70
