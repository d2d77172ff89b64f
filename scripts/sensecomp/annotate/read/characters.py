"""One spelling for characters that typesetting and careless software write in several ways."""

import re
import unicodedata

import ftfy
from ftfy.chardata import CONTROL_CHARS, LIGATURES

INVISIBLE = "\xad\u200b\u200e\u200f\u2060"  # the soft hyphen, the zero-width space, direction marks, the word joiner
PLAIN: dict[int, str | None] = {
    **CONTROL_CHARS,
    **LIGATURES,
    **dict.fromkeys(map(ord, INVISIBLE)),
    **str.maketrans("‐‑ſ", "--s"),  # type: ignore[dict-item]
}
ODD = re.compile(f"[{re.escape(''.join(map(chr, PLAIN)))}]")
MEANT_AS_HYPHEN = re.compile(r"\xad(?:(?=\d)|(?<=[a-z].)(?=[A-Z]))")  # as in Director-General
# UTF-8 that was once read as Windows-1252 or Latin-1 shows these. ftfy is slow, so it sees only such lines.
DECODED_TWICE = ("â€", "â\x80", "Ã", "Â", "\x92", "\x93")


def plain_characters(text: str) -> str:
    if any(sign in text for sign in DECODED_TWICE):
        text = "\n".join(map(_decoded_once, text.split("\n")))
    if "\x1b" in text:
        text = ftfy.fixes.remove_terminal_escapes(text)
    if "\xad" in text:
        text = MEANT_AS_HYPHEN.sub("-", text)
    return unicodedata.normalize("NFC", ODD.sub(lambda odd: odd[0].translate(PLAIN), text))


def _decoded_once(line: str) -> str:
    line = line.replace("â€ ", "” ")  # the quote's last byte is often lost, and ftfy would then make it a dagger
    return ftfy.fix_encoding(line) if any(sign in line for sign in DECODED_TWICE) else line
