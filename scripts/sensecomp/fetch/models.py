"""Put a model from Hugging Face in a folder, from which a job loads it without the network."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from sensecomp.errors import InputError


def fetch_transformer(model: str, revision: str | None, out: Path) -> None:
    """`model` is a sentence transformer's name or folder. Loading it downloads only the files that it needs."""
    from sentence_transformers import SentenceTransformer

    try:
        loaded = SentenceTransformer(model, revision=revision, device="cpu")
    except OSError as error:
        raise InputError(
            f"Can't get {model} (revision {revision or 'main'}) from Hugging Face: {error}\n"
            "Check baselines.transformer in the config. Without internet access, make its `model` a folder. "
            "The target core_prefetch fetches what a run needs without the baselines."
        ) from None
    loaded.save(str(out), create_model_card=False)


def load_encoder(model: str, revision: str | None) -> tuple[Any, Any]:
    """A tokeniser and its network, from a folder or by their name. A pinned model is downloaded only once."""
    try:
        import torch
        from transformers import AutoModel, AutoTokenizer, logging
    except ImportError as error:
        raise InputError(
            f"The inducer contextual needs {error.name}. Run: pip install 'sensecomp[contextual]'"
        ) from None

    def load(**options: Any) -> tuple[Any, Any]:
        network = AutoModel.from_pretrained(model, revision=revision, dtype=torch.float32, **options)
        return AutoTokenizer.from_pretrained(model, revision=revision, **options), network

    logging.set_verbosity_error()  # it warns of every head that we leave unused
    if revision:
        with suppress(OSError, TypeError):  # the second, if only a part of the tokeniser is here
            return load(local_files_only=True)
    try:
        return load()
    except (OSError, ValueError) as error:
        raise InputError(
            f"Can't load the encoder {model} (revision {revision or 'main'}): {str(error).splitlines()[0]}\n"
            "Check the inducer's `model` in the config. Without internet access, make it a folder."
        ) from None
