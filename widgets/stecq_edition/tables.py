"""Typed access to a table of a data file, with errors that say where the fault is."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar, cast, get_args

from .errors import EditionError
from .marks import parse

T = TypeVar("T")

_TYPE_NAMES = {str: "text", int: "a whole number", list: "a list", dict: "a table"}


class Table:
    def __init__(self, data: object, name: str, keys: str | None = None) -> None:
        """`keys` lists the keys allowed, so that a misspelt one is not passed over."""
        if not isinstance(data, dict):
            raise EditionError(f"{name} must be a table")
        self.data: Mapping[str, Any] = data
        self.name = f"{name} {data['id']}" if "id" in data else name
        if keys is not None and (unknown := sorted(data.keys() - keys.split())):
            allowed = ", ".join(keys.split())
            raise self.fault(f"unknown key {unknown[0]}; the keys are {allowed}")

    def fault(self, what: str) -> EditionError:
        return EditionError(f"{self.name}: {what}")

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        value = self.data.get(key, default)
        if value is None:
            raise self.fault(f"{key} is missing")
        if not isinstance(value, kind):
            raise self.fault(f"{key} must be {_TYPE_NAMES[kind]}")
        return value

    def text(self, key: str, default: str | None = None) -> str:
        """One paragraph, however it is wrapped in the file."""
        return " ".join(line.strip() for line in self.get(key, str, default).strip().split("\n"))

    def markdown(self, key: str, default: str | None = None) -> str:
        text = self.text(key, default)
        try:
            parse(text)
        except EditionError as error:
            raise self.fault(str(error)) from None
        return text

    def choice(self, key: str, literal: Any) -> Any:
        value = self.text(key)
        if value not in get_args(literal):
            raise self.fault(f"{key} is {value}, not one of {', '.join(get_args(literal))}")
        return value

    def strings(self, key: str) -> tuple[str, ...]:
        values = self.get(key, list, [])
        if not all(isinstance(value, str) for value in values):
            raise self.fault(f"{key} must be a list of texts")
        return tuple(values)

    def table(self, key: str, keys: str | None = None) -> "Table":
        return Table(self.get(key, dict, {}), f"{self.name}, {key}", keys)

    def tables(self, key: str, keys: str) -> Iterator["Table"]:
        for item in cast(list[object], self.get(key, list, [])):
            yield Table(item, key, keys)
