"""A run's models, by the names that users type."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from sensecomp.compose.pairs import Composed
from sensecomp.errors import InputError
from sensecomp.model.model import Model
from sensecomp.query.stored import StoredRun
from sensecomp.query.typed import Typed, has_senses, read_phrase
from sensecomp.store.names import row_name

Name = str | os.PathLike[str]
Names = Name | Sequence[Name] | None


def find_models(run: StoredRun, names: Names, phrases: Sequence[str] | None = None) -> list[Model]:
    """A name is `all`, or a model with any of its settings and compositions, such as `dynamic activation=5 mult`.

    Given the `phrases` that the models will meet, it may also be a file of word vectors.
    """
    stored = run.manifest["models"]
    every = [model for name in stored for model in Model.rows(name, stored[name], partial(run.parts, name))]
    chosen: dict[str, Model] = {}
    for name in _listed(names) or [run.defaults["phrases"]]:
        if _is_file(run, name):
            if phrases is None:
                raise InputError(f"{name} can be a model only in evaluate and compare. Make it a space in the config.")
            chosen[name] = _file_model(run, name, phrases)
            continue
        first, *rest = name.replace(",", " ").split() or [""]
        same = [model for model in every if first.lower() in ("all", model.name.lower())]
        found = [m for m in same if set(rest) <= {*m.names["setting"].split(","), m.composition["name"]}]
        if not found:
            options = [row_name(model.names) for model in same] or [*stored, "all"]
            nor_file = "" if phrases is None or same else ", and there is no such file"
            raise InputError(f"This run has no model {name!r}{nor_file}. Choose from: {'; '.join(options)}.")
        chosen |= {row_name(model.names): _located(run, model) for model in found}
    return list(chosen.values())


def phrase_reader(run: StoredRun, names: Names) -> Callable[[str], Typed]:
    """A word that the corpus lacks is an error, unless a file of vectors may have it."""
    if not any(_is_file(run, name) for name in _listed(names)):
        return partial(read_phrase, run, inducer=inducer_of(run, names))
    return partial(_for_a_file, run)


def inducer_of(run: StoredRun, names: Names) -> str | None:
    """Whose senses `bank-n#2` counts: those of the one model that is named, if it has any, or else the default's."""
    listed = _listed(names)
    first = listed[0].split()[:1] if len(listed) == 1 else []
    return next((name for name in run.manifest["inventories"] if [name.lower()] == [*map(str.lower, first)]), None)


def model_and_phrase(run: StoredRun, name: Names, text: str) -> tuple[Model, Typed]:
    """Where the phrase has a sense, `name` may be an inducer, as in `export`."""
    inducer = inducer_of(run, name)
    phrase = read_phrase(run, text, inducer)
    is_inducer = phrase.senses and inducer and inducer not in run.manifest["models"]
    return find_models(run, None if is_inducer else name)[0], phrase


def word_like_vector(model: Model, phrase: Typed) -> Composed:
    """A phrase's vector, which must lie among those of the words."""
    composed = phrase.compose(model)
    if not composed.vector.any():
        raise InputError(f"{row_name(model.names)} gives no vector: {'; '.join(composed.notes)}")
    if composed.vector.shape != (model.parts.space.dimensions,):
        raise InputError(f"{row_name(model.names)} composes outside the words' space. Choose another model.")
    return composed


def _listed(names: Names) -> list[str]:
    return [str(name) for name in ([names] if isinstance(names, str | os.PathLike) else names or [])]


def _is_file(run: StoredRun, name: str) -> bool:
    """A model's own name comes first."""
    return name.lower() not in ("all", *map(str.lower, run.manifest["models"])) and os.path.isfile(
        os.path.expanduser(name)
    )


def _for_a_file(run: StoredRun, text: str) -> Typed:
    if has_senses(text):
        raise InputError(f"A file of vectors has no senses of ours, as in {text!r}. Choose a model of the run.")
    return Typed(run.reader(text) or run.words(text), {})


def _file_model(run: StoredRun, name: str, phrases: Iterable[str]) -> Model:
    """A word is looked for as its lemma, then in the lemmatiser's spelling, then as it was typed."""
    from sensecomp.baselines.outside import FileModel

    spellings: dict[str, list[str]] = {}
    for text in sorted(set(phrases)):
        with suppress(InputError):  # whoever compares the phrase reports it
            for form, word, *_ in run.reader.read(text)[0]:
                options = spellings.setdefault(word, [word, run.reader.spellings.get(word, word)])
                if form != word:  # the class of a word that the corpus lacks is only a guess
                    classes = word[-1] if run.vocabulary.count(word) else "nvjr"
                    options += [f"{form}-{letter}" for letter in classes]
    return FileModel(name, spellings)


def _located(run: StoredRun, model: Model) -> Model:
    selector, composition = model.selector.copy(), model.composition.copy()
    selector["method"] = run.locate(selector["method"])
    if composition["method"]:
        composition["method"] = run.locate(composition["method"])
    return replace(model, selector=selector, composition=composition)
