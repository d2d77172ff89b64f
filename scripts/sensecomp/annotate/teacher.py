"""Plain spaCy: the annotation that the fast tagger learns from and is measured against."""

from collections.abc import Iterable
from typing import Any

import pyarrow as pa
import spacy
from spacy.attrs import ORTH
from spacy.language import Language

from sensecomp.annotate.affixes import TokeniserRules
from sensecomp.annotate.tokens import NAMES, SCHEMA, word_name
from sensecomp.errors import InputError


def load_spacy(model: str) -> Language:
    try:
        return spacy.load(model, exclude=["parser", "ner", "senter"])
    except (OSError, ImportError):
        raise InputError(
            f"spaCy can't load the model {model!r}. Set annotate.model to a model's name or folder."
        ) from None


def export_rules(tokenizer: Any) -> TokeniserRules:
    """A spaCy tokeniser's rules, as the plain data that `Tokeniser` takes."""
    if not hasattr(tokenizer, "rules"):
        raise InputError("This spaCy model's tokeniser has no rules to learn. Bring the corpus tagged, as CoNLL-U.")
    special = {text: [token[ORTH] for token in tokens] for text, tokens in tokenizer.rules.items()}
    matchers = ("prefix_search", "suffix_search", "infix_finditer", "token_match", "url_match")
    patterns = {name: match.__self__.pattern for name in matchers if (match := getattr(tokenizer, name))}
    return TokeniserRules(special=special, patterns=patterns)


def tag_with_spacy(nlp: Language, paragraphs: Iterable[str]) -> pa.Table:
    batches = [SCHEMA.empty_table()]
    rows: list[tuple[str, str, str, bool, bool, bool]] = []

    def flush() -> None:
        if rows:
            batches.append(pa.table(list(zip(*rows)), schema=SCHEMA))
            rows.clear()

    for doc in nlp.pipe(paragraphs, batch_size=32):
        rows += [
            (
                t.text,
                t.tag_ or t.pos_,
                word_name(t.lemma_ or t.text, t.pos_),
                t.pos_ in NAMES,
                bool(t.whitespace_),
                t.i == 0,
            )
            for t in doc
        ]
        if len(rows) > 100_000:
            flush()
    flush()
    return pa.concat_tables(batches)
