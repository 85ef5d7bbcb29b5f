"""Finds the answer in what a model's library hands over."""

from collections.abc import Mapping
from numbers import Number
from typing import Any

from ._errors import InputError

_ASSISTANT = ("assistant", "ai", "model")
_NOT_THE_ANSWER = ("thinking", "reasoning")
_ABSENT: Any = object()


class CompletionError(InputError, TypeError):
    """A completion of a type that holds no answer. That is the caller's mistake, and no score would be true."""

    def __init__(self, found: str) -> None:
        super().__init__(f"expected a text, a plan as a list, or chat messages as the completion, and found {found}")


def _field(item: object, name: str) -> Any:
    return item.get(name, _ABSENT) if isinstance(item, Mapping) else getattr(item, name, _ABSENT)


def _unpacked(value: Any) -> Any:
    """The arrays of NumPy, pandas and Arrow as lists."""
    for method in ("tolist", "to_pylist", "as_py"):
        if hasattr(value, method):
            return getattr(value, method)()
    return value


def _is_message(item: object) -> bool:
    return _field(item, "role") is not _ABSENT or _field(item, "content") is not _ABSENT


def _is_assistants(message: object) -> bool:
    # LangChain's messages have a `type` in place of a role, and some libraries' roles are enums.
    roles = (_field(message, "role"), _field(message, "type"), "assistant")
    role = next(role for role in roles if role is not _ABSENT and role is not None)
    return str(getattr(role, "value", role)).lower() in _ASSISTANT


def _text_of(part: object) -> str:
    if part is None or isinstance(part, str):
        return part or ""
    text, kind = _field(part, "text"), _field(part, "type")
    if isinstance(text, str):
        return "" if kind in _NOT_THE_ANSWER else text
    if text is None or (text is _ABSENT and kind is not _ABSENT):
        return ""
    raise CompletionError(f"a part of type {type(part).__name__} with no text")


def _joined(parts: list[Any] | tuple[Any, ...]) -> str:
    """Each text begins a line, unless white space already parts it from the one before."""
    whole = ""
    for text in filter(None, map(_text_of, parts)):
        whole += text if not whole or whole[-1].isspace() or text[0].isspace() else f"\n{text}"
    return whole


def _is_data(value: object) -> bool:
    return value is None or isinstance(value, (str, list, tuple, Mapping, Number))


def answer_in(completion: object) -> object:
    """Of a chat, the text of the assistant's last message; a text or a plan as it is."""
    if completion is None or isinstance(completion, (str, bytes)):
        return completion or ""
    completion = _unpacked(completion)
    items = completion if isinstance(completion, (list, tuple)) else [completion]
    if not items:
        return items
    if all(map(_is_message, items)):
        last = next((message for message in reversed(items) if _is_assistants(message)), {"content": None})
        content = _unpacked(_field(last, "content"))
        if content is _ABSENT:
            if _field(last, "tool_calls") is _ABSENT:
                raise CompletionError("a message with no `content`")
            return ""
        if isinstance(content, (list, tuple)):
            return _joined(content)
        return content if isinstance(content, Mapping) and "text" not in content else _text_of(content)
    if all(_field(item, "text") is not _ABSENT or _field(item, "type") in _NOT_THE_ANSWER for item in items):
        return _joined(items)
    if all(isinstance(item, Number) for item in items):
        raise CompletionError("numbers; if they are token ids, decode them first")
    for item in map(_unpacked, items):
        if not _is_data(item) or _is_message(item) or _field(item, "choices") is not _ABSENT:
            raise CompletionError(f"one of type {type(item).__name__}")
        if isinstance(item, (list, tuple)) and item and _is_message(item[0]):
            raise CompletionError("a batch of chats; give it to batch_reward")
    return completion
