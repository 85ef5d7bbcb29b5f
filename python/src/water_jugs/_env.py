from typing import Any

from ._columns import rules_of
from ._errors import InputError
from ._grading import Numbering, ask_score, completion_part
from ._requests import answer_part, request
from ._server import server
from ._values import Row, with_ints

_LEAST_STEPS = 100


class Env:
    """A puzzle played one move at a time, with Gymnasium's `reset` and `step`. Observations and actions are text.

    An episode is truncated after `max_steps` actions: by default 100, or three times a best plan if that is more. With
    `lenient`, the move may stand inside prose. `timeout` and `max_states` limit the search behind each `remaining`.
    """

    def __init__(
        self,
        row: Row,
        max_steps: int | None = None,
        *,
        lenient: bool = False,
        numbers: Numbering | None = None,
        timeout: float = 10.0,
        max_states: int | None = None,
    ) -> None:
        if max_steps is not None and not (hasattr(max_steps, "__index__") and max_steps > 0):
            raise InputError(f"max_steps: expected a whole number, 1 or more, and found {max_steps!r}")
        self._timeout = timeout
        self._request = request("reset", rules_of(row), timeout, max_states)
        self._reading = {"lenient": bool(lenient), "numbers": numbers}
        self._start = server.ask({**self._request, **self._reading})
        self.max_steps: int = max_steps or max(_LEAST_STEPS, 3 * int(self._start["length"]))
        self._state: list[object] = []
        self._moves: list[str] = []
        self._refused = 0
        self._is_over = True

    def reset(self, *, seed: int | None = None, options: object = None) -> tuple[str, dict[str, Any]]:
        """Begins an episode, and gives the puzzle in words. Nothing is random, so the keywords do nothing."""
        self._state, self._moves, self._refused, self._is_over = self._start["state"], [], 0, False
        return self._start["observation"], _info(self._start)

    def step(self, action: object) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Takes one move, or "impossible", and gives observation, reward, terminated, truncated and info."""
        if self._is_over:
            raise RuntimeError("no episode is under way; call reset() first")
        asked = {**self._request, **self._reading, **completion_part(action), "job": "step", "state": self._state}
        reply = server.ask(asked)
        move = reply.get("move")
        self._state = reply["state"]
        if move is None:
            self._refused += 1
        elif move:
            self._moves.append(move)
        terminated = reply["isGoal"] or move == "impossible"
        truncated = not terminated and len(self._moves) + self._refused >= self.max_steps
        self._is_over = terminated or truncated
        reward = self._score(move if move == "impossible" else self._moves) if terminated else 0.0
        return reply["observation"], reward, terminated, bool(truncated), {"move": move, **_info(reply)}

    def close(self) -> None:
        """Does nothing, as an environment holds no process of its own."""

    def _score(self, answer: object) -> float:
        asked = {**self._request, **answer_part(answer), "job": "score", "refused": self._refused}
        return ask_score(asked, self._timeout)


def _info(reply: dict[str, Any]) -> dict[str, Any]:
    return {key: with_ints(reply[key]) for key in ("state", "remaining") if key in reply}
