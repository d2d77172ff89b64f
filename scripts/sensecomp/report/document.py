"""Write the report. Its text is one Markdown template; the HTML page wraps that and adds the corpus's sentences."""

import base64
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt

from sensecomp.report.beyond import beyond_tables
from sensecomp.report.details import detail_tables
from sensecomp.report.figures import draw_figures
from sensecomp.report.reference import compare
from sensecomp.report.results import Results
from sensecomp.report.robustness import robustness_tables
from sensecomp.report.scores import (
    SCALES,
    TITLES,
    Row,
    estimate,
    experiment_tables,
    is_model_labelled,
    label,
    verdict_summary,
    verdict_table,
)
from sensecomp.report.table import escape_markdown
from sensecomp.store.names import REPRODUCED, UNCERTAIN, UNREPRODUCED, plain, read_setting

PAPERS_CHOICE = {"word_g2_threshold": "15", "collocation_g2_threshold": "10", "edge_threshold": "0.05"}


def write_report(results: Results, reference: Sequence[Row], out: Path) -> None:
    experiments = experiment_tables(results.scores)
    tables = {"claims": verdict_table(results.claims), **detail_tables(results), **experiments}
    tables |= beyond_tables(results.scores, results.contrasts)
    tables |= (
        robustness_tables(results.claims, results.robustness, results.variant_scores) if results.robustness else {}
    )
    figures = draw_figures(results)
    for folder in ("tables", "figures"):
        (out / folder).mkdir()
    for name, table in tables.items():
        (out / f"tables/{name}.md").write_text(table.markdown(), "utf-8")
        (out / f"tables/{name}.tex").write_text(table.latex(), "utf-8")
    for name, figure in figures.items():
        figure.savefig(out / f"figures/{name}.png", dpi=170, metadata={"Software": None})
        figure.savefig(out / f"figures/{name}.pdf", metadata={"CreationDate": None})

    tagged, words = (sum(source[key] for source in results.corpus["sources"]) for key in ("tagged_words", "words"))
    facts = {
        "results": results,
        "tables": tables,
        "figures": figures,
        "own_experiments": [name for name in experiments if name not in (*TITLES, "beyond-senses")],
        "verdicts": verdict_summary(results.claims),
        "model_labelled": any(map(is_model_labelled, results.scores)),
        "teacher": "the corpus's own tags" if 2 * tagged > words else "spaCy",
        "tuning": _tuning(results.scores),
        "config": json.dumps(results.config, indent=1, ensure_ascii=False),
        "match": compare(results.scores, reference),
    }
    (out / "report.md").write_text(_render("report.md", facts, page=False), "utf-8")
    parts = [_html(part, out) for part in re.split(r"(?m)^<!-- page -->$", _render("report.md", facts, page=True))]
    (out / "report.html").write_text(_render("report.html", facts, parts=parts), "utf-8")
    phrases = {row["experiment"] for row in results.scores if row["metric"] in SCALES}
    printed = [
        table.text() for name, table in experiments.items() if name in phrases and not name.startswith("ablation")
    ]
    summary = _render("summary.txt", facts, printed=printed)
    (out / "summary.txt").write_text(summary, "utf-8")


def _render(template: str, facts: dict[str, Any], **more: Any) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=template.endswith(".html"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"md": escape_markdown, "plain": plain, "estimate": estimate, "label": label}
    return environment.get_template(template).render(**facts, **more)


def _html(markdown: str, out: Path) -> str:
    """Raw HTML in the Markdown is escaped. Figures are embedded, and tables scroll on a narrow screen."""

    def embed(match: re.Match[str]) -> str:
        return f'<img src="data:image/png;base64,{base64.b64encode((out / match[1]).read_bytes()).decode()}"'

    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(markdown)
    html = re.sub(r'<img src="(figures/[\w.-]+\.png)"', embed, html)
    for verdict, style in ((REPRODUCED, "yes"), (UNCERTAIN, "maybe"), (UNREPRODUCED, "no")):
        html = re.sub(rf"<td>({verdict})(?=<| \(model)", rf'<td class="verdict {style}">\1', html)
    html = re.sub(r"(?<=\d) (\[[−.\d]+, [−.\d]+\])(?=</td>)", r' <span class="interval">\1</span>', html)
    return html.replace("<table>", '<div class="scroll"><table>').replace("</table>", "</table></div>")


def _tuning(scores: Sequence[Row]) -> dict[str, Any] | None:
    """The settings with the best supervised recall, the paper's own, and the baseline."""
    rows = [row for row in scores if row["experiment"] == "reddy-tuning" and row["metric"] == "supervised_recall"]
    grid = [row for row in rows if row["setting"]]
    if not grid:
        return None
    top = max(float(row["value"]) for row in grid)
    return {
        "best": [row for row in grid if float(row["value"]) == top],
        "paper": next((row for row in grid if PAPERS_CHOICE.items() <= read_setting(row["setting"]).items()), None),
        "baseline": next(row for row in rows if row["model"] == "most-frequent-sense"),
    }
