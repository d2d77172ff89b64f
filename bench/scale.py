"""`make bench-scale`: the target papers on 10M, 100M and 1B words. The last is made up, and is for timing only."""

import os
import sys
import tempfile
import zlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from bench.runs import clean_texts, timed_run
from sensecomp.annotate.paragraphs import read_shard
from sensecomp.report.results import Results
from sensecomp.report.table import Table

COPIES, RARE, PARTS = 10, 5, 100
OVERHEAD = 1.2  # seconds that Snakemake and conda take to start a job


def write_copies(texts: Sequence[Path], out: Path) -> None:
    """Repeat the corpus. Each further copy respells its own half of the rare words, so the vocabulary keeps growing."""
    counts: Counter[str] = Counter()
    for part in range(PARTS):
        counts.update(" ".join(read_shard(texts, part, PARTS)["text"].to_pylist()).split())
    rare = [word for word, count in counts.items() if count <= RARE and word.isalpha()]
    for copy in range(COPIES):
        altered = {w: f"{w[:2]}{chr(97 + copy)}z{w[2:]}" for w in rare if copy and zlib.crc32(w.encode()) >> copy & 1}
        for part in range(PARTS):
            lines = [
                ("</doc>\n<doc >\ntitle\n" if row["starts_document"] else "")
                + " ".join([altered.get(w, w) for w in row["text"].split()])
                for row in read_shard(texts, part, PARTS).to_pylist()
            ]
            (out / f"{copy}-{part:03}.txt").write_text("\n".join(lines) + "\n", "utf-8")


def critical_path(results: Results) -> float:
    """The seconds of the longest chain of jobs. Steps come after those that they need."""
    ends: dict[str, float] = {}
    for path, step in zip(results.manifest["steps"], results.steps, strict=True):
        start = max((ends[needed] for needed in step["inputs"]), default=0)
        ends[os.path.normpath(f"results/{results.folder.name}/{path}")] = start + step["cost"]["cpu_seconds"] + OVERHEAD
    return max(ends.values())


def measure(folder: Path, *config: str) -> list[str]:
    timed_run(folder, "papers", "--config", "name=scale", *config)
    return summarise(Results(folder / "results/scale"))


def summarise(results: Results) -> list[str]:
    stored = sum(file.stat().st_size for file in (results.folder / results.manifest["corpus"]).iterdir())
    seconds = sum(step["cost"]["cpu_seconds"] for step in results.steps)
    path, shared = critical_path(results), (seconds + OVERHEAD * len(results.steps)) / 16
    for rule in dict.fromkeys(step["rule"] for step in results.steps):
        costs = [step["cost"] for step in results.steps if step["rule"] == rule]
        longest, peak = (max(each[key] for each in costs) for key in ("cpu_seconds", "peak_mb"))
        print(
            f"{results.corpus['words']:,} words, {rule}: {len(costs)} jobs, at most {longest} s and {peak} MB",
            file=sys.stderr,
        )
    return [
        f"{results.corpus['words'] / 1e6:,.0f}M",
        f"{results.corpus['content_words']:,}",
        f"{seconds:,.0f}",
        f"{max(step['cost']['peak_mb'] for step in results.steps):,}",
        f"{stored / results.corpus['tokens']:.1f}",
        f"{path:,.0f}",
        f"{max(path, shared) / 60:.1f} to {(path + shared) / 60:.1f}",
    ]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        small, full, large = (Path(scratch, name) for name in ("small", "full", "large"))
        rows = [measure(small, "corpus={sample: 0.1}"), measure(full)]
        run = Results(full / "results/scale")
        (large / "texts").mkdir(parents=True)
        write_copies(clean_texts(run.folder), large / "texts")
        rows.append(measure(large, "corpus={paths: texts, format: wikiextractor}"))
    header = ["Words", "Content words", "CPU s in jobs", "Largest job, MB", "Bytes a token"]
    header += ["Critical path, s", "Estimated minutes on 16 cores"]
    print(Table("The target papers, from nothing.", header, rows, labels=0).markdown())


if __name__ == "__main__":
    main()
