"""Draw docs/rules.svg: `snakemake --rulegraph`, less the edges that others imply, with a box around each stage."""

import re
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).resolve().parent

printed = subprocess.check_output([sys.executable, "-m", "snakemake", "--rulegraph"], cwd=DOCS.parent, text=True)
names = dict(re.findall(r'(\d+)\[label = "(\w+)"', printed))
lines = sorted(f"{names[a]} -> {names[b]}" for a, b in re.findall(r"(\d+) -> (\d+)", printed) if a != b)
for file in sorted(DOCS.parent.glob("rules/*.smk")):
    rules = [rule for rule in re.findall(r"(?m)^rule (\w+):", file.read_text("utf-8")) if rule in names.values()]
    lines.append(f"subgraph cluster_{file.stem} {{ label={file.stem}; {' '.join(rules)} }}")
style = """graph [fontname=Helvetica, fontcolor="#0072B2", labeljust=l, style="filled,rounded", color="#eaf2f8"]
graph [ranksep=0.25]
node [fontname=Helvetica, fontsize=11, shape=box, style="filled,rounded", fillcolor=white, height=0.3]
edge [color="#555555", arrowsize=0.6]"""
reduced = subprocess.check_output(["tred"], input="\n".join(["digraph rules {", style, *lines, "}"]), text=True)
subprocess.run(["dot", "-Tsvg", "-o", DOCS / "rules.svg"], input=reduced, text=True, check=True)
