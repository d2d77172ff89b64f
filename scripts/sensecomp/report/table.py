"""A table of text, written as Markdown, LaTeX or plain text. Whatever its cells hold stays text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

LATEX = {
    **{character: "\\" + character for character in "&%$#_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "[": "{[}", "]": "{]}"},
    **{"<": "$<$", ">": "$>$", "|": "$|$", "≤": r"$\leq$", "−": "$-$", "ρ": r"$\rho$", "§": r"\S{}"},
    **{"√": r"$\surd$", "×": r"$\times$"},
}


def escape_markdown(text: object) -> str:
    """Brackets alone make no link, so only one that is followed by a target is escaped."""
    return re.sub(r"[\\`*_<>|&#~$]|\](?=[(\[:])", lambda match: "\\" + match[0], " ".join(str(text).split()))


@dataclass
class Table:
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    labels: int = 1  # the leading columns that hold words; the rest hold numbers

    @classmethod
    def of(cls, caption: str, columns: Iterable[tuple[str, Iterable[str]]], labels: int = 1) -> Self:
        """From each column's heading and cells, as a dict's or a data frame's `items` gives them."""
        header, cells = zip(*columns)
        return cls(caption, header, list(zip(*cells, strict=True)), labels)

    def column(self, heading: str) -> list[str]:
        return [row[self.header.index(heading)] for row in self.rows]

    def without_empty_columns(self) -> "Table":
        kept = [i for i in range(len(self.header)) if any(row[i] for row in self.rows)]
        rows = [[row[i] for i in kept] for row in self.rows]
        return Table(self.caption, [self.header[i] for i in kept], rows, sum(i < self.labels for i in kept))

    def markdown(self) -> str:
        rule = ["---" if i < self.labels else "--:" for i in range(len(self.header))]
        lines = [map(escape_markdown, self.header), rule, *(map(escape_markdown, row) for row in self.rows)]
        return f"*{escape_markdown(self.caption)}*\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)

    def latex(self) -> str:
        """Needs the package booktabs. Columns of long text share the room, and wrap."""
        table = str.maketrans(LATEX)
        header, *rows = (
            " & ".join(cell.translate(table) for cell in row) + r" \\" for row in (self.header, *self.rows)
        )
        long = [width > 28 for width in self._widths()]
        wrapped = rf"p{{{0.5 / max(sum(long), 1):.2f}\linewidth}}"
        sides = ["l" if i < self.labels else "r" for i in range(len(self.header))]
        columns = "".join(wrapped if wraps else side for wraps, side in zip(long, sides))
        lines = [r"\begin{table*}", r"\centering\footnotesize", rf"\begin{{tabular}}{{{columns}}}", r"\toprule", header]
        lines += [r"\midrule", *rows, r"\bottomrule", r"\end{tabular}", rf"\caption{{{self.caption.translate(table)}}}"]
        return "\n".join([*lines, r"\end{table*}", ""])

    def text(self) -> str:
        widths = self._widths()
        lines = [
            "  ".join(
                cell.ljust(w) if i < self.labels else cell.rjust(w) for i, (cell, w) in enumerate(zip(row, widths))
            )
            for row in (self.header, ["-" * width for width in widths], *self.rows)
        ]
        return "\n".join([self.caption, *map(str.rstrip, lines), ""])

    def _widths(self) -> list[int]:
        return [max(map(len, column)) for column in zip(self.header, *self.rows)]
