"""Finds the answer in what a model's library hands over."""

import re
from collections.abc import Mapping
from numbers import Number
from typing import Any

from ._errors import InputError
from ._values import is_missing

_ASSISTANT = ("assistant", "ai", "aimessagechunk", "model", "gpt", "bot", "chatbot")
_OTHER_ROLES = ("user", "human", "system", "developer", "tool", "function", "function_call", "observation", "ipython")
# The types of a content's parts.
_ANSWER = ("", "text", "output_text")
_NOT_THE_ANSWER = re.compile("think|thought|reasoning|summary|tool|function|refusal|input|image|audio")
# Where libraries keep a chat or a reply, and where they keep several.
_CHAT_FIELDS = ("messages", "message", "conversations", "conversation")
_REPLY_FIELDS = ("generated_text", "completion", "output_text")
_BATCH_FIELDS = ("choices", "candidates", "generations", "outputs")
# A model's own JSON may have these beside its plan, so they hold the reply only where there is no plan.
_EVERYDAY_FIELDS = ("response", "output", "message")
_PLAN_FIELDS = ("answer", "moves", "plan", "steps", "solution", "states", "actions")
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


def _first(item: object, *names: str) -> Any:
    """The first of these fields that is filled, or else None. Arrow gives every item the fields of all."""
    values = (_field(item, name) for name in names)
    return next((value for value in values if value is not _ABSENT and not is_missing(value)), None)


def _word(item: object, *names: str) -> str:
    value = _first(item, *names)
    return "" if value is None else str(getattr(value, "value", value)).lower()  # Some libraries have enums.


def _listed(value: Any) -> list[Any] | tuple[Any, ...]:
    value = _unpacked(value)
    return value if isinstance(value, (list, tuple)) else [value]


def _is_part(item: object) -> bool:
    if isinstance(item, str) or _word(item, "role"):
        return False
    kind = _word(item, "type")
    if kind and kind not in _OTHER_ROLES and (kind in _ANSWER or _NOT_THE_ANSWER.search(kind)):
        return True
    if _field(item, "content") is not _ABSENT:
        return _first(item, "thought") is True
    return _field(item, "text") is not _ABSENT


def _is_message(item: object) -> bool:
    if _word(item, "from") in _ASSISTANT + _OTHER_ROLES:  # ShareGPT's; a move may have a `from` too.
        return True
    return (_field(item, "role") is not _ABSENT or _field(item, "content") is not _ABSENT) and not _is_part(item)


def _is_assistants(message: object) -> bool:
    # LangChain's messages have a `type` in place of a role.
    role = _word(message, "role", "from", "type") or "assistant"
    if role not in _ASSISTANT + _OTHER_ROLES and _first(message, "content") is not None:
        raise CompletionError(f"a message with the unknown role {role!r}")
    return role in _ASSISTANT


def _text_of(part: object) -> str:
    if isinstance(part, str) or is_missing(part):
        return part if isinstance(part, str) else ""
    text, kind = _first(part, "text", "content", "value"), _word(part, "type")
    if _NOT_THE_ANSWER.search(kind) or _first(part, "thought"):
        return ""
    if isinstance(text, str) and kind in _ANSWER:
        return text
    if text is None and (_field(part, "text") is not _ABSENT or kind not in _ANSWER):
        return ""
    raise CompletionError(f"a part of type {kind or type(part).__name__} with no text that is known to be the answer")


def _joined(parts: list[Any] | tuple[Any, ...]) -> str:
    """Each text begins a line, unless white space already parts it from the one before."""
    whole = ""
    for text in filter(None, map(_text_of, parts)):
        whole += text if not whole or whole[-1].isspace() or text[0].isspace() else f"\n{text}"
    return whole


def _is_data(value: object) -> bool:
    return value is None or isinstance(value, (str, list, tuple, Mapping, Number))


def _reply_in(chat: list[Any] | tuple[Any, ...]) -> object:
    last = next((message for message in reversed(chat) if _is_assistants(message)), {"content": None})
    content = _unpacked(_first(last, "content", "value", "parts"))
    if content is None and all(_field(last, name) is _ABSENT for name in ("content", "value", "tool_calls")):
        raise CompletionError("a message with no `content`")
    if _word(last, "channel") == "analysis":
        return ""
    if isinstance(content, Mapping) and not _is_part(content):
        return answer_in(content)
    return _joined(_listed(content))


def _holds_chat(value: object) -> bool:
    return any(map(_is_message, _listed(value)[:1]))


def answer_in(completion: object) -> object:
    """Of a chat, the text of the assistant's last message; a text or a plan as it is."""
    if isinstance(completion, (str, bytes)):
        return completion or ""
    completion = _unpacked(completion)
    if is_missing(completion):
        return ""
    items = _listed(completion)
    if not items:
        return items
    if all(map(_is_message, items)):
        return _reply_in(items)
    if all(map(_is_part, items)):
        return _joined(items)
    if len(items) == 1:
        if _holds_chat(chat := _first(items[0], *_CHAT_FIELDS)):
            return answer_in(chat)
        if (reply := _first(items[0], *_REPLY_FIELDS)) is not None:
            return answer_in(reply)
        if isinstance(reply := _first(items[0], *_EVERYDAY_FIELDS), str) and _first(items[0], *_PLAN_FIELDS) is None:
            return reply
    if all(isinstance(item, Number) for item in items):
        raise CompletionError("numbers; if they are token ids, decode them first")
    for item in map(_unpacked, items):
        if not _is_data(item) or _is_message(item) or _is_part(item):
            raise CompletionError(f"one of type {type(item).__name__}")
        if isinstance(item, (list, tuple)) and _holds_chat(item):
            raise CompletionError("a batch of chats; give it to batch_reward")
        for name, value in item.items() if isinstance(item, Mapping) else ():
            if name in _BATCH_FIELDS + _REPLY_FIELDS or any(_word(one, "role") for one in _listed(value)[:1]):
                raise CompletionError(f"a dict with `{name}`; give the one reply that it holds")
    return completion
