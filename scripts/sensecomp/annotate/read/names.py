"""The files that their names show to be no text. Planning imports this, so it needs no package."""

import re
from pathlib import PurePath

NOT_TEXT = {
    "a document that must first be saved as text": "pdf doc docx odt rtf epub ppt pptx xls ods",
    "an image, a sound or a film": "png jpg jpeg gif tif tiff svg webp bmp ico jp2 wav mp3 flac ogg m4a mp4 mov avi",
    "code or settings": "sql py pyc r sh pl js css xsl xslt xsd dtd rng rnc odd yaml yml toml ini cfg ipynb bib cff",
    "binary data": "bin npy npz pkl rds db sqlite exe",
}
IS_METADATA = "it is a table of metadata"
REASONS = {suffix: f"it is {kind}" for kind, suffixes in NOT_TEXT.items() for suffix in suffixes.split()}
ABOUT = re.compile(r"(?i)(readme|licen[cs]e|copying)(\.(txt|md))?")
METADATA = re.compile(r"(?i)meta(data)?\.(csv|tsv|xlsx)")
COMPRESSION = re.compile(r"(?i)\.(gz|bz2|xz|zst)$")


def reason_to_pass_over(path: str) -> str:
    """For a file that lies in a folder or an archive. It is empty if the file is to be read."""
    name = PurePath(COMPRESSION.sub("", path))
    if ABOUT.fullmatch(name.name):
        return "it is a read-me or a licence"
    if METADATA.fullmatch(name.name):
        return IS_METADATA
    if name.name.endswith(("-words_pos_base.txt", "-sentences_tagged.txt")):  # its other lists show what they are
        return "it repeats the sentences of a Leipzig corpus"
    if name.name.startswith("~$"):
        return "it is Office's lock on an open file"
    return REASONS.get(name.suffix[1:].lower(), "")
