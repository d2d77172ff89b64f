"""The steps from sources to the annotated corpus."""

import re
from math import ceil
from pathlib import Path
from typing import NamedTuple

from sensecomp.files.digests import digest
from sensecomp.files.locate import workflow_root
from sensecomp.files.packaged import packaged
from sensecomp.plan.config import Config, listed
from sensecomp.plan.store import Step, Store
from sensecomp.plan.user_files import find_corpus_files, group_by_size, text_size

LESSON = 170_000  # words that spaCy tags in one job
GROUP = 250 * 10**6  # bytes of a user's files that are cleaned in one job
MAX_REPEATS = 3


class Annotated(NamedTuple):
    corpus: Step
    tagger: Step


def plan_fetch(store: Store, name: str) -> Step:
    source = packaged("resources/sources.yaml")[name]
    facts = {key: value for key, value in source.items() if key not in ("what", "licence", "million_words")}
    return store.add("fetch", {"name": name, "source": facts}, pinned=True)


def plan_corpus(store: Store, config: Config) -> Annotated:
    corpus, annotate = config["corpus"], config["annotate"]
    texts = _plan_cleaning(store, corpus)
    megabytes = sum(text.megabytes for text in texts) * corpus["sample"]

    words, seed, model = annotate["training_words"], corpus["seed"], annotate["model"]
    model_files = sorted(path.resolve() for path in Path(model).rglob("*") if path.is_file())  # if it is a folder
    named = re.fullmatch(r"[a-z]{2,3}_[a-z]+_[a-z]+_[a-z]+", model) and not model_files and model != "en_core_web_sm"
    packages = [{"dependencies": [f"spacy-model-{model} =3.8.0"]}] if named else []
    sample = store.add("sample", {"words": words, "seed": seed}, texts=texts, megabytes=megabytes)
    parts = ceil(min(words, megabytes * 1e6 / 6) / LESSON) or 1
    lessons = [
        store.add(
            "teach", {"model": model, "part": i, "parts": parts}, files=model_files, packages=packages, sample=sample
        )
        for i in range(parts)
    ]
    tagger = store.add("distil", {"seed": seed}, lessons=lessons, megabytes=words * 6 / 1e6)

    count = ceil(megabytes / annotate["shard_megabytes"]) or 1
    fast = annotate["tagger"] == "fast"
    shards = [
        store.add(
            "tag" if fast else "tag_with_spacy",
            {"shard": i, "shards": count, **({} if fast else {"model": model})},
            files=() if fast else model_files,
            packages=() if fast else packages,
            texts=texts,
            tagger=tagger if fast else None,
            megabytes=megabytes / count,
        )
        for i in range(count)
    ]
    repeats = corpus["max_repeats"] if corpus["max_repeats"] != "auto" else None if corpus["paths"] else MAX_REPEATS
    params = {"max_repeats": repeats, "stopwords": _stopwords(annotate), "merge_spellings": corpus["merge_spellings"]}
    return Annotated(store.add("index", params, shards=shards, texts=texts, megabytes=megabytes), tagger)


def _stopwords(annotate: Config) -> list[str]:
    if (words := annotate["stopwords"]) is None:
        lines = (workflow_root() / "resources/stopwords.txt").read_text("utf-8").splitlines()
        words = [word for line in lines if not line.startswith("#") for word in line.split()]
    return sorted(map(str.lower, words))


def _plan_cleaning(store: Store, corpus: Config) -> list[Step]:
    sample = {"sample": corpus["sample"], "seed": corpus["seed"]} if corpus["sample"] < 1 else {}
    if corpus["paths"]:
        files = find_corpus_files(listed(corpus["paths"]))
        reading = {key: corpus[key] for key in ("format", "encoding", "field")}
        groups = group_by_size(files, GROUP)
        return [
            store.add(
                "clean",
                {
                    "reading": {
                        "name": "corpus.paths" + f" from {group[0].name}" * (len(groups) > 1),
                        **reading,
                        **sample,
                    },
                    "suffixes": digest([[s.lower() for s in file.suffixes[-3:]] for file in group]),  # see formats.py
                },
                files=group,
                megabytes=sum(text_size(file, corpus["format"]) for file in group) / 1e6,
            )
            for group in groups
        ]
    return [
        store.add(
            "clean",
            {
                "files": part.get("files", "*"),
                "reading": {
                    "name": name,
                    **{k: part[k] for k in ("format", "encoding", "noise") if k in part},
                    **sample,
                },
            },
            source=plan_fetch(store, part.get("source", name)),
            megabytes=part["megabytes"],
        )
        for name, part in packaged("resources/corpora.yaml")[corpus["name"]].items()
    ]
