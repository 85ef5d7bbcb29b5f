import json
import logging
import os
import re
import warnings
from collections.abc import Generator, Iterable, Iterator, Mapping
from typing import Any

from ._child import Child
from ._errors import BudgetError, InputError, NodeError
from ._values import Row, as_row, to_json, with_ints

_Path = str | os.PathLike[str]

_BAD_INPUT = 2
_GAVE_UP = 3
_VARIETY = re.compile(r"^Made \d+ puzzles .*", re.MULTILINE)


def _flags(name: str, value: object) -> Iterator[str]:
    flag = name.replace("_", "-")
    if value is True and flag not in ("tap", "drain"):
        yield f"--{flag}"
    elif value is False and flag in ("tap", "drain"):
        yield f"--no-{flag}"
    elif isinstance(value, Mapping):
        yield from (f"--{flag}={key}={item}" for key, item in value.items())
    elif isinstance(value, (list, tuple)):
        yield from (f"--{flag}={item}" for item in value)
    elif value is not None and not isinstance(value, bool):
        yield f"--{flag}={value}"


def _check_ending(child: Child, has_started: bool) -> None:
    code, errors = child.ending()
    for variety in _VARIETY.findall(errors):
        logging.getLogger("water_jugs").info(variety)
    message = re.sub("(?m)^jugs: ", "", _VARIETY.sub("", errors)).strip()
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
    rows = "".join(f"{to_json(as_row(item))}\n" for item in excluded if not isinstance(item, (str, os.PathLike)))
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
