"""Finds a puzzle's rules among the columns of a row, also where a table has renamed or reshaped them."""

import re
from functools import lru_cache
from typing import Any

from ._errors import InputError
from ._server import server
from ._values import Row, as_row, plain

_NAMELESS = re.compile(r"_\d+")
# What a merge or a join makes of a column that both tables have.
_SUFFIXED = re.compile(r"(.+)_(?:x|y|left|right)|(prices)_.+", re.IGNORECASE)
_PRICE_ENTRIES = (("key", "value"), ("move", "price"))


@lru_cache(maxsize=1024)
def _is_key(name: str) -> bool:
    """Whether the command takes this name for a rule. A misspelt one counts, so that its row is refused."""
    try:
        return bool(server.ask({"job": "column", "row": name})["isRule"])
    except ValueError:
        return True


@lru_cache(maxsize=1024)
def _lost_name(column: str) -> str | None:
    """What to tell the user, if the column may be a rule that has lost its name."""
    if _NAMELESS.fullmatch(column):
        return 'itertuples() has renamed this column, which may be a rule; use to_dict("records")'
    match = _SUFFIXED.fullmatch(column)
    stem = match and (match[1] or match[2])
    if stem and stem != "metadata" and _is_key(stem):
        return f'this looks like "{stem}", renamed by a merge; give it its name again, or drop it'
    return None


@lru_cache(maxsize=1024)
def is_rule(column: str) -> bool:
    """Whether a column of this name can change a puzzle."""
    return _lost_name(column) is not None or _is_key(column.partition(".")[0])


def _is_filled(value: object) -> bool:
    return plain(value) not in (None, "", [], {}, "[]", "{}")


def _price_pairs(entry: object) -> list[Any]:
    if not isinstance(entry, dict):
        return [entry]
    names = next((names for names in _PRICE_ENTRIES if entry.keys() == set(names)), None)
    return [[entry[name] for name in names]] if names else [list(pair) for pair in entry.items()]


def _prices(value: object) -> object:
    """A list of moves with their prices, as Arrow gives a map, as a dict. Anything else is for the command to judge."""
    entries = plain(value)
    if not isinstance(entries, list):
        return value if _is_filled(value) else None
    pairs = [pair for entry in entries for pair in _price_pairs(entry)]
    if not all(isinstance(pair, list) and len(pair) == 2 and isinstance(pair[0], str) for pair in pairs):
        return value
    # The later of two prices holds, so a move that comes twice takes its last place.
    return dict(reversed({move: dict(pairs)[move] for move, _ in reversed(pairs)}.items())) or None


def _nest(row: dict[str, Any], column: str, value: object) -> None:
    """Undoes `json_normalize` and `Dataset.flatten`, which make `goal.amount` of a goal's `amount`."""
    *parents, last = column.split(".")
    for parent in parents:
        if not _is_filled(row.get(parent)):
            row[parent] = {}
        elif not isinstance(row[parent], dict):
            raise InputError(f'{column}: the row has "{parent}" too; keep one of the two')
        row[parent] = dict(row[parent])  # The caller's own stays as it is.
        row = row[parent]
    if _is_filled(row.get(last)):
        raise InputError(f"{column}: the row gives this twice; keep one of the two")
    row[last] = value


def restored(row: Row, *, only_rules: bool = False) -> dict[str, Any]:
    """A row with each rule under its own key, and in a form that the command reads."""
    whole, dotted = {}, {}
    for key, value in as_row(row).items():
        column = str(key)
        if not is_rule(column):
            if not only_rules:
                whole[column] = value
        elif problem := _lost_name(column):
            if _is_filled(value):
                raise InputError(f"{column}: {problem}")
        elif "." in column:
            dotted[column] = value
        else:
            whole[column] = _prices(value) if column.lower() in ("price", "prices") else value
    for column, value in dotted.items():
        if _is_filled(value):
            _nest(whole, column, value)
    return whole


def rules_of(row: Row) -> dict[str, Any]:
    """A row without its question, its key and the user's own columns, which may be large or have no JSON."""
    return restored(row, only_rules=True)
