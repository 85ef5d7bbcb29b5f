import logging
from collections.abc import Iterable, Mapping, Sized
from typing import Any, Literal

from ._columns import is_rule, rules_of
from ._completions import answer_in
from ._errors import InputError
from ._requests import answer_part, request, result
from ._server import NoReply, server
from ._values import Row, as_row

Numbering = Literal["capacity", "from-0", "from-1"]

# As much as a row of a file may have.
_MAX_COMPLETION = 16 * 2**20
# Beyond its timeout, how long a reward may take to start Node and read the completion.
_GRACE_SECONDS = 20.0

_log = logging.getLogger("water_jugs")


def grade(
    row: Row,
    answer: object,
    lenient: bool = False,
    *,
    numbers: Numbering | None = None,
    steps: bool = False,
    timeout: float | None = None,
    max_states: int | None = None,
) -> dict[str, Any]:
    """The verdict on an answer, with the keys of `jugs grade --json`.

    With `lenient`, the plan may stand inside reasoning or prose. `numbers` says what a bare number in it names, and
    `steps` adds the state after each move, with the cost that remains.
    """
    options = {"lenient": bool(lenient), "numbers": numbers, "steps": bool(steps)}
    reply = server.ask({**request("grade", rules_of(row), timeout, max_states), **answer_part(answer), **options})
    return result(as_row(row), reply)


def completion_part(completion: object) -> dict[str, object]:
    """The answer's part of a request. It is empty for one that is too long, or too deep for JSON."""
    answer = answer_in(completion)
    try:
        part = answer_part(answer)
    except InputError:
        return {}
    return part if len(str(part["answer"])) <= _MAX_COMPLETION else {}


def ask_score(asked: dict[str, object], timeout: float) -> float:
    try:
        score = server.ask(asked, timeout + _GRACE_SECONDS)["score"]
    except NoReply as error:
        _log.warning("the reward is 0.0: %s", error)
        return 0.0
    if score is None:
        _log.warning("the reward is 0.0, as a budget ran out before the answer was judged")
    return float(score or 0)


def reward(
    completion: object,
    row: Row,
    *,
    numbers: Numbering | None = None,
    timeout: float = 10.0,
    max_states: int | None = None,
) -> float:
    """The score of a lenient grade, from 0.0 to 1.0, for a text, a plan or chat messages.

    Nothing that a model writes raises, and what cannot be judged within `timeout` seconds gets 0.0. A bad row raises
    InputError, and so does a completion of any other type.
    """
    asked = request("score", rules_of(row), timeout, max_states)
    return ask_score({**asked, **completion_part(completion), "lenient": True, "numbers": numbers}, timeout)


def _is_column(value: object) -> bool:
    return isinstance(value, Sized) and isinstance(value, Iterable) and not isinstance(value, (str, bytes, Mapping))


def batch_reward(completions: Iterable[object], **columns: Any) -> list[float]:
    """The `reward` of each completion, for a trainer that passes each of the set's columns as a keyword, as TRL does.

    Other keywords are passed over, but for those of `reward`.
    """
    if isinstance(completions, (str, bytes, Mapping)):
        raise InputError("expected a list of completions; for one, use reward")
    batch = list(completions)
    rules = {}
    for name, column in columns.items():
        if _is_column(column) and len(column) == len(batch):
            if is_rule(name):
                rules[name] = list(column)
        elif is_rule(name) and column is not None and name != "metadata":
            raise InputError(f"{name}: expected a column with one value for each of the {len(batch)} completions")
    names = ("numbers", "timeout", "max_states")
    options = {name: columns[name] for name in names if name in columns and not _is_column(columns[name])}
    return [
        reward(completion, {name: column[index] for name, column in rules.items()}, **options)
        for index, completion in enumerate(batch)
    ]
