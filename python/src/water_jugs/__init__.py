"""Solve, generate and grade water-pouring puzzles. All the work is done by the `jugs` command, under Node.js."""

from ._env import Env
from ._errors import BudgetError, InputError, NodeError
from ._grading import batch_reward, grade, reward
from ._sets import generate
from ._solving import analyze, explain, plans, solve

__all__ = [
    "BudgetError",
    "Env",
    "InputError",
    "NodeError",
    "analyze",
    "batch_reward",
    "explain",
    "generate",
    "grade",
    "plans",
    "reward",
    "solve",
]
