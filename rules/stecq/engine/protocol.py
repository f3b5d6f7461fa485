"""The small vocabulary that the engine and every game share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final, NamedTuple, Protocol, TypeVar

from stecq.engine.cards import Cards
from stecq.engine.events import Ruling

_Tuple = TypeVar("_Tuple")

CHANCE: Final = -1
"""Whose turn it is when a card is to be drawn or dealt."""

DEALING: Final = "deal"
"""The phase in which chance deals the hands."""

BETWEEN_DEALS: Final = "between"
"""The phase in which a finished deal lies on the table until chance plays `SHUFFLE`."""

SHUFFLE: Final = "shuffle"

MAX_DEALS: Final = 1_000
"""The supplied cap on a match's length. Reaching it is a draw."""

View = dict[str, Any]

Limit = tuple[Sequence[str], Ruling]
"""The moves that a rule leaves open, and what it says to any other."""


class Position(Protocol):
    """Where the cards lie within a deal: a named tuple of the game's own design."""

    @property
    def turn(self) -> int | None:
        """A seat, `CHANCE`, or None when the game is over."""

    @property
    def phase(self) -> str:
        """The stage of the deal."""


def maker(kind: type[_Tuple]) -> Callable[[tuple[object, ...]], _Tuple]:
    """Give a way to make a named tuple from all its fields, in half the time of calling it."""
    return partial(tuple.__new__, kind)  # type: ignore[type-var]


class Fields(Protocol):
    """Any named tuple."""

    def _asdict(self) -> dict[str, Any]: ...


class Offence(NamedTuple):
    """A move that the rules punish rather than forbid. `str(offence)` is its notation."""

    seat: int
    move: str
    label: str

    def __str__(self) -> str:
        """Give the notation."""
        return self.move


class Combination(NamedTuple):
    """Cards that score together."""

    name: str
    cards: Cards
    points: int
    passage: str
