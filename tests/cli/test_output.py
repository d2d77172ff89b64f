from sensecomp.cli.output import print_table


def test_a_shared_value_stands_above_and_lists_below(capsys):
    header = ["word", "share", "note", "status", "top_words", "examples"]
    print_table(header, [["a", 0.5, None, "ok", ["x", "y"], ["One\x1b."]], ["a", 0.25, None, "ok", [], []]])
    assert capsys.readouterr().out == "word: a\nshare\n0.500\n    top words: x y\n    “One .”\n0.250\n"


def test_a_single_row_keeps_its_columns(capsys):
    print_table(["word", "count"], [["bank", 3]])
    assert capsys.readouterr().out == "word  count\nbank  3\n"
