"""The parts of a request to the child, and of its reply."""

from collections.abc import Mapping
from typing import Any

from ._values import to_json, with_ints


def text(number: object) -> str | None:
    return None if number is None else str(number)


def request(job: str, row: Mapping[str, Any], timeout: float | None, max_states: int | None) -> dict[str, object]:
    return {"job": job, "row": to_json(row), "timeout": text(timeout), "maxStates": text(max_states)}


def answer_part(answer: object) -> dict[str, object]:
    if isinstance(answer, bytes):
        answer = answer.decode(errors="replace")
    return {"answer": answer} if isinstance(answer, str) else {"answer": to_json(answer), "isJson": True}


def result(row: Mapping[str, Any], reply: dict[str, Any]) -> dict[str, Any]:
    del reply["ignored"]
    return {**with_ints(reply), **{key: row[key] for key in ("id", "meta") if key in row}}
