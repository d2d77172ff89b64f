"""Put a model from Hugging Face in a folder, from which a job loads it without the network."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from sensecomp.errors import InputError

LONGEST_WAIT = 86_400  # seconds. The hub's client overflows if a user's setting is over 24 days.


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
        from huggingface_hub import constants
        from transformers import AutoModel, AutoTokenizer, logging
    except ImportError as error:
        raise InputError(
            f"The inducer contextual needs {error.name}. Run: pip install 'sensecomp[contextual]'"
        ) from None

    def load(local: bool) -> tuple[Any, Any]:
        (logging.disable_progress_bar if local else logging.enable_progress_bar)()
        source = {"revision": revision, "local_files_only": local}
        network, found = AutoModel.from_pretrained(model, dtype=torch.float32, output_loading_info=True, **source)
        tokeniser = AutoTokenizer.from_pretrained(model, **source)
        if network.config.is_encoder_decoder:
            raise ValueError("It has a decoder too. Choose a model like BERT.")
        # Where weights or a tokeniser are missing, transformers makes up random or empty ones.
        if any("pooler" not in name for name in found["missing_keys"]):
            raise ValueError("Some of its weights are missing.")
        if 2 * len(tokeniser) < network.config.vocab_size:
            raise ValueError("Its tokeniser is missing.")
        return tokeniser, network

    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, LONGEST_WAIT)
    logging.set_verbosity_error()  # it warns of every head that we leave unused
    if revision:
        with suppress(Exception):  # it isn't here yet, or not all of it
            return load(local=True)
    try:
        return load(local=Path(model).is_dir())
    except Exception as error:  # the errors of the hub, the weights' formats and the tokenisers share no base class
        reason = str(error.__cause__ or error).partition("\n")[0]
        raise InputError(
            f"Can't load the encoder {model}{f' at revision {revision}' if revision else ''}: {reason}\n"
            "Check the inducer's `model` in the config. Without internet access, make it a folder."
        ) from None
