"""Match a grammar's patterns against sentences, in which each word or sign is a number: its kind.

One pass from either end finds, for all patterns at once, where their left and right sides fit (the shift-and
algorithm). Only the first pattern that fits is then followed item by item, to find the head.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numba import njit

from sensecomp.count.grammar import DEPENDENT, HEAD, MARKER, Item

NOTHING = -1  # in place of a position or a relation
LEFT, RIGHT = 0, 1
LANES = 32  # patterns that the processor takes at once; a remainder would go one by one


class Patterns(NamedTuple):
    """Each side of a pattern is a number. Its items have the bits from 1, which is the outermost, to the dependent."""

    accepting: np.ndarray  # (sides, kinds, patterns)
    optional: np.ndarray  # (sides, patterns)
    repeated: np.ndarray  # likewise
    last: np.ndarray  # (sides, patterns): which bit the dependent has
    ends: np.ndarray  # likewise: that bit
    roles: np.ndarray  # (patterns, sides, 2): which bit the head and the marker have there, or 0
    relations: np.ndarray  # (patterns,)
    dependents: np.ndarray  # (kinds,) whether any pattern has it as its dependent


def compile_patterns(patterns: Sequence[tuple[int, list[Item]]], kinds: list[str]) -> Patterns:
    """Each pattern comes with its relation's number."""
    never = (NOTHING, [Item(frozenset(), role=DEPENDENT)])
    patterns = [*patterns, *[never] * (-len(patterns) % LANES)]
    accepting, roles = np.zeros((2, len(kinds), len(patterns)), np.uint32), np.zeros((len(patterns), 2, 2), np.int32)
    optional, repeated, last = np.zeros((3, 2, len(patterns)), np.uint32)
    for p, (_, items) in enumerate(patterns):
        middle = [item.role for item in items].index(DEPENDENT)
        for side, inwards in ((LEFT, items[: middle + 1]), (RIGHT, items[middle:][::-1])):
            last[side, p] = len(inwards)
            for bit, item in enumerate(inwards, 1):
                accepting[side, list(map(kinds.index, item.kinds)), p] |= 1 << bit
                optional[side, p] |= item.optional << bit
                repeated[side, p] |= item.repeated << bit
                if item.role in (HEAD, MARKER):
                    roles[p, side, int(item.role == MARKER)] = bit
    relations, ends = np.array([number for number, _ in patterns], np.int32), 1 << last
    return Patterns(accepting, optional, repeated, last, ends, roles, relations, (accepting[LEFT] & ends[LEFT]).any(1))


def match_patterns(
    patterns: Patterns, kinds: np.ndarray, signs: np.ndarray, bounds: np.ndarray, edge: int
) -> np.ndarray:
    """(3, words): each word's head, relation and marker, by the first pattern that has it as its dependent.

    `signs` has the kind of the punctuation before each word, or 0, and `bounds` the sentences' offsets.
    """
    return _match(kinds, signs, bounds, 2 * int(np.diff(bounds).max(initial=0)) + 4, edge, *patterns)


@njit(cache=True)
def _match(
    kinds: np.ndarray,
    signs: np.ndarray,
    bounds: np.ndarray,
    room: int,
    edge: int,
    accepting: np.ndarray,
    optional: np.ndarray,
    repeated: np.ndarray,
    last: np.ndarray,
    ends: np.ndarray,
    roles: np.ndarray,
    relations: np.ndarray,
    dependents: np.ndarray,
) -> np.ndarray:
    found, patterns = np.empty((3, len(kinds)), np.int32), len(relations)
    symbols, places = np.empty(room, np.int32), np.empty(room, np.int32)
    # A bit of a state is set if the side's items up to that one can match the sentence as far as this place.
    states = np.empty((2, room, patterns), np.uint32)
    for sentence in range(len(bounds) - 1):
        symbols[1], places[1], size = edge, NOTHING, 2
        for i in range(bounds[sentence], bounds[sentence + 1]):
            if signs[i]:
                symbols[size], places[size], size = signs[i], NOTHING, size + 1
            symbols[size], places[size], size = kinds[i], i, size + 1
            found[0, i] = found[1, i] = found[2, i] = NOTHING
        symbols[size], places[size] = edge, NOTHING
        for side, outside, step in ((LEFT, 0, 1), (RIGHT, size + 1, -1)):
            for p in range(patterns):
                states[side, outside, p] = _skipping(np.uint32(1), optional[side, p])
            for distance in range(1, size + 1):
                at = outside + step * distance
                here, before, kind = np.uint64(at), np.uint64(at - step), np.uint64(symbols[at])
                for p in range(patterns):
                    state = states[side, before, p]
                    moved = (state << 1 | state & repeated[side, p]) & accepting[side, kind, p]
                    states[side, here, p] = _skipping(np.uint32(moved | 1), optional[side, p])
        for at in range(2, size):
            if not dependents[symbols[at]] or places[at] == NOTHING:
                continue
            here, first = np.uint64(at), np.int32(patterns)
            for p in range(patterns):
                fits = np.uint32(states[LEFT, here, p] & ends[LEFT, p]) > 0
                fits &= np.uint32(states[RIGHT, here, p] & ends[RIGHT, p]) > 0
                first = np.int32(min(first, np.int32(p if fits else patterns)))
            if first == patterns or relations[first] == NOTHING:
                continue
            for side, step in ((LEFT, -1), (RIGHT, 1)):
                # Going outwards, an item takes each further symbol with which the rest can still match.
                place, wanted = at + step, roles[first, side, 0] or roles[first, side, 1]
                for bit in range(last[side, first] - 1 if wanted else 0, 0, -1):
                    for role in range(2):
                        if roles[first, side, role] == bit:
                            found[2 * role, places[at]] = places[place]
                    again = repeated[side, first] >> bit & 1
                    while 0 < place <= size and accepting[side, symbols[place], first] >> bit & 1:
                        rest = states[side, place + step, first] >> bit - 1
                        if not rest & (3 if again else 1):
                            break
                        place += step
                        if not again:
                            break
            if found[0, places[at]] != NOTHING:
                found[1, places[at]] = relations[first]
    return found


@njit(cache=True)
def _skipping(state: np.uint32, optional: np.uint32) -> np.uint32:
    """With the bits of the optional items that follow a set one. The addition's carry runs along them."""
    entered = state << 1 & optional
    return np.uint32(state | (entered + optional ^ optional | entered) & optional)
