import json
import logging
import os
import re
import warnings
from collections.abc import Generator, Iterable, Iterator
from typing import Any

from ._child import Child
from ._columns import restored
from ._errors import BudgetError, InputError, NodeError
from ._values import Row, plain, to_json, with_ints

_Path = str | os.PathLike[str]

_BAD_INPUT = 2
_GAVE_UP = 3
_VARIETY = re.compile(r"^Made \d+ puzzles .*", re.MULTILINE)
_RANGES = ("jugs", "moves")
_REPEATED = ("price", "forbid-move", "forbid-state", "exclude")
# A row's own keys for the rules, without their case and separators.
_FLAG_OF_KEY = {"prices": "price", "forbiddenmoves": "forbid-move", "forbiddenstates": "forbid-state"}


def _texts(flag: str, value: Any) -> list[object]:
    """What follows the flag, each time that it is given."""
    if isinstance(value, range) and value.step == 1:
        value = (value.start, value.stop - 1)
    value = plain(value)
    if not isinstance(value, (list, dict)):
        return [] if value is None else [value]
    if flag in _RANGES and isinstance(value, list) and len(value) == 2:
        return [f"{value[0]}-{value[1]}"]
    if flag not in _REPEATED:
        wanted = 'a number, or a range such as (3, 5) or "3-5"' if flag in _RANGES else "one value"
        raise InputError(f"{flag.replace('-', '_')}: expected {wanted}, and found {value}")
    if isinstance(value, dict):
        return [f"{move}={price}" for move, price in value.items() if price is not None]
    if flag == "forbid-state" and not all(isinstance(state, (str, list)) for state in value):
        value = [value]
    joint = "=" if flag == "price" else ","
    return [
        joint.join("_" if part is None else str(part) for part in item) if isinstance(item, list) else item
        for item in value
    ]


def _flags(name: str, value: object) -> Iterator[str]:
    flag = _FLAG_OF_KEY.get(name.lower().replace("_", ""), name.replace("_", "-"))
    if not isinstance(plain(value), bool):
        yield from (f"--{flag}={text}" for text in _texts(flag, value))
    elif flag in ("tap", "drain"):
        yield from [] if value else [f"--no-{flag}"]
    elif value:
        yield f"--{flag}"


def _check_ending(child: Child, has_started: bool) -> None:
    code, errors = child.ending()
    for variety in _VARIETY.findall(errors):
        logging.getLogger("water_jugs").info(variety)
    message = re.sub("(?m)^(?:jugs: )?(?:warning: )?", "", _VARIETY.sub("", errors)).strip()
    if code == _BAD_INPUT:
        raise InputError(message)
    if code == _GAVE_UP:
        raise BudgetError(message)
    if code < 0:
        raise NodeError(f"the set is cut short, as Node.js was killed by signal {-code}. {message}".strip())
    if code != 0 and has_started:
        raise NodeError(f"the set is cut short, as Node.js ended with code {code}. {message}")
    if code != 0:
        raise NodeError(f"water_jugs needs Node.js 20 or later, and `node` ended with code {code}. {message}")
    if message:
        warnings.warn(message, stacklevel=3)


def generate(
    *, exclude: _Path | Iterable[_Path | Row] = (), **options: object
) -> Generator[dict[str, Any], None, None]:
    """The rows of `jugs generate --json`, as they are made. Each keyword is a flag, with `_` for `-`.

    `exclude` takes files, or rows such as those of another call. A set that ends early raises after its last row.
    """
    if hasattr(exclude, "iterrows"):
        exclude = [row for _, row in exclude.iterrows()]
    excluded = [exclude] if isinstance(exclude, (str, os.PathLike)) else list(exclude)
    rows = "".join(f"{to_json(restored(item))}\n" for item in excluded if not isinstance(item, (str, os.PathLike)))
    files = [os.fspath(item) for item in excluded if isinstance(item, (str, os.PathLike))] + (["-"] if rows else [])
    flags = [flag for name, value in {**options, "exclude": files}.items() for flag in _flags(name, value)]
    is_json = not (options.get("dataset") or options.get("reasoning_gym"))
    child = Child(["generate", *flags, *(["--json"] if is_json else [])])
    try:
        child.write(rows.encode())
        child.end_input()
        has_started = False
        while (line := child.read_line()) is not None:
            has_started = True
            row = json.loads(line)
            yield with_ints(row) if is_json else row
        _check_ending(child, has_started)
    finally:
        child.close()
