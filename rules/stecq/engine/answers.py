"""Hold a reader's edit to the kind of answer that the printed function gives.

The type checker does this for the edition's own code.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from stecq.engine.cards import Card
from stecq.engine.errors import RuleError, listed

_ONE = {
    int: "a whole number",
    bool: "True or False",
    str: "a word",
    Card: "a card",
    NoneType: "None",
}
_MANY = {int: "whole numbers", bool: "answers of True or False", str: "words", Card: "cards"}
_LONGEST_SHOWN = 80


def checked(kind: object, function: Callable[..., Any], players: int) -> Callable[..., Any]:
    """Make a function raise a `RuleError` rather than give an answer that the game cannot use."""

    def checking(*arguments: object, **keywords: object) -> object:
        given = function(*arguments, **keywords)
        try:
            answer = _as_kind(given, kind, players)
        except ValueError:
            needed = _in_words(kind, players)
        else:
            named = set(_cards_in(answer))
            offered = set(_cards_in([arguments, keywords])) if named else named
            if not offered or named <= offered:
                return answer
            needed = "a choice among the cards that it was given"
        shown = repr(given)
        shown = shown if len(shown) <= _LONGEST_SHOWN else f"{shown[:_LONGEST_SHOWN]}…"
        raise RuleError(
            f"{function.__name__}() answered {shown}, which the game cannot use. It needs {needed}."
        )

    return checking


def _as_kind(answer: Any, kind: Any, players: int) -> Any:
    """Give the answer, with any list made a tuple, or raise a `ValueError`."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        for part in parts:
            try:
                return _as_kind(answer, part, players)
            except ValueError:
                continue
    elif origin is dict and isinstance(answer, dict):
        return {key: _as_kind(each, parts[1], players) for key, each in answer.items()}
    elif origin in (tuple, list, Sequence) and isinstance(answer, tuple | list | range):
        kinds = parts if _is_fixed(kind) else parts[:1] * len(answer)
        items = [_as_kind(*pair, players) for pair in zip(answer, kinds, strict=True)]
        return items if origin is list else tuple(items)
    elif (
        (origin is Annotated and type(answer) is int and 0 <= answer < players)
        or (origin is Literal and answer in parts)
        or (origin is None and isinstance(answer, int if kind is bool else kind))
    ):
        return answer
    raise ValueError(kind)


def _is_fixed(kind: object) -> bool:
    return get_origin(kind) is tuple and ... not in get_args(kind)


def _in_words(kind: Any, players: int, *, many: bool = False) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return f"{'seats' if many else 'a seat'} from 0 to {players - 1}"
    if origin is Literal:
        return listed(map(repr, parts), "or")
    if origin in (Union, UnionType):
        return listed((_in_words(part, players, many=many) for part in parts), "or")
    if origin is None:
        return (_MANY if many else _ONE).get(kind, f"a {kind.__name__}")
    if _is_fixed(kind):
        return f"{'each time ' * many}{listed(_in_words(part, players) for part in parts)} together"
    whole = origin.__name__.lower()
    inner = _in_words(parts[origin is dict], players, many=True)
    return f"{whole}s of {inner}" if many else f"a {whole} of {inner}"


def _cards_in(value: object) -> Iterator[Card]:
    if isinstance(value, Card):
        yield value
    elif isinstance(value, tuple | list | Mapping):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _cards_in(each)
