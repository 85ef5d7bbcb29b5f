"""The parts of a request to the child, and of its reply."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ._server import server
from ._values import as_row, to_json, with_ints


def text(number: object) -> str | None:
    return None if number is None else str(number)


@lru_cache(maxsize=1024)
def is_rule(column: str) -> bool:
    """Whether a column of this name can change a puzzle. A misspelt rule counts, so that its row is refused."""
    try:
        return bool(server.ask({"job": "column", "row": column})["isRule"])
    except ValueError:
        return True


def rules_of(row: object) -> dict[str, Any]:
    """A row without its question, its key and the user's own columns, which may be large or have no JSON."""
    return {key: value for key, value in as_row(row).items() if is_rule(str(key))}


def request(job: str, row: Mapping[str, Any], timeout: float | None, max_states: int | None) -> dict[str, object]:
    return {"job": job, "row": to_json(row), "timeout": text(timeout), "maxStates": text(max_states)}


def answer_part(answer: object) -> dict[str, object]:
    if isinstance(answer, bytes):
        answer = answer.decode(errors="replace")
    return {"answer": answer} if isinstance(answer, str) else {"answer": to_json(answer), "isJson": True}


def result(row: Mapping[str, Any], reply: dict[str, Any]) -> dict[str, Any]:
    del reply["ignored"]
    return {**with_ints(reply), **{key: row[key] for key in ("id", "meta") if key in row}}
