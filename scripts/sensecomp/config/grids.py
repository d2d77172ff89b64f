"""A key of the config may have one value or a list of them."""

from collections.abc import Mapping
from itertools import product
from typing import Any

from sensecomp.model.records import Setting


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def combinations(grid: Mapping[str, Any]) -> list[Setting]:
    """Every combination of the grid's values. The last key varies fastest."""
    return [dict(zip(grid, values)) for values in product(*map(listed, grid.values()))]
