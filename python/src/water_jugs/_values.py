"""Python's values as the command's JSON, and back."""

import json
import math
from collections.abc import Mapping
from typing import Any

from ._errors import InputError

# What stands under these is text, or the user's own.
_USERS_KEYS = frozenset({"id", "meta", "metadata", "question", "message", "sections", "summary"})

Row = Any
"""A mapping, a row of a pandas frame, or a named tuple."""


def as_row(row: Any) -> Mapping[str, Any]:
    if isinstance(row, Mapping):
        return row
    if hasattr(row, "_asdict"):
        return dict(row._asdict())
    if hasattr(row, "to_dict") and getattr(row, "ndim", None) == 1:
        return dict(row.to_dict())
    example = '{"capacities": [3, 5], "target": 4}'
    raise InputError(f"expected a puzzle such as {example}, and found a {type(row).__name__}")


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, float):
        # A data frame has NaN for an empty cell, and infinity is the capacity of a tank.
        return float(value) if math.isfinite(value) else None if math.isnan(value) else str(value)
    if isinstance(value, (list, tuple)):
        return [_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if type(value).__name__ in ("NAType", "NaTType"):  # pandas' other empty cells
        return None
    if hasattr(value, "as_py"):  # Arrow's cells
        return _plain(value.as_py())
    # NumPy's arrays and numbers have `tolist`. A Fraction or a Decimal is exact as text.
    return _plain(value.tolist()) if hasattr(value, "tolist") else str(value)


_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode


def to_json(value: object) -> str:
    try:
        try:
            return _encode(value)
        except (TypeError, ValueError):
            return _encode(_plain(value))
    except (ValueError, RecursionError) as error:
        raise InputError(f"it cannot be written as JSON: {error}") from None


def with_ints(value: Any) -> Any:
    """A result with an int for each whole number that the command wrote as text, as it does from 2**53 on."""
    if isinstance(value, str):
        return int(value) if value.isascii() and value.removeprefix("-").isdigit() else value
    if isinstance(value, list):
        return [with_ints(item) for item in value]
    if isinstance(value, dict):
        return {key: item if key in _USERS_KEYS else with_ints(item) for key, item in value.items()}
    return value
