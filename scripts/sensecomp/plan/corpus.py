"""The choices that make the annotated corpus."""

import re
from math import ceil
from pathlib import Path

from sensecomp.config.check import Config
from sensecomp.config.grids import listed
from sensecomp.files.corpus_files import (
    find_corpus_files,
    find_metadata,
    group_by_size,
    printable,
    text_size,
    top_folder,
)
from sensecomp.files.digests import digest
from sensecomp.files.locate import workflow_root
from sensecomp.files.packaged import packaged
from sensecomp.plan.choices import Choices, Row, Size
from sensecomp.store.code import model_files

LESSON = 170_000  # words that spaCy tags in one job
GROUP = 250 * 10**6  # bytes of a user's files that are cleaned in one job
MAX_REPEATS = 3


def source_row(choices: Choices, name: str) -> Row:
    source = packaged("resources/sources.yaml")[name]
    facts = {key: value for key, value in source.items() if key not in ("what", "licence", "million_words")}
    return {"source": choices.add(name, {"name": name, "source": facts}, ["fetch_source"], "fetch", pinned=True)}


def numbered(wildcard: str, count: int) -> list[Row]:
    return [{wildcard: str(number)} for number in range(count)]


def corpus_row(choices: Choices, config: Config) -> Row:
    corpus, annotate = config["corpus"], config["annotate"]
    parts = _own_parts(choices, corpus) if corpus["paths"] else _built_in_parts(choices, corpus)
    size = Size(sum(choices[part].size.megabytes for part in parts) * corpus["sample"])
    word = "own" if corpus["paths"] else corpus["name"]
    text = choices.add(word, {}, [], "annotate", rows={"texts": [{"part": part} for part in parts]})

    words, seed, model = annotate["training_words"], corpus["seed"], annotate["model"]
    files = model_files(model)
    named = re.fullmatch(r"[a-z]{2,3}_[a-z]+_[a-z]+_[a-z]+", model) and not files and model != "en_core_web_sm"
    packages = [f"spacy-model-{model} =3.8.0"] if named else []
    lessons = ceil(min(words, size.megabytes * 1e6 / 6) / LESSON) or 1
    teacher = choices.add(
        Path(model).name,
        {"model": model, "words": words, "seed": seed, "lessons": lessons},
        ["annotate_sample", "annotate_teach"],
        "annotate",
        rows={"lessons": numbered("lesson", lessons)},
        files=files,
        packages=packages,
        size=size,
    )
    tagger = choices.add("perceptron", {"seed": seed}, ["annotate_distil"], "annotate", size=Size(words * 6 / 1e6))

    count = ceil(size.megabytes / annotate["shard_megabytes"]) or 1
    kind, shard = annotate["tagger"], Size(size.megabytes / count)
    if kind == "fast":
        tagging = choices.add(kind, {"shards": count}, ["annotate_tag"], "annotate", size=shard)
    else:
        settings, scripts = {"shards": count, "model": model}, ["annotate_tag_with_spacy"]
        tagging = choices.add(kind, settings, scripts, "annotate", files=files, packages=packages, size=shard)
    shards = {f"{kind}_shards": [{"tagging": tagging, **row} for row in numbered("shard", count)]}

    repeats = corpus["max_repeats"]
    if repeats == "auto":
        repeats = None if corpus["paths"] else MAX_REPEATS
    settings = {"max_repeats": repeats, "stopwords": _stopwords(annotate), "merge_spellings": corpus["merge_spellings"]}
    index = choices.add("corpus", settings, ["annotate_index"], "annotate", rows=shards, size=size)
    return {"text": text, "teacher": teacher, "tagger": tagger, "corpus": index}


def documents_choice(choices: Choices, corpus: Config, text: str) -> str:
    """All that depends on the files' names or on the table of metadata. No count does."""
    paths, table = listed(corpus["paths"]) if corpus["paths"] else [], find_metadata(corpus["metadata"])
    top = top_folder(paths) if paths else Path()
    names = [printable(file.relative_to(top)) for file in find_corpus_files(paths, corpus["metadata"])]
    settings = {"names": names, "folder": printable(Path(top.name))}
    word = table.suffix[1:].lower() if table else "documents"  # its suffix says how a table is read
    size = Size(sum(choices[row["part"]].size.megabytes for row in choices[text].rows["texts"]))
    return choices.add(word, settings, ["annotate_documents"], "annotate", files=[table] if table else [], size=size)


def _stopwords(annotate: Config) -> list[str]:
    if (words := annotate["stopwords"]) is None:
        lines = (workflow_root() / "resources/stopwords.txt").read_text("utf-8").splitlines()
        words = [word for line in lines if not line.startswith("#") for word in line.split()]
    return sorted(map(str.lower, words))


def _sample(corpus: Config) -> Config:
    return {"sample": corpus["sample"], "seed": corpus["seed"]} if corpus["sample"] < 1 else {}


def _own_parts(choices: Choices, corpus: Config) -> list[str]:
    groups, parts = group_by_size(find_corpus_files(listed(corpus["paths"]), corpus["metadata"]), GROUP), []
    for group in groups:
        name = f"corpus.paths from {group[0].name}" if len(groups) > 1 else "corpus.paths"
        reading = {"name": name, **{key: corpus[key] for key in ("format", "encoding", "field")}, **_sample(corpus)}
        reading["whole"] = len(groups) == 1
        suffixes = digest([[suffix.lower() for suffix in file.suffixes[-3:]] for file in group])  # they tell the format
        size = Size(sum(text_size(file, corpus["format"]) for file in group) / 1e6)
        settings = {"reading": reading, "suffixes": suffixes}
        parts.append(choices.add("own", settings, ["annotate_clean"], "annotate", files=group, size=size))
    return parts


def _built_in_parts(choices: Choices, corpus: Config) -> list[str]:
    parts = []
    for name, part in packaged("resources/corpora.yaml")[corpus["name"]].items():
        reading = {"built_in": True, "encoding": "utf-8"}
        reading |= {key: part[key] for key in ("format", "encoding", "noise") if key in part}
        settings = {"files": part.get("files", "*"), "reading": {"name": name, **reading, **_sample(corpus)}}
        rows = {"source": [source_row(choices, part.get("source", name))]}
        parts.append(
            choices.add(name, settings, ["annotate_clean"], "annotate", rows=rows, size=Size(part["megabytes"]))
        )
    return parts
