"""Bots that play as `simple` does but for one habit, so that the habit's worth can be measured."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import stecq
from stecq.engine.game import AnyGame
from stecq.engine.protocol import View

HIGH_BID = 10


class Habit(NamedTuple):
    """`choose` gives a move, or None to leave the choice to `simple`."""

    text: str
    choose: Callable[[View], str | None]


@dataclass(frozen=True)
class Habitual:
    """The bot with a habit. It is not a closure, because it must travel to other processes."""

    name: str
    game: AnyGame

    def __call__(self, view: View, rng: Random) -> str:
        return HABITS[self.name].choose(view) or stecq.bot("simple", self.game)(view, rng)

    def __str__(self) -> str:
        return self.name


def _always(phase: str, move: str) -> Callable[[View], str | None]:
    return lambda view: move if view["sight"]["phase"] == phase else None


def _outbid(view: View) -> str | None:
    if view["sight"]["phase"] != "bidding":
        return None
    return f"bid {HIGH_BID}" if f"bid {HIGH_BID}" in view["moves"] else "pass"


def _village(view: View) -> str | None:
    return next((move for move in view["moves"] if move.startswith("announce village")), None)


HABITS = {
    "never-bids": Habit("never bids", _always("bidding", "pass")),
    "outbids": Habit(f"bids {HIGH_BID} whenever it can", _outbid),
    "never-calls": Habit("never calls the first re-contest", _always("calling", "pass")),
    "calls-again": Habit("always calls the second re-contest", _always("challenging", "call")),
    "villager": Habit("announces a village whenever it can", _village),
}
