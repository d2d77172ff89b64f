"""British and American spellings of one word."""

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


def spelling_variants(names: pa.Array, counts: np.ndarray) -> np.ndarray:
    """The ids of the rarer and of the commoner spelling, (2, pairs), for each word that the corpus has in both."""
    american = names
    for british, replacement in ENDINGS.items():
        american = pc.replace_substring_regex(
            american, f"{british}-([nvjr])$", f"{replacement}-\\{british.count('(') + 1}"
        )
    other = np.asarray(pc.index_in(american, names).fill_null(-1))
    own = np.flatnonzero((other >= 0) & (other != np.arange(len(names))))
    own = own[np.unique(other[own], return_index=True)[1]]
    own = own[~np.isin(own, other[own])]  # so that no word is in two pairs
    return np.where(counts[own] < counts[other[own]], [own, other[own]], [other[own], own])
