"""What every reader yields."""

from collections.abc import Sequence
from typing import NamedTuple

LONGEST_DOCUMENT = 2**21  # characters; a longer one is cut between paragraphs, so that it can be shared out


class Document(NamedTuple):
    text: str  # one paragraph a line
    title: str = ""
    tokens: Sequence[str] = ()  # if it came tagged: those of each line, as paragraphs.SCHEMA has them


class Malformed(Exception):
    """A reader's complaint, to which its caller adds the name of the file."""
