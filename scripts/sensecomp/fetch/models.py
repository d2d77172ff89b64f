"""Put a model from Hugging Face in a folder, from which a job loads it without the network."""

from pathlib import Path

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
