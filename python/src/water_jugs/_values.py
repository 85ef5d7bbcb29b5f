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


def plain(value: Any) -> Any:
    """The value in the types that JSON has."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, float):
        # A data frame has NaN for an empty cell, and infinity is the capacity of a tank.
        return float(value) if math.isfinite(value) else None if math.isnan(value) else str(value)
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    if hasattr(value, "as_py"):  # Arrow's cells
        return plain(value.as_py())
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if is_missing(value):
        return None
    # NumPy's arrays and numbers have `tolist`. A Fraction or a Decimal is exact as text.
    return plain(value.tolist()) if hasattr(value, "tolist") else str(value)


def is_missing(value: Any) -> bool:
    """Whether it is None, or one of the empty cells of pandas."""
    if isinstance(value, float):
        return math.isnan(value)
    return value is None or type(value).__name__ in ("NAType", "NaTType")


_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode


def to_json(value: object) -> str:
    try:
        try:
            return _encode(value)
        except (TypeError, ValueError):
            return _encode(plain(value))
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
