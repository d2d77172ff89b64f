"""Write the report. Its text is one Markdown template; the HTML page wraps that and adds the corpus's sentences."""

import base64
import json
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

import matplotlib
import pandas as pd
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt
from matplotlib.figure import Figure

from sensecomp.report.beyond import beyond_tables
from sensecomp.report.cells import estimates
from sensecomp.report.details import detail_tables
from sensecomp.report.figures import draw_figures, experiment_figure
from sensecomp.report.layout import Layout
from sensecomp.report.reference import compare
from sensecomp.report.results import Results
from sensecomp.report.robustness import robustness_table, tagger_table
from sensecomp.report.scores import experiment_table, unscored_summary
from sensecomp.report.style import STYLE
from sensecomp.report.table import Table, escape_markdown
from sensecomp.report.verdicts import (
    comparison_table,
    is_model_labelled,
    tested,
    untested_summary,
    verdict_summary,
    verdict_table,
)
from sensecomp.store.names import ONE_SENSE, REPRODUCED, UNCERTAIN, UNREPRODUCED, UNTESTABLE, plain, read_setting


class Shown(NamedTuple):
    """One experiment in the report."""

    file: str  # the name of its table and its figure
    role: str  # "" for a user's own
    table: Table
    figure: Figure | None
    printed: bool
    good_senses: bool  # whether it belongs in that section


class Tuning(NamedTuple):
    """The supervised recall of a grid's best settings, of the paper's own, and of the baseline."""

    settings: list[str]
    best: str
    paper: str
    baseline: str


def write_report(results: Results, layout: Layout, reference: pd.DataFrame, out: Path) -> None:
    matplotlib.rcParams.update(STYLE)
    scores, seeded = layout.shown(results.scores), results.models_with_senses() | set(layout.seeded)
    tables, figures = _tables(results, layout, seeded), draw_figures(results, layout)
    experiments = shown_experiments(scores, layout, taken={*tables, *figures})
    _save(
        tables | {shown.file: shown.table for shown in experiments},
        figures | {shown.file: shown.figure for shown in experiments if shown.figure},
        out,
    )
    tagged, words = (sum(source[key] for source in results.corpus["sources"]) for key in ("tagged_words", "words"))
    facts = {
        "results": results,
        "tables": tables,
        "figures": figures,
        "experiments": experiments,
        "roles": {shown.role for shown in experiments},
        "verdicts": verdict_summary(results.claims),
        "untested": untested_summary(results.claims, results.untested),
        "unscored": unscored_summary(results.unscored),
        "model_labelled": is_model_labelled(scores).any(),
        "teacher": "the corpus's own tags" if 2 * tagged > words else "spaCy",
        "tuning": _tuning(scores),
        "config": json.dumps(results.config, indent=1, ensure_ascii=False),
        "match": compare(results.scores, reference, seeded),
    }
    (out / "report.md").write_text(_render("report.md", facts, page=False), "utf-8")
    parts = [_html(part, out) for part in re.split(r"(?m)^<!-- page -->$", _render("report.md", facts, page=True))]
    (out / "report.html").write_text(_render("report.html", facts, parts=parts), "utf-8")
    (out / "summary.txt").write_text(_render("summary.txt", facts), "utf-8")


def shown_experiments(scores: pd.DataFrame, layout: Layout, taken: Collection[str] = ()) -> list[Shown]:
    """An experiment's files have its name, with a suffix if another table or figure has that name."""
    found: list[Shown] = []
    for (file, senses), rows in scores.groupby(["experiment", "senses"], sort=False):
        while file in taken or any(file == shown.file for shown in found):
            file += "-senses" if senses else "-phrases"
        printed = not senses and not rows["ablation"].any()
        table, figure = experiment_table(rows, layout), experiment_figure(rows, layout)
        found.append(Shown(file, rows["role"].iloc[0], table, figure, printed, rows["good_senses"].any()))
    return found


def _tables(results: Results, layout: Layout, seeded: Collection[str]) -> dict[str, Table]:
    """Those that this run has rows for, apart from each experiment's own."""
    tables = {
        "claims": verdict_table(results.claims, results.untested),
        "comparisons": comparison_table(results.comparisons),
        **detail_tables(results),
        **beyond_tables(layout.shown(results.scores), layout.shown(results.contrasts), layout),
    }
    if not results.robustness.empty:
        tables["robustness"] = robustness_table(tested(results.claims), results.robustness, layout)
        tables["tagger"] = tagger_table(layout.shown(results.variant_scores), layout, seeded)
    return {name: table for name, table in tables.items() if table.rows}


def _save(tables: Mapping[str, Table], figures: Mapping[str, Figure], out: Path) -> None:
    for folder in ("tables", "figures"):
        (out / folder).mkdir()
    for name, table in tables.items():
        (out / f"tables/{name}.md").write_text(table.markdown(), "utf-8")
        (out / f"tables/{name}.tex").write_text(table.latex(), "utf-8")
    for name, figure in figures.items():
        figure.savefig(out / f"figures/{name}.png", dpi=170, metadata={"Software": None})
        figure.savefig(out / f"figures/{name}.pdf", metadata={"CreationDate": None})


def _render(template: str, facts: Mapping[str, object], **more: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=template.endswith(".html"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"md": escape_markdown, "plain": plain}
    return environment.get_template(template).render(**facts, **more)


def _html(markdown: str, out: Path) -> str:
    """Raw HTML in the Markdown is escaped. Figures are embedded, and tables scroll on a narrow screen."""

    def embed(match: re.Match[str]) -> str:
        return f'<img src="data:image/png;base64,{base64.b64encode((out / match[1]).read_bytes()).decode()}"'

    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(markdown)
    html = re.sub(r'<img src="(figures/[\w.-]+\.png)"', embed, html)
    for verdict, style in ((REPRODUCED, "yes"), (UNCERTAIN, "maybe"), (UNREPRODUCED, "no"), (UNTESTABLE, "none")):
        html = re.sub(rf"<td>({verdict})(?=[<;]| \(model)", rf'<td class="verdict {style}">\1', html)
    html = re.sub(r"(?<=\d) (\[[−.\d]+, [−.\d]+\])(?=</td>)", r' <span class="interval">\1</span>', html)
    return html.replace("<table>", '<div class="scroll"><table>').replace("</table>", "</table></div>")


def _tuning(scores: pd.DataFrame) -> Tuning | None:
    """For the experiment whose role says which setting its paper chose."""
    rows = scores[scores["chosen"].astype(bool) & (scores["metric"] == "supervised_recall")]
    rows = rows.assign(estimate=estimates(rows))
    grid = rows[(rows["setting"] != "") & rows["value"].notna()]
    if grid.empty:
        return None
    best = grid[grid["value"] == grid["value"].max()]
    chosen = {(key, str(value)) for key, value in grid["chosen"].iloc[0].items()}
    papers = (row.estimate for row in grid.itertuples() if chosen.issubset(read_setting(row.setting).items()))
    baseline = rows.loc[rows["model"] == ONE_SENSE, "estimate"]
    return Tuning(list(best["label"]), best["estimate"].iloc[0], next(papers, ""), baseline.iloc[0])
