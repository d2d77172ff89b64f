"""British and American spellings of one word."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

# British: American. The lengths of the stems keep `tour` from `tor`, and `prise` from `prize`.
ENDINGS = {
    r"(\pL{3}|^od)our(ite|able|ably|ful|less|hood|ing|ed|er|al|y)?": r"\1or\2",
    r"(\pL{3}[iy])s(e|ed|er|ing|ation|ational)": r"\1z\2",
    r"(\pL{2}t|fib|sab|somb|calib|meag)re": r"\1er",
    r"(def|off|lic|pret)ence": r"\1ense",
    r"(\pL{3})logue": r"\1log",
    r"(gram)me": r"\1",
    r"(\pL{3}el)l(er|or|ing|ed|ous)": r"\1\2",
}


class Variants(NamedTuple):
    """The ids of some words' two spellings, each (words,)."""

    rarer: np.ndarray
    commoner: np.ndarray


def spelling_variants(names: pa.Array, counts: np.ndarray) -> Variants:
    """The words that the corpus has in both spellings."""
    american = names
    for british, replacement in ENDINGS.items():
        class_group = british.count("(") + 1
        american = pc.replace_substring_regex(american, f"{british}-([nvjr])$", rf"{replacement}-\{class_group}")
    other = np.asarray(pc.index_in(american, names).fill_null(-1))
    own = np.flatnonzero((other >= 0) & (other != np.arange(len(names))))
    own = own[np.unique(other[own], return_index=True)[1]]
    own = own[~np.isin(own, other[own])]  # so that no word is in two pairs
    british_is_rarer = counts[own] < counts[other[own]]
    return Variants(np.where(british_is_rarer, own, other[own]), np.where(british_is_rarer, other[own], own))
