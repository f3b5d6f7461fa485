"""The mark that ties a function to its paragraph."""

from collections.abc import Callable, Iterable
from types import FunctionType, ModuleType
from typing import NamedTuple, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., object])


class Rule(NamedTuple):
    """A function that referees a passage, and the id of the decision it embodies, if any."""

    passage: str
    decision: str | None
    function: FunctionType

    @property
    def path(self) -> str:
        """The dotted name by which it is imported."""
        return f"{self.function.__module__}.{self.function.__name__}"


def rule(passage: str, *, decision: str | None = None) -> Callable[[_Function], _Function]:
    """Mark a function as a passage's rule, or as a rule that a decision adds to that passage."""

    def mark(function: _Function) -> _Function:
        function.__dict__.update(passage=passage, decision=decision)
        return function

    return mark


def rules_in(modules: Iterable[ModuleType]) -> list[Rule]:
    """List the rules that these modules define, in the order in which they are written."""
    return [
        Rule(value.__dict__["passage"], value.__dict__["decision"], value)
        for module in modules
        for value in vars(module).values()
        if isinstance(value, FunctionType)
        and "passage" in value.__dict__
        and value.__module__ == module.__name__
    ]
